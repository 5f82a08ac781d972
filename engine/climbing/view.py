"""All that one seat, or a spectator, knows of a match."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from engine.climbing.cards import Card, Cards
from engine.climbing.combos import Combo
from engine.climbing.moves import Move
from engine.climbing.rules import ClimbingRules
from engine.events import Seat
from engine.printing import printed
from engine.tricks import Played, Trick, round_plays

R_co = TypeVar("R_co", bound=ClimbingRules, covariant=True)
if TYPE_CHECKING:
    Choice = Move
else:
    Choice = Any  # msgspec refuses a union of dataclasses, even though the view that is stored has no choices.


class Phase(StrEnum):
    """Where a round stands. A game names its other phases in an enum of its own, so compare with `==`."""

    EXCHANGE = auto()  # Tribute or tax: see `ClimbingView.duties`.
    PLAY = auto()
    OVER = auto()


class Task(StrEnum):
    """What an exchange asks of a seat. A game may ask for more."""

    GIVE_HIGHEST = auto()  # Asked even without a tie to choose from, as whether there is one is secret.
    GIVE_ANY = auto()


@dataclass(frozen=True, slots=True)
class Duty:
    """A step of an exchange. Cards given to nobody are laid out face up."""

    seat: Seat
    task: str
    count: int = 1
    to: Seat | None = None


@dataclass(frozen=True, slots=True)
class Transfer:
    """Cards that changed hands before play. With no giver or no taker, they lay face up in between."""

    giver: Seat | None
    taker: Seat | None
    cards: Cards
    highest: bool = False

    @property
    def public(self) -> bool:
        return self.giver is None or self.taker is None


@dataclass(frozen=True, slots=True)
class Sheet:
    """A round's score sheet. But for `order`, tuples are by seat."""

    number: int
    order: tuple[Seat, ...]  # First to last; those still holding cards by how few.
    points: tuple[int, ...]
    totals: tuple[int, ...]  # With this round.
    left: tuple[int, ...]  # Cards in hand.


