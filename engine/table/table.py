"""All that is stored of a table besides its game state. Times are on the bot's clock."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from engine.events import Event, Seat
from engine.game import Level
from engine.options import Setup
from engine.table.career import Entry, Totals

MINUTE, HOUR, DAY = 60, 3600, 86400
LIVE, NO_CLOCK = 2 * MINUTE, 0
TURN_SECONDS = (MINUTE, LIVE, 5 * MINUTE, 12 * HOUR, DAY, 3 * DAY, NO_CLOCK)
NO_SERVER = 0  # The `guild_id` of a table in the bot's DM.


class Status(StrEnum):
    """Where a table is in its life."""

    LOBBY = auto()
    PLAYING = auto()
    CLOSED = auto()


class Ending(StrEnum):
    """Why a table closed."""

    PLAYED = auto()
    RESIGNED = auto()
    FORFEITED = auto()
    AGREED = auto()
    DESERTED = auto()
    MODERATOR = auto()
    TIME = auto()  # A club night's bell.
    EXPIRED = auto()  # A lobby that nobody began.
    CANCELLED = auto()  # A lobby that everyone left, or a table in a DM that was dealt again.


class Bell(StrEnum):
    """How far a table is past the end of its round."""

    RUNG = auto()
    HANDED_OVER = auto()  # The computer finishes for everyone.


class Absence(StrEnum):
    """What happens to a seat after repeated timeouts."""

    COMPUTER = auto()
    SUBSTITUTE = auto()
    FORFEIT = auto()


class Hints(StrEnum):
    """When a table's players may ask for a hint."""

    WITH_COMPUTERS = auto()
    ALWAYS = auto()
    NEVER = auto()


class Control(StrEnum):
    """Who makes a person's decisions."""

    OWN = auto()
    AUTO = auto()  # The computer, because they asked.
    STAND_IN = auto()  # The computer, because they vanished.
    RESIGNED = auto()  # The computer, to finish the deal that they gave up in.


class Notice(StrEnum):
    """Why a player is sent a new message."""

    BEGUN = auto()
    DMS_CLOSED = auto()
    TURN = auto()
    REMINDER = auto()
    WARNING = auto()
    DEADLINE = auto()  # The warning of a slow table.
    TIMED_OUT = auto()
    REMATCH = auto()
    PROPOSAL = auto()
    STAND_IN = auto()
    TROUBLE = auto()
    RESTORED = auto()
    CLOSED = auto()


class Trouble(StrEnum):
    """Why a message does not get through."""

    CHANNEL_GONE = auto()
    PERMISSIONS = auto()
    LOCKED = auto()
    NO_ACCESS = auto()
    REFUSED = auto()  # Discord takes messages there, but not this one.
    STALLED = auto()  # Discord is failing or slow.
    DMS_CLOSED = auto()
    DM_REFUSED = auto()


class Motion(StrEnum):
    """What the players can agree to."""

    END = auto()
    PAUSE = auto()
    RESUME = auto()
    PACE = auto()


@dataclass(frozen=True, slots=True)
class TableOptions:
    """Everything a lobby chooses."""

    setup: Setup
    turn_seconds: int = LIVE
    absence: Absence = Absence.COMPUTER
    level: Level = Level.NORMAL
    hints: Hints = Hints.WITH_COMPUTERS
    guided: bool = False  # Each rule is explained as it comes up.
    at_once: int | None = None  # Deals side by side, at a slow table. None leaves it to the match's length.
    skip: bool = False  # Whoever has no legal play passes at once.
    computers: int = 1  # How many to seat in a DM, as far as the game allows.

    @property
    def slow(self) -> bool:
        return self.turn_seconds >= HOUR


@dataclass(frozen=True, slots=True)
class Visitor:
    """The person behind a click or command."""

    user_id: int
    name: str
    language: str
    click_id: int


@dataclass(slots=True)
class Wait:
    """A decision that a person owes. `grace` is added to its time, to keep its deadline out of their night."""

    decision: str
    since: float
    grace: float = 0
    deal: int = 0
    auto_pass_at: float | None = None


@dataclass(slots=True)
class Turn(Wait):
    """The oldest decision that a person owes, and the `later` ones in other deals."""

    noticed_at: float | None = None
    remind_at: float | None = None
    held_at: float | None = None  # Since when its clock has stood still.
    later: list[Wait] = field(default_factory=list)

    def waits(self) -> list[Wait]:
        return [self, *self.later]


