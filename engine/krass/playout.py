"""The rest of a round of Krass Kariert with nothing but what a search needs, played much as the normal player would."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, Self

from engine.climbing.cards import Card, Cards, without
from engine.events import Seat
from engine.krass.computer import COST, HIGH_NUMBER, RESERVE
from engine.krass.match import CARDS_A_DRAW
from engine.krass.rules import KrassKind, inserted, readings_of
from engine.krass.view import KrassView

Power = tuple[int, ...]
_OUT = -10.0


class Turn(NamedTuple):
    """The hand that a turn leaves, and what was played or else which reserve card was taken."""

    hand: Cards
    kind: str | None = None
    power: Power = ()
    taken: Card | None = None


@cache
def _strongest(cards: Cards) -> tuple[float, str, Power] | None:
    best = max(readings_of(cards), key=lambda combo: combo.power, default=None)
    return (COST[best.kind] - HIGH_NUMBER * best.rank, best.kind, best.power) if best else None


@lru_cache(maxsize=1 << 12)  # A hand seldom recurs beyond its own playout, so more would only take memory.
def _burden(hand: Cards) -> float:
    least = 99.0 if hand else 0.0
    for size in range(1, min(3, len(hand)) + 1):
        if (first := _strongest(hand[:size])) and (cost := first[0] + _burden(hand[size:])) < least:
            least = cost
    return least


def pieces(hand: Cards) -> Iterator[tuple[str, Power]]:
    """The cheapest way to cut a hand into combinations."""
    while hand:
        cuts = [(first, hand[size:]) for size in (1, 2, 3) if (first := _strongest(hand[:size]))]
        (_, kind, power), hand = min(cuts, key=lambda cut: cut[0][0] + _burden(cut[1]))
        yield kind, power


@lru_cache(maxsize=1 << 9)
def _plays(hand: Cards) -> list[tuple[str, Power, Cards]]:
    return [
        (found[1], found[2], hand[:at] + hand[end:])
        for at in range(len(hand))
        for end in range(at + 1, min(at + 3, len(hand)) + 1)
        if (found := _strongest(hand[at:end]))
    ]


@lru_cache(maxsize=1 << 9)
def with_card(hand: Cards, card: Card) -> Cards:
    """The card goes where it does most good: beside one that it combines with, or else at the end."""
    places = {at + side for at, other in enumerate(hand) if _strongest((card, other)) for side in (0, 1)}
    return min([inserted(hand, card, at) for at in sorted({*places, len(hand)})], key=_burden)


class Playout:
    """Changes in place, and trusts its caller. The stock's top card is its first."""

    def __init__(self, view: KrassView) -> None:
        """The public table, with no hidden cards yet."""
        self.hands, self.stock, self.reserves = list[Cards](), tuple[Card, ...](), list(view.reserves)
        self.turn, self.top = view.waiting_on[0], view.top.power if view.top else None
        self.acted = (*[played.seat for played in view.trick], *view.passed)
        self.best_first = tuple(played.seat for played in reversed(view.trick) if played.combo.kind != KrassKind.DRAW)
        self.draws = len(view.trick) - len(self.best_first)
        self.loser: Seat | None = None

    def dealt(self, hands: Sequence[Cards], stock: Cards) -> Self:
        """A copy with these hidden cards."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.hands, twin.stock, twin.reserves = list(hands), stock, self.reserves[:]
        return twin

    def turns(self) -> list[Turn]:
        hand, top = self.hands[self.turn], self.top
        plays = [Turn(rest, kind, power) for kind, power, rest in _plays(hand) if not top or not power or power > top]
        return plays + [Turn(with_card(hand, card), taken=card) for card in self.reserves[self.turn] if top]

    def choose(self) -> Turn | None:
        """None if the seat on turn is bust."""
        hand, top, least, choice = self.hands[self.turn], self.top, 99.0, None
        for kind, power, rest in _plays(hand):
            if (not top or not power or power > top) and (cost := _burden(rest) if rest else _OUT) < least:
                least, choice = cost, Turn(rest, kind, power)
        for card in self.reserves[self.turn] if top and least > _burden(hand) else ():
            longer = with_card(hand, card)
            if (cost := _burden(longer) + RESERVE) < least:
                least, choice = cost, Turn(longer, taken=card)
        return choice

    def play(self, turn: Turn) -> None:
        seat, hands = self.turn, self.hands
        hands[seat], self.acted = turn.hand, (*self.acted, seat)
        if turn.taken:
            self.reserves[seat] = without(self.reserves[seat], (turn.taken,))
        elif turn.power:
            self.top, self.best_first = turn.power, (seat, *self.best_first)
        else:
            self.draws += 1
        following = self._holder_after(seat)
        if not turn.hand and self._holder_after(following) == following:
            self.loser = following
        elif turn.kind == KrassKind.STOP or following in self.acted:
            self._close_trick()
        else:
            self.turn = following

    def _holder_after(self, seat: Seat) -> Seat:
        while not self.hands[seat := (seat + 1) % len(self.hands)]:
            pass
        return seat

    def _close_trick(self) -> None:
        winner = self.best_first[0] if self.best_first else self.acted[0]
        self.turn = next(seat for seat in (winner, *self.best_first, self._holder_after(winner)) if self.hands[seat])
        owed = CARDS_A_DRAW * self.draws if self.turn == winner else 0
        for card in self.stock[:owed]:
            self.hands[winner] = with_card(self.hands[winner], card)
        self.stock, self.top, self.acted, self.best_first, self.draws = self.stock[owed:], None, (), (), 0

    def loses(self, seat: Seat) -> bool:
        """Play on until it is settled for this seat."""
        while self.loser is None and self.hands[seat]:
            if turn := self.choose():
                self.play(turn)
            else:
                self.loser = self.turn
        return self.loser == seat
