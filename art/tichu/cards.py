"""The cards in their three forms: whole, small for earlier plays, and square for emoji."""

from art.cardstock import SMALL, SQUARE, WHOLE, framed, index, rays
from art.svg import disc, line, placed, shape, tag
from art.tichu.courts import COURTS
from art.tichu.creatures import CREATURES
from art.tichu.inks import CRIMSON, GOLD, INK, PALE_GOLD, PAPER
from art.tichu.suits import SUITS
from engine.tichu.cards import MAHJONG, PHOENIX, RANK, Card, rank_label


def _index(card: Card, x: float, y: float, size: float, squeeze: float = 0.76) -> str:
    return index(rank_label(RANK[card]), x, y, size, INK if card == MAHJONG else SUITS[card[1]].main, squeeze)


def whole(card: Card) -> str:
    if creature := CREATURES.get(card):
        return framed(WHOLE, creature.ground, creature.scene, _index(card, 24, 48, 52) if card == MAHJONG else "")
    suit = SUITS[card[1]]
    if card[0] in COURTS:
        picture = disc(82, 66, 35, suit.pale) + placed(COURTS[card[0]](suit), x=81, y=80)
    elif card[0] == "A":
        picture = shape(suit.land, suit.main) + rays(81, 88, 20, 26, 35, GOLD) + disc(81, 88, 28, PALE_GOLD)
        picture += placed(suit.emblem, x=81, y=88, scale=0.66)
    else:
        picture = shape(suit.land, suit.pale) + placed(shape(suit.land, suit.light), x=120, y=15, flip=True)
        picture += disc(82, 88, 32, suit.pale) + placed(suit.emblem, x=82, y=88, scale=0.66)
    return framed(WHOLE, PAPER, picture, _index(card, 25, 46, 50), placed(suit.pip, x=25, y=74, scale=0.36))


def small(card: Card) -> str:
    if card == MAHJONG:
        bird = placed(CREATURES[card].head, x=2, y=24, scale=0.36)
        return framed(SMALL, CREATURES[card].ground, bird, _index(card, 18, 25, 28))
    if creature := CREATURES.get(card):
        y, scale = (2, 0.52) if card == PHOENIX else (7, 0.38)  # The Phoenix's neck must run off the card.
        return framed(SMALL, creature.ground, placed(creature.head, x=-1, y=y, scale=scale))
    return framed(SMALL, PAPER, _index(card, 18, 27, 30), placed(SUITS[card[1]].pip, x=18, y=42, scale=0.21))


def square(card: Card) -> str:
    if card == MAHJONG:
        bird = placed(CREATURES[card].head, x=46, y=24, scale=1)
        return framed(SQUARE, CREATURES[card].ground, bird, _index(card, 27, 100, 104))
    if creature := CREATURES.get(card):
        return framed(SQUARE, creature.ground, placed(creature.head, x=5, y=5, scale=1.18))
    pip = placed(SUITS[card[1]].pip, x=95, y=95, scale=0.53)
    return framed(SQUARE, PAPER, _index(card, 44, 84, 102, squeeze=0.7), pip)


def back() -> str:
    """Waves, and the four suits round a gold wheel."""
    wave = disc(0, 0, 12, CRIMSON, SUITS["r"].main, 1.6) + disc(0, 0, 6.5, "none", SUITS["r"].main, 1.6)
    waves = "".join(placed(wave, x=24 * n + 12 * (row % 2), y=9 * row) for row in range(21) for n in range(6))
    border = tag("rect", x=4, y=4, width=112, height=160, rx=8, fill="none", stroke=PAPER, stroke_width=7)
    wheel = (
        rays(60, 84, 16, 33, 44, GOLD)
        + disc(60, 84, 33, PAPER, GOLD, 4)
        + line("M39 63 81 105M81 63 39 105", GOLD, 1.5)
    )
    places = ((60, 66), (78, 84), (60, 102), (42, 84))
    pips = (placed(suit.pip, x=x, y=y, scale=0.19) for suit, (x, y) in zip(SUITS.values(), places, strict=True))
    return framed(WHOLE, CRIMSON, waves, border, wheel, *pips)