@dataclass(slots=True, kw_only=True)
class Preparation:
    """What a player has begun or queued in one deal, and how many of its lines they have seen."""

    draft: str = ""
    draft_decision: str | None = None  # None if the draft outlasts decisions.
    order: str = ""
    order_dropped: bool = False
    seen_line: int = 0
    timed_out: bool = False  # Since their last move here.


@dataclass(frozen=True, slots=True)
class OwnMove:
    """A player's last move at a table of several deals, and the lines of its deal that tell what it did."""

    deal: int
    first_line: int
    last_line: int


@dataclass(slots=True)
class Player(Preparation):
    """Whoever holds a seat. A computer has no `user_id`; its name is a number in the catalogue's list."""

    user_id: int | None
    name: str
    language: str = "en"
    team: int | None = None
    control: Control = Control.OWN
    departed: bool = False
    erased: bool = False
    stands_for: Visitor | None = None  # The seat's first player, if this is a substitute; id 0 if erased.
    in_deals: dict[int, Preparation] = field(default_factory=dict)
    open_deal: int = 0  # The one that their panel shows.
    keeps_deal: bool = False  # They turned to it themselves, so the panel stays there.
    last_move: OwnMove | None = None
    turn: Turn | None = None
    seen_at: float = 0
    moved_at: float = 0
    heard_at: float = 0  # The end of their visit before this one.
    ring_owed: bool = False  # A notice came at night or while they were away, and made no sound.
    away_asked: int | None = None  # Their `PersonalSettings.away_until`, as this table last saw it.
    away_until: float = 0
    away_used: float = 0
    series_wins: int = 0
    notice: Notice | None = None
    answered_notice: Notice | None = None  # They have begun a move, and their panel stays as it was.
    notices: int = 0
    notified_at: float | None = None
    refused_notice: int | None = None  # The notice that Discord would not take as a DM.
    unreached: Trouble | None = None  # Why their turn has not got through to them.
    had_extra_time: bool = False
    leave_booked: bool = False  # For them, because they vanished from a sitting with no set length.
    timeouts: int = 0
    decisions: int = 0
    stood_in: int = 0
    seconds_used: float = 0
    hints: int = 0  # Those that they took.
    career: Totals | None = None  # Their own record before this match.
    career_entry: Entry | None = None  # What this match added to it.
    mark: str = ""  # The achievement that this match gave them.
    taught: list[str] = field(default_factory=list)  # The lessons that a guided game has shown them.

    def preparation(self, deal: int) -> Preparation:
        """Deal 0 is the whole match, at a table that plays one deal at a time."""
        return self.in_deals.setdefault(deal, Preparation()) if deal else self

    def drop_preparations(self) -> None:
        for preparation in (self, *self.in_deals.values()):
            preparation.order = preparation.draft = ""

    @property
    def shown_notice(self) -> Notice | None:
        return self.notice or self.answered_notice

    @property
    def decides(self) -> bool:
        """Whether a person is here and makes this seat's decisions."""
        return self.present and self.control is Control.OWN

    @property
    def owner_id(self) -> int | None:
        """Whose result the seat's is."""
        return (self.stands_for or self).user_id or None

    @property
    def present(self) -> bool:
        return self.user_id is not None and not self.departed


@dataclass(frozen=True, slots=True)
class Handover:
    """Who held a seat until a substitute took it, after this move and this many lines. No `user_id` if erased."""

    seat: Seat
    move_number: int
    lines: int
    user_id: int | None
    name: str
    deal_lines: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Remark:
    """What a player said to the table."""

    user_id: int
    name: str
    text: str
    at: float


@dataclass(frozen=True, slots=True)
class Moment:
    """A big moment, for the channel's news."""

    deal: int
    event: Event
    move_number: int


@dataclass(slots=True, kw_only=True)
class Log:
    """The latest lines, and how many there have been."""

    log: list[Event] = field(default_factory=list)
    lines: int = 0


@dataclass(slots=True, kw_only=True)
class DealLog(Log):
    """Of one of several deals."""

    move_number: int = 0  # Of the table's last move in this deal.
    computers_asked: bool = False  # Since that move.


@dataclass(slots=True)
class Proposal:
    """A motion that passes when every player has agreed."""

    number: int
    motion: Motion
    turn_seconds: int
    agreed: list[Seat]
    expires_at: float


