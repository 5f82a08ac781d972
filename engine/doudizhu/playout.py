"""The play of one round with nothing but what a search needs: no suits, events or checks."""

from collections.abc import Sequence
from typing import Self

from engine.climbing.combos import BOMBS
from engine.climbing.match import Match
from engine.climbing.moves import Move, Pass
from engine.climbing.plays import offered_plays
from engine.climbing.view import AnyView, Phase
from engine.doudizhu.match import payments
from engine.doudizhu.patterns import Pattern, Plays, Reading, pattern_of
from engine.doudizhu.rules import Rules
from engine.events import Seat

PASS: Pattern = 0
_NEXT = (1, 2, 0)


class Playout:
    """Changes in place, and trusts that each move came from `moves`."""

    __slots__ = ("hands", "landlord", "maker", "plays", "stake", "top", "turn", "winner")

    def __init__(self, plays: Plays, hands: Sequence[Pattern], landlord: Seat, stake: int) -> None:
        """The position before the first lead."""
        self.plays, self.hands, self.landlord, self.stake = plays, list(hands), landlord, stake
        self.turn = self.maker = landlord
        self.top: Reading | None = None
        self.winner: Seat | None = None

    @classmethod
    def of(cls, match: Match[Rules]) -> Self:
        """The position of a match, real or sampled, in which cards are being played."""
        table = match.table
        if table.phase is not Phase.PLAY or table.landlord is None:
            raise ValueError(f"A playout starts during play, not in the phase {table.phase}")
        playout = cls(table.rules.plays, [pattern_of(hand) for hand in match.hands], table.landlord, table.stake)
        playout.turn = table.waiting_on[0]
        if best := table.best:
            playout.maker, playout.top = best.seat, playout.plays.read(pattern_of(best.combo.faces))
        return playout

    def copy(self) -> Self:
        twin = type(self)(self.plays, self.hands, self.landlord, self.stake)
        twin.turn, twin.maker, twin.top, twin.winner = self.turn, self.maker, self.top, self.winner
        return twin

    def moves(self) -> list[Pattern]:
        """Every legal move of the seat on turn."""
        if self.top is None:
            return self.plays.leads(self.hands[self.turn])
        moves = self.plays.answers(self.hands[self.turn], self.top)
        moves.append(PASS)
        return moves

    def play(self, move: Pattern) -> None:
        seat = self.turn
        self.turn = _NEXT[seat]
        if move:
            self.maker = seat
            self.top = top = self.plays.read(move)
            if top and top.form.kind in BOMBS:
                self.stake *= 2
            self.hands[seat] -= move
            if not self.hands[seat]:
                self.winner = seat
        elif self.turn == self.maker:
            self.top = None

    def points(self, seat: Seat) -> int:
        """A seat's points, once there is a winner."""
        return payments(self.stake, self.landlord, self.winner)[seat]


def move_of(view: AnyView, pattern: Pattern) -> Move:
    """The match's move for a playout's."""
    if pattern == PASS:
        return Pass()
    return next(combo.move for combo in offered_plays(view) if pattern_of(combo.faces) == pattern)
