"""Krass Kariert's cards are patchwork. A number has that many bright patches, and the colours run like a rainbow."""

from art.cardstock import SMALL, SQUARE, WHOLE, framed, index
from art.climbing.inks import COAL, GOLD, INK, PAPER, RED, inked, mix
from art.svg import disc, label, line, placed, rect, shape
from engine.climbing.cards import Card
from engine.krass.rules import DRAW, NUMBERS, STOP, X

_RAINBOW = [
    "#c92f45",
    "#dd5a24",
    "#d98410",
    "#a88f0c",
    "#5f9a27",
    "#1d8f55",
    "#12908f",
    "#1c7fc0",
    "#3559c7",
    "#6a48c2",
    "#9c3cb0",
    "#c93684",
]
COLOURS = dict(zip(NUMBERS.values(), _RAINBOW, strict=True))
CARDS = (*COLOURS, X, STOP, DRAW)

_GROUNDS = {X: COAL, STOP: RED, DRAW: GOLD}
_FINGERS = "M-13 4V-15M-4.5 0V-21M4 0V-20M12.5 4V-13M-12 14-22 3"
_PALM = shape("M-17-2H16V10C16 30-14 30-17 12Z", PAPER) + line(_FINGERS, PAPER, 7)
_CROSS = line("M-15-18 15 18M15-18-15 18", PAPER, 11)
_THREE_CARDS = "".join(
    placed(inked("M-10-38H10V-8H-10Z", PAPER, 2.2), y=23, turn=turn) for turn in (-20, 20, 0)
) + line("M0-6V6M-6 0H6", INK, 3.6)
_SIGNS = {X: _CROSS, STOP: _PALM, DRAW: _THREE_CARDS}


def _patch(place: int, colour: str, facet: str) -> str:
    """One of twelve, filled from the bottom, and cut across so that neighbours make diamonds."""
    row, column = divmod(place, 3)
    corner = "M0 0H24L0 42Z" if (row + column) % 2 else "M0 0H24V42Z"
    seams = line("M0 0H24V42H0Z", PAPER, 1.6)
    return placed(rect(0, 0, 24, 42, colour), shape(corner, facet), seams, x=48 + 24 * column, y=126 - 42 * row)


def _checks(colour: str) -> str:
    return "".join(rect(48 + 24 * (n % 3), 24 * (n // 3), 24, 24, colour) for n in range(0, 21, 2))


def whole(card: Card) -> str:
    if colour := COLOURS.get(card):
        lit, unlit = (colour, mix(colour, PAPER, 0.3)), (mix(colour, PAPER, 0.86),) * 2
        quilt = "".join(_patch(place, *(lit if place < int(card) else unlit)) for place in range(12))
        hem = rect(0, 62, 47, 106, colour) + "".join(
            shape(f"M24 {y - 13}l13 13-13 13-13-13Z", lit[1]) for y in (87, 115, 143)
        )
        return framed(WHOLE, PAPER, quilt, hem, index(card, 24.5, 48, 52, mix(colour, INK, 0.4)))
    ground = _GROUNDS[card]
    sign = placed(_SIGNS[card], x=25 + 2 * (card == STOP), y=30, scale=0.84)
    if card == X:
        quilt = "".join(_patch(place, colour, mix(colour, PAPER, 0.3)) for place, colour in enumerate(_RAINBOW))
        return framed(WHOLE, ground, quilt, sign)
    if card == STOP:
        plaque = shape("M70 52H98L116 70V98L98 116H70L52 98V70Z", ground, PAPER, 3) + placed(
            _PALM, x=86, y=83, scale=0.92
        )
    else:
        # The figure stands in the strip that shows in a fanned hand.
        plaque = disc(83, 84, 31, PAPER, INK, 3) + placed(_THREE_CARDS, x=83, y=86) + label("+3", 25, 96, 35, INK)
    return framed(WHOLE, ground, _checks(mix(ground, PAPER, 0.3)), plaque, sign)


def small(card: Card) -> str:
    if colour := COLOURS.get(card):
        hem = rect(0, 35, 36, 21, colour) + shape("M18 38l7 7-7 7-7-7Z", mix(colour, PAPER, 0.3))
        return framed(SMALL, PAPER, hem, index(card, 18, 29, 32, mix(colour, INK, 0.4)))
    return framed(SMALL, _GROUNDS[card], placed(_SIGNS[card], x=18 + 2 * (card == STOP), y=28, scale=0.68))


def square(card: Card) -> str:
    if colour := COLOURS.get(card):
        return framed(SQUARE, colour, index(card, 64, 103, 110, PAPER, 0.9))
    return framed(SQUARE, _GROUNDS[card], placed(_SIGNS[card], x=64 + 6 * (card == STOP), y=62, scale=2.2))
