"""All that one seat, or a spectator, knows of a match. Tuples of four are by seat, and tuples of two by team."""

from dataclasses import dataclass
from enum import StrEnum

from engine.events import Seat
from engine.printing import printed
from engine.tichu.cards import Cards, rank_label
from engine.tichu.combos import Combo
from engine.tichu.rules import TichuRules
from engine.tricks import Played, Trick, round_plays

SEATS = range(4)
FIRST_DEAL, FULL_HAND = 8, 14


def team_of(seat: Seat) -> int:
    return seat % 2


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def opponents_of(seat: Seat) -> tuple[Seat, Seat]:
    return (seat + 1) % 4, (seat + 3) % 4


def others_of(seat: Seat) -> tuple[Seat, Seat, Seat]:
    """The next player, the partner and the previous player: the order of an exchange."""
    return (seat + 1) % 4, (seat + 2) % 4, (seat + 3) % 4


class Phase(StrEnum):
    """Where a round stands. A seat with 14 cards may already exchange while others owe their Grand Tichu answer."""

    GRAND = "grand"
    EXCHANGE = "exchange"
    PLAY = "play"
    CLOSING = "closing"
    GIFT = "gift"
    OVER = "over"


class Call(StrEnum):
    """A bet on going out first."""

    TICHU = "tichu"
    GRAND = "grand"

    @property
    def stake(self) -> int:
        return 200 if self is Call.GRAND else 100


@dataclass(frozen=True, slots=True)
class SettledCall:
    """A call, and what it added to its team's score: less than zero if it failed."""

    seat: Seat
    call: Call
    points: int


@dataclass(frozen=True, slots=True)
class RoundScore:
    """A round's score sheet. After a one-two finish or a forfeit no cards are counted, and `last` is None."""

    number: int
    out: tuple[Seat, ...]
    score: tuple[int, int]
    totals: tuple[int, int]  # With this round.
    calls: tuple[SettledCall, ...] = ()
    one_two: int | None = None  # The team that gets 200 for it.
    offender: Seat | None = None  # Who forfeited the round by ignoring the wish.
    card_points: tuple[int, int] = (0, 0)  # After the last player's two transfers.
    last: Seat | None = None
    last_hand: Cards = ()
    last_hand_points: int = 0  # Went to the last player's opponents.
    last_trick_points: int = 0  # Went to `out[0]`.


@dataclass(frozen=True, slots=True)
class TichuView:
    """The public table and, unless `seat` is None, that seat's own cards."""

    rules: TichuRules
    round: int = 1
    phase: Phase = Phase.GRAND
    history: tuple[RoundScore, ...] = ()  # While the phase is `over`, the last sheet is this round's.
    totals: tuple[int, int] = (0, 0)
    counts: tuple[int, ...] = (FIRST_DEAL,) * 4
    calls: tuple[Call | None, ...] = (None,) * 4
    answered: tuple[bool, ...] = (False,) * 4  # The Grand Tichu question.
    exchanged: tuple[bool, ...] = (False,) * 4
    turn: Seat | None = None  # The giver during `gift`; None in every other phase but `play`.
    trick: tuple[Played[Combo], ...] = ()  # The open trick, oldest play first.
    passed: tuple[Seat, ...] = ()  # Since the top play.
    wish: int | None = None
    out: tuple[Seat, ...] = ()
    tricks: tuple[Trick[Combo], ...] = ()  # This round's finished tricks. The Dog is one that its player takes.
    won: tuple[Cards, ...] = ((),) * 4

    seat: Seat | None = None
    hand: Cards = ()  # Sorted. Given cards stay in it until all four have chosen.
    given: Cards = ()  # To `others_of(seat)`, in that order.
    received: Cards = ()  # From `others_of(seat)`, in that order.
    others_open: bool = False  # This round has ended before others that are played beside it.
    rounds_beside: int = 0  # The other rounds of its wave that have not ended. They are played whatever the totals.

    def __str__(self) -> str:
        whose = "a spectator" if self.seat is None else f"seat {self.seat}"
        facts = {
            "Totals": self.totals,
            "Cards held": self.counts,
            "Calls": tuple(f"{call} by seat {seat}" for seat, call in enumerate(self.calls) if call),
            "Out": self.out,
            "Trick": self.trick,
            "Passed": self.passed,
            "Wish": self.wish and rank_label(self.wish),
            "Waiting on": self.waiting_on,
            "Hand": self.hand,
        }
        return printed(f"Tichu, round {self.round}, phase {self.phase}, as {whose} sees it", facts)

    @property
    def me(self) -> Seat:
        if self.seat is None:
            raise ValueError("A spectator has no seat")
        return self.seat

    @property
    def top(self) -> Combo | None:
        return self.trick[-1].combo if self.trick else None

    @property
    def plays(self) -> list[Played[Combo]]:
        """Every play of this round, oldest first."""
        return round_plays(self.tricks, self.trick)

    @property
    def trick_cards(self) -> Cards:
        return tuple(card for played in self.trick for card in played.combo.cards)

    @property
    def dealing(self) -> bool:
        return self.phase in (Phase.GRAND, Phase.EXCHANGE)

    @property
    def match_over(self) -> bool:
        if self.phase is not Phase.OVER or self.others_open:
            return False
        reached = max(self.totals) >= self.rules.target_score and self.totals[0] != self.totals[1]
        return reached or 0 < self.rules.rounds <= self.round

    @property
    def winner(self) -> int | None:
        """The team that has won the match. None in a draw, too."""
        if not self.match_over or self.totals[0] == self.totals[1]:
            return None
        return self.totals.index(max(self.totals))

    @property
    def waiting_on(self) -> tuple[Seat, ...]:
        if self.dealing:
            return tuple(
                seat
                for seat in SEATS
                if not self.answered[seat] or (self.counts[seat] == FULL_HAND and not self.exchanged[seat])
            )
        return () if self.turn is None else (self.turn,)

    def next_holder(self, start: Seat) -> Seat:
        """The first seat that holds cards, counting from `start` itself."""
        return next(seat % 4 for seat in range(start, start + 4) if self.counts[seat % 4])
