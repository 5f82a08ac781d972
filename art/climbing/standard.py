"""The standard deck and its two jokers. All that tells a card is in its left strip, which a fan leaves in sight."""

from art.cardstock import SMALL, SQUARE, WHOLE, framed, index, rays
from art.climbing import people
from art.climbing.courts import HOUSES, court
from art.climbing.inks import COAL, CRIMSON, GOLD, ORANGE, PALE_GOLD, PAPER, RED, SILVER, SLATE, STEEL, mix
from art.climbing.suits import COLOURS, pip
from art.svg import disc, placed, shape
from engine.climbing.cards import JOKERS, NATURALS, Card

CARDS = NATURALS + JOKERS

# A joker's ground, the rays on it, and its two colours of cloth.
_JOKERS = {"BJ": (COAL, SLATE, SILVER, STEEL), "RJ": (RED, ORANGE, CRIMSON, PAPER)}
_PAIRS = {2: (-1, 1), 3: (-1, 0, 1), 4: (-1, -1 / 3, 1 / 3, 1)}
# How many rows have two pips, and the heights of those in the middle.
_LAYOUTS: dict[str, tuple[int, tuple[float, ...]]] = {
    "2": (0, (-0.7, 0.7)),
    "3": (0, (-0.9, 0, 0.9)),
    "4": (2, ()),
    "5": (2, (0,)),
    "6": (3, ()),
    "7": (3, (-0.5,)),
    "8": (3, (-0.5, 0.5)),
    "9": (4, (0,)),
    "T": (4, (-2 / 3, 2 / 3)),
}
_PANEL = "M57 7H106Q113 7 113 14V154Q113 161 106 161H57Q50 161 50 154V14Q50 7 57 7Z"


def _index(card: Card, x: float, y: float, size: float, squeeze: float = 0.76) -> str:
    return index(card[0].replace("T", "10"), x, y, size, COLOURS[card[1]], squeeze)


def _cap(joker: Card, x: float, y: float, scale: float) -> str:
    one, other = (SILVER, STEEL) if joker == "BJ" else (PAPER, PALE_GOLD)
    return placed(placed(people.fools_cap(one, other), y=30), x=x, y=y, scale=scale)


def _star(x: float, y: float, size: float, colour: str) -> str:
    return placed(shape("M0-50Q7-7 50 0Q7 7 0 50Q-7 7-50 0Q-7-7 0-50Z", colour), x=x, y=y, scale=size / 100)


def _pips(rank: str, suit: str) -> str:
    rows, middles = _LAYOUTS[rank]
    places = [(across, down) for down in _PAIRS.get(rows, ()) for across in (-1, 1)] + [(0, down) for down in middles]
    size = {0: 38, 2: 25, 3: 23, 4: 21}[rows]
    return "".join(pip(suit, 81.5 + 16 * x, 84 + 56 * y, size, turn=180 * (y > 0)) for x, y in places)


def whole(card: Card) -> str:
    if card in JOKERS:
        ground, glow, one, other = _JOKERS[card]
        figure = disc(82, 72, 42, glow) + placed(people.jester(one, other), x=82, y=76)
        sparks = _star(24, 72, 32, GOLD) + _star(108, 14, 12, GOLD)
        return framed(WHOLE, ground, figure, _cap(card, 25, 30, 0.6), sparks)
    rank, suit = card[0], card[1]
    pale = mix(PAPER, HOUSES[suit].cloth, 0.13)
    if rank in "JQK":
        arch = shape("M50 168V42A32 34 0 0 1 114 42V168Z", pale, GOLD, 2)
        picture = arch + placed(court(rank, suit), x=82, y=72)
    elif rank == "A":
        picture = shape(_PANEL, pale) + rays(81.5, 84, 24, 24, 31, GOLD) + disc(81.5, 84, 25, PAPER, GOLD, 1.5)
        picture += pip(suit, 81.5, 84, 36) + "".join(_star(81.5, y, 18, GOLD) for y in (32, 136))
    else:
        picture = shape(_PANEL, pale) + _pips(rank, suit)
    return framed(WHOLE, PAPER, picture, _index(card, 25, 46, 50), pip(suit, 25, 73, 35))


def small(card: Card) -> str:
    if card in JOKERS:
        return framed(SMALL, _JOKERS[card][0], _cap(card, 18, 18, 0.45), _star(18, 42, 19, GOLD))
    return framed(SMALL, PAPER, _index(card, 18, 27, 30), pip(card[1], 18, 42, 20))


def square(card: Card) -> str:
    if card in JOKERS:
        head = people.face("merry", "grin") + disc(0, 6, 3, RED)
        return framed(SQUARE, _JOKERS[card][0], placed(head, x=64, y=87, scale=1.5), _cap(card, 64, 43, 1.55))
    return framed(SQUARE, PAPER, _index(card, 44, 82, 100, squeeze=0.7), pip(card[1], 96, 95, 54))
