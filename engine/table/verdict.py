"""What a league says of a table: whether its match counts there, and if not, why."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.events import Seat
from engine.options import Setup


class LeftOut(StrEnum):
    """Why a league does not count a match that is no friendly by the table's own doing."""

    OPTIONS = auto()
    FIXTURES_ONLY = auto()
    NOT_JOINED = auto()
    FIXTURE_SETTLED = auto()
    SEATED_TWICE = auto()
    UNSCORED = auto()
    ALONE = auto()
    VOID = auto()


@dataclass(frozen=True, slots=True)
class Ruling:
    """It holds no name, so that it can be stored. `changed` are the options that differ from the season's `setup`."""

    left_out: LeftOut | None = None
    setup: Setup | None = None
    changed: tuple[str, ...] = ()
    outsiders: tuple[Seat, ...] = ()  # Those who have not joined a named league.


@dataclass(frozen=True, slots=True)
class Verdict:
    """The server's own league has no name. `season` is None outside every season, and empty if there are none."""

    league_id: int
    league: str
    season: str | None
    ruling: Ruling

    @property
    def counts(self) -> bool:
        return self.ruling.left_out is None

    @property
    def on_season_options(self) -> bool:
        return self.ruling.setup is not None and not self.ruling.changed
