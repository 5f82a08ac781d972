"""All that one seat, or a spectator, knows of a match. One type serves all seven games."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from engine.climbing.cards import Card, Cards
from engine.climbing.combos import BOMBS, Combo
from engine.climbing.moves import Move
from engine.climbing.rules import Rules
from engine.events import Seat

R_co = TypeVar("R_co", bound=Rules, covariant=True)
if TYPE_CHECKING:
    Choice = Move
else:
    Choice = Any  # msgspec refuses a union of dataclasses, even though the view that is stored has no choices.


class Phase(StrEnum):
    """Where a round stands."""

    AUCTION = auto()  # Dou Dizhu.
    REVOLUTION = auto()  # Dalmuti. Everyone is asked, so that the question gives nobody's jesters away.
    EXCHANGE = auto()  # Tribute or tax: see `View.duties`.
    PLAY = auto()
    DRAW = auto()  # Krass Kariert: a trick's winner places drawn cards.
    OVER = auto()


class Task(StrEnum):
    """What an exchange asks of a seat."""

    GIVE_HIGHEST = auto()  # Asked even without a tie to choose from, as whether there is one is secret.
    GIVE_ANY = auto()
    TAKE = auto()  # One card of `View.pool`.


@dataclass(frozen=True, slots=True)
class Duty:
    """A step of an exchange. Cards given to nobody are laid out face up."""

    seat: Seat
    task: Task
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
class Played:
    """A combination on the table, and whose it is."""

    seat: Seat
    combo: Combo


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick."""

    plays: tuple[Played, ...]
    winner: Seat


@dataclass(frozen=True, slots=True)
class Sheet:
    """A round's score sheet. But for `order`, tuples are by seat."""

    number: int
    order: tuple[Seat, ...]  # First to last; those still holding cards by how few. Krass Kariert's loser is last.
    points: tuple[int, ...]
    totals: tuple[int, ...]  # With this round.
    left: tuple[int, ...]  # Cards in hand.
    landlord: Seat | None = None
    bid: int = 0
    bombs: int = 0


@dataclass(frozen=True, slots=True)
class View(Generic[R_co]):
    """The public table and, unless `seat` is None, what that seat alone knows. `rules.key` names the game."""

    rules: R_co
    counts: tuple[int, ...]  # Cards in hand, by seat.
    totals: tuple[int, ...]  # By seat: points (partners each show the team's), first places, or tokens left.
    shown: tuple[Cards, ...]  # By seat: cards that everyone saw and that are still in that hand.
    moves_made: tuple[int, ...]  # By seat, in this deal.
    round: int = 1
    deal: int = 1  # Runs ahead of `round` after a redeal.
    phase: Phase = Phase.PLAY
    history: tuple[Sheet, ...] = ()  # While the phase is `over`, the last sheet is this round's.
    winners: tuple[Seat, ...] = ()  # Empty until the match is over.
    dealer: Seat = 0
    standing: tuple[Seat, ...] = ()  # Last round's order, which gives titles and classes. Dalmuti always has one.
    waiting_on: tuple[Seat, ...] = ()
    trick: tuple[Played, ...] = ()  # The open trick, oldest play first. The last of a round stays on the table.
    passed: tuple[Seat, ...] = ()  # Since the top play. In Krass Kariert, who took a reserve card in this trick.
    tricks: tuple[Trick, ...] = ()  # This round's finished tricks.
    out: tuple[Seat, ...] = ()
    stock: int = 0  # Cards face down.

    duties: tuple[Duty, ...] = ()  # Owed now.
    pool: Cards = ()  # Tribute lying face up.
    transfers: tuple[Transfer, ...] = ()  # This round's: the public ones, and this seat's own.
    bids: tuple[tuple[Seat, int], ...] = ()  # Dou Dizhu, in order; 0 is a pass.
    landlord: Seat | None = None
    kitty: Cards = ()  # The three cards that the landlord showed.
    upside_down: bool = False  # Daihinmin's revolution.
    revolt: Seat | None = None  # Who showed the jesters. After a greater revolution they are `standing[0]`.
    greater_revolt: bool = False
    opening: Card | None = None  # Big Two: the lowest card dealt, which the first play must contain.
    reserves: tuple[Cards, ...] = ()  # Krass Kariert, by seat.
    to_draw: int = 0  # Cards that the seat on turn has yet to place.

    seat: Seat | None = None
    hand: Cards = ()  # Sorted, unless the rules keep its order.
    drawn: Card | None = None  # The card to place.
    choices: tuple[Choice, ...] = ()  # Every legal move of this seat that is not a Play.

    @classmethod
    def empty(cls, rules: Any, players: int, **facts: Any) -> Self:
        zeros = (0,) * players
        return cls(rules, **{"counts": zeros, "totals": zeros, "shown": ((),) * players, "moves_made": zeros, **facts})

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
        return self.standing if self.rules.seats_by_class else tuple(range(self.players))

    @property
    def match_over(self) -> bool:
        return bool(self.winners)

    @property
    def turn(self) -> Seat | None:
        """The seat to move, in the phases where seats take turns."""
        return self.waiting_on[0] if self.phase in (Phase.AUCTION, Phase.PLAY, Phase.DRAW) else None

    @property
    def on_turn(self) -> bool:
        """Whether this seat may play cards now."""
        return self.phase is Phase.PLAY and self.seat in self.waiting_on

    @property
    def duty(self) -> Duty | None:
        return next((duty for duty in self.duties if duty.seat == self.seat), None)

    @property
    def best(self) -> Played | None:
        """The play to beat. A card with no power, Krass Kariert's DRAW, leaves the table as it was."""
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
        return None if self.trick or self.tricks else self.opening

    @property
    def plays(self) -> list[Played]:
        """Every play of this round, oldest first."""
        return [*(played for trick in self.tricks for played in trick.plays), *self.trick]

    @property
    def played_cards(self) -> list[Card]:
        return [card for played in self.plays for card in played.combo.cards]

    @property
    def bid(self) -> int:
        return max((stake for _, stake in self.bids), default=0)

    @property
    def bombs(self) -> int:
        return sum(played.combo.kind in BOMBS for played in self.plays)

    @property
    def stake(self) -> int:
        return self.bid << self.bombs

    @property
    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        """Who scores together for the whole match."""
        step = self.rules.teams or self.players
        return tuple(tuple(range(first, self.players, step)) for first in range(step))

    def allied(self, one: Seat, other: Seat) -> bool:
        """Whether two seats are on one side in this round."""
        if self.landlord is not None:
            return (one == self.landlord) == (other == self.landlord)
        return (one - other) % (self.rules.teams or self.players) == 0

    def won(self, seat: Seat) -> list[Card]:
        """The cards of the finished tricks that a seat won."""
        tricks = [trick for trick in self.tricks if trick.winner == seat]
        return [card for trick in tricks for played in trick.plays for card in played.combo.cards]

    def holders_after(self, seat: Seat) -> list[Seat]:
        """The other seats that hold cards, in turn order from this one."""
        seating = self.seating
        at = seating.index(seat)
        return [other for other in seating[at + 1 :] + seating[:at] if self.counts[other]]


AnyView = View[Rules]