@dataclass(frozen=True)
class ClimbingView(Generic[R_co]):
    """The public table and, unless `seat` is None, what that seat alone knows.

    A game with more to show subclasses it, adds fields with defaults, and overrides the properties that they affect.
    """

    turn_phases: ClassVar[tuple[str, ...]] = (Phase.PLAY,)  # Those in which seats take turns.

    rules: R_co
    counts: tuple[int, ...]  # Cards in hand, by seat.
    totals: tuple[int, ...]  # By seat: whatever the game counts. Partners each show the team's.
    shown: tuple[Cards, ...]  # By seat: cards that everyone saw and that are still in that hand.
    moves_made: tuple[int, ...]  # By seat, in this deal.
    round: int = 1
    deal: int = 1  # Runs ahead of `round` after a redeal.
    phase: str = Phase.PLAY
    history: tuple[Sheet, ...] = ()  # While the phase is `over`, the last sheet is this round's.
    winners: tuple[Seat, ...] = ()  # Empty until the match is over.
    dealer: Seat = 0
    standing: tuple[Seat, ...] = ()  # Last round's order, which gives titles and classes.
    waiting_on: tuple[Seat, ...] = ()
    trick: tuple[Played[Combo], ...] = ()  # The open trick, oldest play first. The last of a round stays on the table.
    passed: tuple[Seat, ...] = ()  # Since the top play.
    tricks: tuple[Trick[Combo], ...] = ()  # This round's finished tricks.
    out: tuple[Seat, ...] = ()
    stock: int = 0  # Cards face down.

    duties: tuple[Duty, ...] = ()  # Owed now.
    transfers: tuple[Transfer, ...] = ()  # This round's: the public ones, and this seat's own.

    seat: Seat | None = None
    hand: Cards = ()  # Sorted, unless the rules keep its order.
    choices: tuple[Choice, ...] = ()  # Every legal move of this seat that is not a Play.

    @classmethod
    def empty(cls, rules: Any, players: int, **facts: Any) -> Self:
        zeros = (0,) * players
        return cls(rules, **{"counts": zeros, "totals": zeros, "shown": ((),) * players, "moves_made": zeros, **facts})

    def __str__(self) -> str:
        whose = "a spectator" if self.seat is None else f"seat {self.seat}"
        facts = {
            "Totals": self.totals,
            "Cards held": self.counts,
            **self.own_facts(),
            "Out": self.out,
            "Trick": self.trick,
            "Passed": self.passed,
            "Waiting on": self.waiting_on,
            "Winners": self.winners,
            "Hand": self.hand,
        }
        return printed(f"{self.rules.key}, round {self.round}, phase {self.phase}, as {whose} sees it", facts)

    def own_facts(self) -> dict[str, object]:
        """What a game's own fields add to the printed view."""
        return {}

    def public(self) -> Self:
        """What a spectator knows of the same moment."""
        transfers = tuple(transfer for transfer in self.transfers if transfer.public)
        return replace(self, seat=None, hand=(), choices=(), transfers=transfers)

    @property
    def ranking(self) -> ClimbingRules:
        """The rules by which plays are compared at this moment."""
        return self.rules

    @property
    def face_up(self) -> Cards:
        """The cards that lie face up, in no hand and no trick."""
        return ()

    @property
    def takeable(self) -> Cards:
        """Those of the face-up cards that a `Take` by this seat could name."""
        return self.face_up

    @property
    def known_stock(self) -> Cards:
        """The top cards of the stock, as far as this seat has seen them."""
        return ()

    @property
    def undealt(self) -> Cards:
        """The unseen cards that are known to be in nobody's hand."""
        return ()

    @property
    def expected_verb(self) -> str:
        """What this seat means by typing no verb."""
        return "play" if self.duty is None else "give"

    @property
    def me(self) -> Seat:
        if self.seat is None:
            raise ValueError("A spectator has no seat")
        return self.seat

    @property
    def players(self) -> int:
        return len(self.counts)

    @property
    def seating(self) -> tuple[Seat, ...]:
        """The seats in turn order."""
        return tuple(range(self.players))

    @property
    def match_over(self) -> bool:
        return bool(self.winners)

    @property
    def turn(self) -> Seat | None:
        """The seat to move, in the phases where seats take turns."""
        return self.waiting_on[0] if self.phase in self.turn_phases else None

    @property
    def on_turn(self) -> bool:
        """Whether this seat may play cards now."""
        return self.phase == Phase.PLAY and self.seat in self.waiting_on

    @property
    def duty(self) -> Duty | None:
        return next((duty for duty in self.duties if duty.seat == self.seat), None)

    @property
    def best(self) -> Played[Combo] | None:
        """The play to beat. A card with no power leaves the table as it was."""
        for played in reversed(self.trick):
            if played.combo.power:
                return played
        return None

    @property
    def top(self) -> Combo | None:
        best = self.best
        return None if best is None else best.combo

    @property
    def required(self) -> Card | None:
        """The card that the next play must contain."""
        return None

    @property
    def plays(self) -> list[Played[Combo]]:
        """Every play of this round, oldest first."""
        return round_plays(self.tricks, self.trick)

    @property
    def played_cards(self) -> list[Card]:
        return [card for played in self.plays for card in played.combo.cards]

    @property
    def bombs(self) -> int:
        return sum(played.combo.kind in self.rules.bombs for played in self.plays)

    @property
    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        """Who scores together for the whole match."""
        step = self.rules.teams or self.players
        return tuple(tuple(range(first, self.players, step)) for first in range(step))

    def allied(self, one: Seat, other: Seat) -> bool:
        """Whether two seats are on one side in this round."""
        return (one - other) % (self.rules.teams or self.players) == 0

    def won(self, seat: Seat) -> list[Card]:
        """The cards of the finished tricks that a seat won."""
        tricks = [trick for trick in self.tricks if trick.taker == seat]
        return [card for trick in tricks for played in trick.plays for card in played.combo.cards]

    def holders_after(self, seat: Seat) -> list[Seat]:
        """The other seats that hold cards, in turn order from this one."""
        seating = self.seating
        at = seating.index(seat)
        return [other for other in seating[at + 1 :] + seating[:at] if self.counts[other]]


AnyView = ClimbingView[ClimbingRules]
V = TypeVar("V", bound=AnyView)
