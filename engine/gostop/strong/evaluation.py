"""What a play is worth before any search.

Each card of the month has a stake, the sum of its traits: its kind, and how near either side is to scoring with it.
A play counts each stake by the part that the card has in it, which depends on where the month's four cards are.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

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
    RAIN,
    RED,
    RIBBONS,
    Mask,
    bits_of,
)
from engine.gostop.strong.deals import Deals, Plays
from engine.gostop.strong.masks import junk_count
from engine.search.terms import ALWAYS, Term

_NEARLY_OUT = 2  # Points short of going out.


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

    def __init__(self, piles: Sequence[Mask] = (0, 0), left: int = 6, spurned: Mask = 0) -> None:
        """The player's own pile comes first, and they have `left` turns."""
        self._mine, self._theirs, self._spurned = piles[0], max(piles[1:], key=int.bit_count), spurned
        self._stage = "late" if left <= 3 else "middle" if left <= 6 else "early"
        self._junk = np.minimum(5, junk_count(np.array([self._mine, self._theirs])) // 2).tolist()

    def traits(self, card: Mask) -> tuple[str, ...]:
        mine, theirs = self._mine, self._theirs
        for row in (BRIGHTS, ANIMALS, RIBBONS):
            if card & row:
                counts = min(4, (mine & row).bit_count()), min(4, (theirs & row).bit_count())
                return _traits(card, *counts, (mine & _SET_OF[card]).bit_count(), (theirs & _SET_OF[card]).bit_count())
        return _traits(card, self._junk[0], self._junk[1], 0, 0)

    def terms(self, cards: Mask, taken: Mask, hand: Mask, field: Mask, unseen: Mask) -> list[Term]:
        if not cards:
            return [(f"flip {self._stage}", ALWAYS)]
        month = MONTH_OF[cards & -cards]
        held, lying, unseen = hand & month, field & month, unseen & month
        # Cards held, lying and unseen; b for a bomb, and s where the last player spurned the month.
        shape = f"{held.bit_count()}{lying.bit_count()}{unseen.bit_count()}" + "b" * (cards.bit_count() > 1)
        known = shape + "s" * bool(unseen & self._spurned)
        terms: list[Term] = [(known, ALWAYS), (f"{shape} {self._stage}", ALWAYS)]
        for part, group in (("used", cards | taken), ("kept", held ^ cards), ("left", lying ^ taken), ("out", unseen)):
            if group:
                terms.append((f"{known} {part}", sum(map(self.traits, bits_of(group)), ())))
        return terms


def terms_of(deals: Deals, plays: Plays, spurned: Sequence[Mask]) -> list[list[Term]]:
    """The terms of each play, with how near it brings the mover to going out. `spurned` goes by deal."""
    evaluations = [
        Evaluation(piles, deals.left[0], cards) for piles, cards in zip(deals.piles.T.tolist(), spurned, strict=True)
    ]
    owners = plays.owners
    shorts = deals.needs[0, owners] - deals.points(deals.piles[0, owners] | plays.cards | plays.taken)
    columns = (
        owners,
        shorts,
        plays.cards,
        plays.taken,
        deals.hands[0, owners],
        deals.field[owners],
        deals.unseen[owners],
    )
    found = []
    for owner, short, cards, taken, hand, field, unseen in np.stack(columns, axis=1).tolist():
        nearly_out = [(f"short by {max(0, short)}", ALWAYS)] if taken and short <= _NEARLY_OUT else []
        found.append([*evaluations[owner].terms(cards, taken, hand, field, unseen), *nearly_out])
    return found
