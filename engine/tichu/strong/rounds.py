"""Many rounds played side by side, with nothing but what a search needs."""

from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np

from engine.search.network import Array
from engine.tichu.scoring import ONE_TWO_POINTS
from engine.tichu.strong import catalogue
from engine.tichu.strong.catalogue import CARDS, IS_DOG, IS_DRAGON, IS_MAHJONG, PASS, POINTS, SIZE

NOBODY = -1
GIFTS = 12
GIFT_ORDER = (2, 1, 3)  # How many seats on: the partner's card is chosen first.
SIGN = np.array([1, -1, 1, -1])  # Margins are team 0's.
_SEATS = np.arange(4)
_NEXT_HOLDER = np.array(
    [
        [next((at % 4 for at in range(seat, seat + 4) if held >> at % 4 & 1), 0) for seat in range(6)]
        for held in range(16)
    ]
)


@dataclass(slots=True)
class Rounds:
    """Every field has a row for each round. It changes in place, and trusts that each move came from `legal`.

    The rules are the publisher's, except that bombs wait for their turn, the wish is always obeyed, the lone Mahjong
    wishes for the card that went to the next player, and the Dragon goes to the opponent with more cards.
    """

    hands: Array
    counts: Array
    suited: Array  # The plays that each seat's suits allowed at the start.
    stakes: Array  # Of each seat's call, in hundreds, until somebody is out.
    won: Array
    coming: Array  # Cards on their way to each seat in the exchange.
    wishes: Array  # What each seat would wish for.
    gifts: Array  # How many cards of the exchange are chosen.
    turn: Array
    top: Array
    maker: Array
    passes_left: Array
    pot: Array
    wish: Array
    first: Array
    banked: Array  # The margin that is certain so far; at the end, all of it.
    over: Array

    @classmethod
    def holding(cls, owners: Array) -> Self:
        """Seat 0 is to lead. `owners` has the seat that holds each card of the deck, or NOBODY."""
        holds, count = owners[:, None, :] == _SEATS[:, None], len(owners)
        stakes, won, coming, wishes = np.zeros((4, count, 4), dtype=int)
        turn, top, maker, passes_left, pot, wish, banked = np.zeros((7, count), dtype=int)
        by_seat = (
            holds @ catalogue.CARD_UNIT,
            holds.sum(axis=2),
            catalogue.suits_allow(holds),
            stakes,
            won,
            coming,
            wishes,
        )
        trick = turn, top, maker, passes_left, pot, wish
        return cls(*by_seat, np.full(count, GIFTS), *trick, np.full(count, NOBODY), banked, np.zeros(count, dtype=bool))

    def copies(self, rows: Array) -> Self:
        return replace(self, **{field.name: getattr(self, field.name)[rows] for field in fields(self)})

    def legal(self, rows: Array) -> tuple[Array, Array]:
        """Each move of the seats on turn, and its place in `rows`. These are all exchanging, or all playing."""
        seats = self.turn[rows]
        sets = catalogue.fitting(self.hands[rows, seats])
        if self.gifts[rows[0]] < GIFTS:
            return catalogue.members(sets & catalogue.LONE_CARDS)
        sets &= self.suited[rows, seats] & catalogue.ANSWERS[self.top[rows]]
        if (wished := np.flatnonzero(self.wish[rows])).size:
            obeying = sets[wished] & catalogue.WITH_RANK[self.wish[rows[wished]]]
            bound = obeying.any(axis=1)
            sets[wished[bound]] = obeying[bound]
        return catalogue.members(sets)

    def play(self, rows: Array, moves: Array) -> None:
        if self.gifts[rows[0]] < GIFTS:
            self._give(rows, moves)
            return
        seats, passing = self.turn[rows], moves == PASS
        self.passes_left[rows] -= 1
        self._lay(rows[~passing], seats[~passing], moves[~passing])
        closing = passing & (self.passes_left[rows] == 0)
        self.close(rows[closing])
        start = np.where(closing, self.maker[rows], seats + 1 + IS_DOG[moves])
        self.turn[rows] = _NEXT_HOLDER[(self.counts[rows] > 0) @ (1 << _SEATS), start]

    def _give(self, rows: Array, moves: Array) -> None:
        seats, onward = self.turn[rows], GIFT_ORDER[self.gifts[rows[0]] // 4]
        self.hands[rows, seats] -= CARDS[moves]
        self.coming[rows, (seats + onward) % 4] += CARDS[moves]
        if onward == 1:
            rank = catalogue.HEIGHT[moves].astype(int)
            self.wishes[rows, seats] = np.where((rank < 2) | IS_DRAGON[moves], 0, rank)
        self.turn[rows] = (seats + 1) % 4
        self.gifts[rows] += 1
        if self.gifts[rows[0]] == GIFTS:
            self.hands[rows] += self.coming[rows]
            self.coming[rows] = 0
            self.turn[rows] = (self.hands[rows] >> 3 & 1).argmax(axis=1)

    def _lay(self, rows: Array, seats: Array, moves: Array) -> None:
        self.hands[rows, seats] -= CARDS[moves]
        self.counts[rows, seats] -= SIZE[moves]
        self.pot[rows] += POINTS[moves]
        wish = self.wish[rows]
        self.wish[rows] = np.where(
            IS_MAHJONG[moves], self.wishes[rows, seats], wish * (catalogue.NEEDS[moves, wish] == 0)
        )
        self.top[rows] = np.where(IS_DOG[moves], PASS, moves)
        self.maker[rows] = seats
        out = self.counts[rows, seats] == 0
        self.passes_left[rows] = np.count_nonzero(self.counts[rows], axis=1) - ~out
        if out.any():
            self._go_out(rows[out], seats[out])

    def close(self, rows: Array) -> None:
        maker = self.maker[rows]
        after, before = (maker + 1) % 4, (maker + 3) % 4
        fuller = np.where(self.counts[rows, before] > self.counts[rows, after], before, after)
        self.won[rows, np.where(IS_DRAGON[self.top[rows]], fuller, maker)] += self.pot[rows]
        self.top[rows], self.pot[rows] = PASS, 0

    def _go_out(self, rows: Array, seats: Array) -> None:
        holders = np.count_nonzero(self.counts[rows], axis=1)
        self.banked[rows] += 100 * (2 * self.stakes[rows, seats] * SIGN[seats] - self.stakes[rows] @ SIGN)
        self.stakes[rows] = 0
        self.first[rows] = np.where(holders == 3, seats, self.first[rows])
        one_two = (holders == 2) & (self.first[rows] == (seats + 2) % 4)
        self.banked[rows] += one_two * ONE_TWO_POINTS * SIGN[seats]
        self.over[rows] = one_two | (holders == 1)
        if (ended := rows[holders == 1]).size:
            self.close(ended)
            last = self.counts[ended].argmax(axis=1)
            tricks, hand = self.won[ended, last], catalogue.points_in(self.hands[ended, last])
            self.banked[ended] += (
                self.won[ended] @ SIGN + tricks * SIGN[self.first[ended]] - (tricks + hand) * SIGN[last]
            )
