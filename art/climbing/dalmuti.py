"""Dalmuti's cards: a figure with the emblem of its trade, and a banner with its number."""

from art.cardstock import SMALL, SQUARE, WHOLE, framed, index
from art.climbing.figures import FIGURES
from art.climbing.inks import INK, PAPER, inked, mix
from art.climbing.trades import EMBLEMS
from art.svg import disc, placed, rect
from engine.climbing.cards import Card
from engine.dalmuti.rules import JESTER

CARDS = tuple(FIGURES)


def whole(card: Card) -> str:
    figure, ground = FIGURES[card]
    held = "" if card == JESTER else placed(EMBLEMS[card], y=70)
    picture = disc(83, 66, 36, mix(ground, PAPER, 0.35)) + placed(figure, held, x=83, y=70)
    banner = inked("M-2-2H47V90L23 102-2 90Z", PAPER, 1.2)
    number = index(card, 24, 46, 50, INK)
    return framed(WHOLE, ground, picture, banner, number, placed(EMBLEMS[card], x=24, y=72, scale=0.8))


def small(card: Card) -> str:
    emblem = placed(EMBLEMS[card], x=18, y=43, scale=0.46)
    return framed(
        SMALL,
        PAPER,
        rect(0, 31, 36, 25, mix(FIGURES[card][1], PAPER, 0.35)),
        index(card, 18, 26, 30, INK),
        emblem,
    )


def square(card: Card) -> str:
    figure, ground = FIGURES[card]
    if card == JESTER:
        return framed(SQUARE, PAPER, placed(figure, x=64, y=88, scale=1.5))
    return framed(SQUARE, ground, disc(64, 64, 53, PAPER), index(card, 64, 97, 94, INK, 0.86))
