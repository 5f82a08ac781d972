"""The contract between a game and everything that is built once for all games."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from random import Random
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from engine.events import Event, Seat
from engine.league.traits import Traits
from engine.options import Option, Setup, Value
from engine.refusal import Refusal
from engine.results import Side
from engine.reviewer import Reviewer
from engine.separate_deals import SeparateDeals
from engine.set_deals import SetDeals

Move = TypeVar("Move")
View = TypeVar("View")
View_co = TypeVar("View_co", covariant=True)

# Whether there is time for more thought. A search asks before each step, of a few hundredths of a second at most.
Budget = Callable[[], bool]
LAPSE_CHANCE = 0.3
WENT_OUT = "out"  # The kind of event for shedding one's last card, in every game that has one.


class Level(StrEnum):
    """How well a computer seat plays."""

    EASY = "easy"
    NORMAL = "normal"
    STRONG = "strong"


@dataclass(frozen=True, slots=True)
class Timer(Generic[Move]):
    """A move that belongs to no seat, made once the timer has been pending for `seconds`."""

    move: Move
    seconds: float


class Order(Enum):
    """What becomes of a standing order that gives no move now."""

    WAITS = auto()
    LAPSES = auto()  # Its time is over.
    BLOCKED = auto()  # The rules forbid what it asks, so its owner is told.


class Scoring(Enum):
    """How a league orders a game's players."""

    TEAM = auto()
    POINTS = auto()
    RANKED = auto()  # A free-for-all, where places count.
    LONE = auto()  # One against two. A side's points are what each of its players gets: +6 against -3.
    SOLO = auto()


class State(Protocol[Move, View_co]):
    """A whole match at one moment: a frozen dataclass that msgspec can store as JSON.

    Moves are frozen values whose `str` is their notation. Views are frozen and hashable.
    """

    @property
    def over(self) -> bool: ...

    def waiting_on(self) -> tuple[Seat, ...]:
        """The seats that owe a decision. This is public, so it never depends on hidden cards."""

    def decision(self, seat: Seat) -> str:
        """An id that changes when this seat's choice does and after each of its moves, and never returns."""

    def legal_moves(self, seat: Seat) -> Sequence[Move]:
        """Exactly the moves that `apply` accepts from this seat, on turn or not."""

    def apply(self, seat: Seat | None, move: Move) -> tuple[Self, tuple[Event, ...]]:
        """The next state and its events, or IllegalMove. A timer's move has no seat."""

    def timer(self) -> Timer[Move] | None: ...

    def default(self, seat: Seat) -> Move:
        """The safe move for a seat that is waited on."""

    def forced(self, seat: Seat) -> Move | None:
        """The move that public facts alone force on a seat that is waited on. It is made without asking."""

    def view(self, seat: Seat | None) -> View_co:
        """All that this seat, or a spectator, may know, and nothing else."""

    def result(self) -> tuple[Side, ...]:
        """Places and points as they stand. Empty if there is nothing to report yet."""


