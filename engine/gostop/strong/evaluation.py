"""What a play is worth before any search.

Each card of the month has a stake, the sum of its traits: its kind, and how near either side is to scoring with it.
A play counts each stake by the part that the card has in it, which depends on where the month's four cards are.
"""

from functools import cache

from engine.gostop.strong.bits import (
    ANIMALS,
    BIRDS,
    BLUE,
    BRIGHTS,
    CARD,
    CUP,
    DOUBLES,
    GRASS,
    MONTH_OF,
    MONTHS,
    RAIN,
    RED,
    RIBBONS,
    Mask,
    bits_of,
    junk_count,
    points,
)
from engine.gostop.strong.playout import FREE_FLIP, Play, Playout
from engine.gostop.strong.weights import PARTS, TRAITS
from engine.search.terms import ALWAYS, Term, rating


def plays_in(held: Mask, lying: Mask, two_card_bomb: bool) -> list[Play]:
    """The plays worth telling apart with one month's cards. Three in the hand are always shaken or bombed."""
    shape = held.bit_count(), lying.bit_count()
    if shape == (3, 1) or (shape == (2, 2) and two_card_bomb):
        return [(held, 0, False)]
    takes = bits_of(lying) if shape[1] == 2 else [0]
    return [(card, take, shape[0] == 3) for card in bits_of(held) for take in takes]


@cache
def _traits(card: Mask, mine: int, theirs: int, my_set: int, their_set: int) -> tuple[str, ...]:
    if card & BRIGHTS:
        return f"bright {mine}:{theirs}", *["rain"] * (card == RAIN)
    if not card & (ANIMALS | RIBBONS):
        row = "double" if card & DOUBLES else "junk"
        return row, f"{row} mine {mine}", f"{row} theirs {theirs}"
    row = "animal" if card & ANIMALS else "ribbon"
    traits = "cup" if card == CUP else row, f"{row} mine {mine}", f"{row} theirs {theirs}"
    return (*traits, f"{row} set {my_set}:{their_set}") if card & (BIRDS | RED | BLUE | GRASS) else traits


_SET_OF = {card: next((cards for cards in (BIRDS, RED, BLUE, GRASS) if cards & card), 0) for card in CARD}


class Evaluation:
    """For one player against the rival with the largest pile.

    `spurned` are unseen cards that the last player would probably have used, had they held them.
    """

    def __init__(self, mine: Mask = 0, theirs: Mask = 0, left: int = 6, spurned: Mask = 0, short: int = 99) -> None:
        self._mine, self._theirs, self._spurned, self._short = mine, theirs, spurned, short
        self._stage = "late" if left <= 3 else "middle" if left <= 6 else "early"
        self._junk = min(5, junk_count(mine) // 2), min(5, junk_count(theirs) // 2)

    @classmethod
    def of(cls, playout: Playout, spurned: Mask) -> "Evaluation":
        me, piles = playout.mover, playout.piles
        theirs = max(piles[:me] + piles[me + 1 :], key=int.bit_count)
        return cls(piles[me], theirs, playout.left[me], spurned, playout.needs[me])

    @classmethod
    def ahead(cls, playout: Playout, place: int) -> "Evaluation":
        """For any player's turns to come, by the piles as they are now."""
        piles = playout.piles
        return cls(piles[place], max(piles[:place] + piles[place + 1 :], key=int.bit_count), playout.left[place] - 2)

    def traits(self, card: Mask) -> tuple[str, ...]:
        mine, theirs = self._mine, self._theirs
        for row in (BRIGHTS, ANIMALS, RIBBONS):
            if card & row:
                counts = min(4, (mine & row).bit_count()), min(4, (theirs & row).bit_count())
                return _traits(card, *counts, (mine & _SET_OF[card]).bit_count(), (theirs & _SET_OF[card]).bit_count())
        return _traits(card, *self._junk, 0, 0)

    def terms(self, play: Play, hand: Mask, field: Mask, unseen: Mask) -> list[Term]:
        cards, take, _ = play
        if not cards:
            return [(f"flip {self._stage}", ALWAYS)]
        month = MONTH_OF[cards & -cards]
        held, lying, unseen = hand & month, field & month, unseen & month
        # Cards held, lying and unseen; b for a bomb, and s where the last player spurned the month.
        shape = f"{held.bit_count()}{lying.bit_count()}{unseen.bit_count()}" + "b" * (cards.bit_count() > 1)
        taken, known = take or lying, shape + "s" * bool(unseen & self._spurned)
        terms: list[Term] = [(known, ALWAYS), (f"{shape} {self._stage}", ALWAYS)]
        for part, group in (("used", cards | taken), ("kept", held ^ cards), ("left", lying ^ taken), ("out", unseen)):
            if group:
                terms.append((f"{known} {part}", sum(map(self.traits, bits_of(group)), ())))
        if taken and self._short < 99:
            pile = self._mine | cards | taken
            short = self._short - max(points(pile, False, GRASS), points(pile, True, GRASS) if pile & CUP else 0)
            if short <= 2:
                terms.append((f"short by {max(0, short)}", ALWAYS))
        return terms

    def rate(self, play: Play, hand: Mask, field: Mask, unseen: Mask) -> float:
        return rating(self.terms(play, hand, field, unseen), PARTS, TRAITS)


def candidates(playout: Playout) -> list[Play]:
    """The mover's plays, once any bonus cards are laid."""
    hand, field, bombs = playout.hands[playout.mover], playout.field, playout.rules.two_card_bomb
    plays = [play for month in MONTHS if hand & month for play in plays_in(hand & month, field & month, bombs)]
    return [*plays, FREE_FLIP] if playout.left[playout.mover] > hand.bit_count() else plays