@dataclass(slots=True)
class Table(Log):
    """A lobby, a match or a finished match. Once play begins, a player's index is their seat."""

    game: str
    opener: str
    guild_id: int
    channel_id: int
    language: str
    rules: TableOptions
    id: int = 0
    revision: int = 0
    status: Status = Status.LOBBY
    ending: Ending | None = None
    leaver: Seat | None = None
    conceded: Ending | None = None  # How the match ends, once its open deals have been played out.
    bell: Bell | None = None
    stalled: bool = False  # The leaders used up the round, so the bell does not cut the match short.
    host_id: int | None = None
    players: list[Player] = field(default_factory=list)
    expected: list[int] = field(default_factory=list)  # Play begins by itself once all of these have joined.
    fixture_id: int | None = None  # A fixture's rules and seats are fixed.
    fixture_teams: dict[int, int] = field(default_factory=dict)
    replaced: list[int] = field(default_factory=list)  # Those whose seat a substitute took. They have seen its hand.
    handovers: list[Handover] = field(default_factory=list)
    lobby_minutes: int = 30
    timeouts_allowed: int = 2
    next_rules: TableOptions | None = None  # What its player has chosen for the next match, in a DM.

    secret: str = ""  # The store gives a new table those that it lacks.
    rematch_secret: str = ""
    rematch_id: int | None = None
    rematch_by: list[Seat] = field(default_factory=list)  # Who asked for it, then who accepted.
    click_ids: list[int] = field(default_factory=list)
    starting_players: int = 0
    challenge_id: int | None = None
    sealed_until: int | None = None  # When its challenge closes, in Unix seconds. Cleared once it has.

    move_number: int = 0
    hinted_moves: list[int] = field(default_factory=list)  # The numbers of those that were made by taking a hint.
    at_once: int = 1  # How many deals it plays side by side. With more than one, its state is a `Deals`.
    deal_logs: dict[int, DealLog] = field(default_factory=dict)
    talk: bool = True
    remarks: list[Remark] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)  # Not yet told to the channel.
    news: list[Moment] = field(default_factory=list)  # Those that it was last told.
    news_count: int = 0
    news_at: float | None = None  # When the next may go out.
    series_matches: int = 0
    proposal: Proposal | None = None
    paused: bool = False
    restored: bool = False  # From a backup, so its hands and secret may have been published already.
    server_gone: bool = False  # The bot was removed from the table's server.
    trouble: Trouble | None = None
    trouble_detail: tuple[str, ...] = ()
    recalls: int = 0  # How often the public message was called back to the bottom.

    touched_at: float = 0
    closed_at: float | None = None
    computer_at: float | None = None
    timer_at: float | None = None

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, player in enumerate(self.players) if player.user_id == user_id), None)

    def log_of(self, deal: int) -> Log:
        return self.deal_logs.setdefault(deal, DealLog()) if deal else self

    def people(self) -> list[Player]:
        return [player for player in self.players if player.present]

    def pass_hosting_from(self, user_id: int) -> None:
        """If this person, who has left, was the host, the first who is still here takes over."""
        if self.host_id == user_id:
            self.host_id = next((player.user_id for player in self.people()), None)

    def member_ids(self) -> set[int]:
        named = [who for player in self.players for who in (player, player.stands_for) if who is not None]
        return {who.user_id for who in named if who.user_id} | set(self.replaced)

    @property
    def in_dm(self) -> bool:
        return self.guild_id == NO_SERVER

    @property
    def alone_with_computers(self) -> bool:
        return self.has_computers and sum(player.user_id is not None or player.erased for player in self.players) == 1

    @property
    def has_computers(self) -> bool:
        return any(player.user_id is None and not player.erased for player in self.players)

    @property
    def has_hints(self) -> bool:
        if self.fixture_id is not None or self.challenge_id is not None:
            return False
        return self.rules.hints is Hints.ALWAYS or (self.rules.hints is Hints.WITH_COMPUTERS and self.has_computers)

    @property
    def tells_news(self) -> bool:
        """Those who have left count too, since the match may end by their leaving."""
        return self.rules.slow and sum(player.user_id is not None or player.erased for player in self.players) > 1

    @property
    def sealed(self) -> bool:
        """Others may still play the same deal, so nothing of it is shown."""
        return self.sealed_until is not None

    @property
    def unattended(self) -> bool:
        """Every person has vanished, so nothing moves until one returns."""
        return self.conceded is None and all(player.control is Control.STAND_IN for player in self.people())
