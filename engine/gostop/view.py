"""A sitting as one seat, or a spectator, may know it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.events import Seat
from engine.gostop.board import Board, Phase
from engine.gostop.cards import Cards
from engine.gostop.settlement import End, draw_factor
from engine.options import Setup


class Presence(StrEnum):
    """Whether someone is at the table."""

    HERE = "here"
    JOINING = "joining"  # Dealt in from the next deal.
    GONE = "gone"


@dataclass(frozen=True, slots=True)
class Member:
    """One seat's line in the tally."""

    presence: Presence = Presence.HERE
    total: int = 0  # Includes what has been paid in the deal under way.
    deals: int = 0  # Finished deals in which they were dealt cards.
    wins: int = 0
    leaving: bool = False  # After this deal.
    ready: bool = False  # For the next deal.


@dataclass(frozen=True, slots=True)
class View:
    """The face-up deal, the tally, and this seat's own hand."""

    seat: Seat | None
    hand: Cards  # In the order of `sort_hand`. Empty for a spectator, a bystander, and between deals.
    setup: Setup
    number: int  # Of the deal on the board, from 1.
    board: Board
    members: tuple[Member, ...]  # By seat.
    settled: Board | None  # The latest deal to have ended, with its `settlement` and `payments`.
    over: bool
    separate: bool = False  # Other deals are played beside this one.

    def __str__(self) -> str:
        board = self.board
        doing = "ended" if self.between_deals else f"seat {board.mover} to choose ({board.phase})"
        lines = [f"Go-Stop, deal {self.number}: {doing}", f"Field: {_listed(board.field)}; {board.stock} in the stock"]
        lines += [
            f"Seat {one.seat}: {one.held} in hand, score {board.score(one.seat).total}, pile {_listed(one.pile)}"
            for one in board.players
        ]
        lines.append(f"Totals: {', '.join(map(str, self.tally))}")
        if self.hand:
            lines.append(f"Hand of seat {self.seat}: {_listed(self.hand)}")
        return "\n".join(lines)

    @property
    def between_deals(self) -> bool:
        """True from the end of a deal until the next begins, and when the sitting is over."""
        return self.board.phase is Phase.ENDED

    @property
    def pusher(self) -> Seat | None:
        """Whoever ended the deal on the board with a push, while the sitting goes on."""
        ending = self.board.settlement
        return ending.winner if ending and ending.end is End.PUSHED and not self.over else None

    @property
    def next_factor(self) -> int:
        """Between deals, what draws and pushes will multiply the next win by."""
        board = self.board
        if board.settlement is None or self.over or self.separate:
            return 1
        return draw_factor(board.rules, board.settlement.next_draws) << board.next_pushes

    @property
    def tally(self) -> tuple[int, ...]:
        return tuple(member.total for member in self.members)

    @property
    def waiting_on(self) -> tuple[Seat, ...]:
        if self.over:
            return ()
        if not self.between_deals:
            return (self.board.mover,)
        return tuple(seat for seat, one in enumerate(self.members) if one.presence is Presence.HERE and not one.ready)


def _listed(cards: Cards) -> str:
    return " ".join(cards) or "empty"