class Game(ABC, Generic[Move, View]):
    """A game's fixed facts and the operations that need no state. `engine.<key>.GAME` is its one instance."""

    key: ClassVar[str]
    version: ClassVar[int] = 1  # Of the stored state. It rises when the state's form or the rules change.
    rules_version: ClassVar[int | None] = None  # The version that brought today's rules, if it is an earlier one.
    state_type: ClassVar[type[Any]]
    seats: ClassVar[range]
    scoring: ClassVar[Scoring]
    league: ClassVar[Traits] = Traits()
    options: ClassVar[tuple[Option, ...]]
    presets: ClassVar[tuple[str, ...]]
    teams: ClassVar[int] = 0  # With teams, seat n plays for team n % teams.
    sitting: ClassVar[bool] = False  # While it has no set length, people come and go.
    slow_changes: ClassVar[tuple[tuple[str, Value], ...]] = ()  # The short match that slow tables default to.
    separate_deals: SeparateDeals[Any] | None = None  # If a slow table may play several deals at once.
    reviewer: Reviewer[Any, Any] | None = None  # If a player's decisions can be reviewed after the match.
    set_deals: SetDeals | None = None  # If it has a guided game.
    can_skip: ClassVar[bool] = False  # Whether `idle_move` can spare a table many waits.

    @abstractmethod
    def option_values(self, setup: Setup, players: int) -> Mapping[str, Value]:
        """Every option's value at a table of this many players."""

    @abstractmethod
    def start(self, setup: Setup, players: int, seed: str) -> tuple[State[Move, View], tuple[Event, ...]]: ...

    @abstractmethod
    def read_move(self, notation: str) -> Move:
        """The inverse of `str(move)`, or UnreadableMove."""

    @abstractmethod
    def sample(self, view: View, rng: Random) -> State[Move, View]:
        """A state that gives this view, with everything hidden from it drawn afresh."""

    @abstractmethod
    def choose(self, view: View, rng: Random) -> Move | None:
        """The normal player's move. Never None when its seat is waited on; otherwise None unless it cuts in."""

    def think(self, view: View, seat: Seat, rng: Random, level: Level, more: Budget) -> Move | None:
        """The move of the seat whose view this is, at any level. It is None only where `choose` may be."""
        if level is Level.STRONG:
            return self.search(view, rng, more)
        move = self.choose(view, rng)
        if level is Level.EASY and move is not None and rng.random() < LAPSE_CHANCE:
            return self.lapse(view, seat, move, rng)
        return move

    def search(self, view: View, rng: Random, more: Budget) -> Move | None:
        """The strong player's move. It must be sound with no budget at all, and quick when its seat is off turn."""
        return self.choose(view, rng)

    def lapse(self, view: View, seat: Seat, better: Move, rng: Random) -> Move | None:
        """What the easy player does when it overlooks the `better` move: the safe one, as a beginner would."""
        state = self.sample(view, rng)
        if seat not in state.waiting_on():
            return None
        after, events = state.apply(seat, better)
        too_plain_to_miss = after.result() != state.result() or any(event.kind == WENT_OUT for event in events)
        return better if too_plain_to_miss else state.default(seat)

    def follow(self, view: View, order: str) -> Move | Order:
        """What a seat's standing order, such as "pass for this trick", does now."""
        return Order.LAPSES

    def idle_move(self, view: View) -> Move | None:
        """The pass of a seat that is waited on and can play nothing, made for players who opt in."""
        return None

    def expected_turns(self, setup: Setup, players: int) -> int | None:
        """About how many turns, one after another, a match takes. None if it has no set end."""
        return None

    def turns_a_deal(self, players: int) -> int:
        """About how many of those turns one deal takes, in a game with `separate_deals`."""
        return 1

    def is_big_moment(self, event: Event) -> bool:
        """Whether a slow table tells its channel of this event, which everyone may hear."""
        return False

    def entry(self, view: View, seat: Seat) -> Move:
        """In a sitting, the move by which a seat, used before or the next new one, joins. `view` is the spectator's."""
        raise Refusal("table.already_begun")

    def withdrawal(self, view: View) -> Move | None:
        """In a sitting, the move by which a seat that is still waiting to be dealt in goes away again."""
        return None

    def booking(self, view: View, *, leaving: bool) -> Move | None:
        """In a sitting, the move that books a seat's leave, or takes it back. None if that is how things stand."""
        return None

    def departed(self, view: View) -> tuple[Seat, ...]:
        """In a sitting, the seats whose players have left. `view` is the spectator's."""
        return ()

    def leaves(self, view: View, move: Move) -> bool:
        """In a sitting, whether this move takes a seat that has been dealt in away from the table."""
        return False

    def left_early(self, view: View) -> tuple[Seat, ...]:
        """The departed seats that did not play a sitting of set length to its end. `view` is the spectator's."""
        return ()

    def deal_will_pay(self, view: View) -> bool:
        """Whether a deal is under way that ends in payments. It is played out even if someone resigns."""
        return False

    def closing_move(self, view: View) -> Move | None:
        """The move of a seat that is waited on, if its choice no longer matters once no other deal will follow."""
        return None

    def scoring_of(self, sizes: Sequence[int]) -> Scoring:
        """The kind of a result whose sides have these sizes. Each kind has its own league table."""
        if list(sizes) == [1]:
            return Scoring.SOLO
        if self.scoring in (Scoring.POINTS, Scoring.LONE):
            return Scoring.LONE if sorted(sizes) == [1, 2] else Scoring.POINTS
        return self.scoring

    def marks(self, state: State[Move, View], seat: Seat) -> tuple[str, ...]:
        """The achievements that a finished match earns a seat. Its player gets the first that they lack."""
        return ()

    def has_rules_of(self, version: int) -> bool:
        """Whether a match begun under that version was played by today's rules, so that its moves can be checked."""
        return (self.rules_version or self.version) <= version <= self.version

    def upgrade(self, snapshot: Any, version: int) -> Any:
        """Turn a snapshot of `version`, as plain JSON, into one of the next version."""
        raise NotImplementedError(f"{self.key} has no upgrade from version {version}")

    def players_needed(self, setup: Setup, seated: int) -> int:
        """The smallest table, of at least `seated`, that this setup can be played at. Computers make up the rest."""
        return max(seated, self.seats[0])

    def most_players(self, setup: Setup) -> int:
        return setup.seats

    def open_ended(self, setup: Setup) -> bool:
        """Whether the totals so far are a result when the table simply stops."""
        return self.sitting

    def team_count(self, setup: Setup) -> int:
        return self.teams

    def idle_options(self, values: Mapping[str, Value]) -> Collection[str]:
        """The options that change nothing while the others have these values."""
        return ()

    def options_in_effect(self, values: Mapping[str, Value], seats: int) -> list[Option]:
        idle = self.idle_options(values)
        return [option for option in self.options if option.name not in idle and option.fewest_seats <= seats]

    def default_setup(self) -> Setup:
        return Setup(self.presets[0], self.seats[-1])

    def check(self, setup: Setup) -> None:
        """Refuse a setup that this game cannot be played with."""
        if setup.preset not in self.presets:
            raise Refusal("options.bad_value", option="preset", value=setup.preset)
        if setup.seats not in self.seats:
            raise Refusal("options.bad_value", option="seats", value=setup.seats)
        known = {option.name: option for option in self.options}
        for name, value in setup.changes:
            if name not in known or not known[name].allows(value):
                raise Refusal("options.bad_value", option=name, value=str(value))


AnyGame = Game[Any, Any]
AnyState = State[Any, Any]
