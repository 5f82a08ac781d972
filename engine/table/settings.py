"""What a person has chosen for all their tables, and what a server has for its own."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from engine.table.table import TableOptions

USUAL_NIGHT = (23, 8)


@dataclass(frozen=True, slots=True)
class PersonalSettings:
    """One person's settings, on every server."""

    language: str | None = None
    by_dm: bool = True
    dms_closed: bool = False
    auto_pass: bool = False
    remind_hours: int = 0
    time_zone: str = "UTC"
    quiet_hours: tuple[int, int] | None = None
    zone_checked: bool = False  # Whether `time_zone` came from `read_zone`, or its owner has been asked about it.
    zone_asked: bool = False  # On joining a slow table.
    night_hours: tuple[int, int] | None = None  # For slow tables alone, if they have set no quiet hours.
    away_until: int | None = None  # In Unix seconds.
    pictures: bool = True  # Otherwise their panels and replays are in words.

    @property
    def own_zone(self) -> str | None:
        """None if they have never given one."""
        return self.time_zone if self.zone_checked or self.time_zone != "UTC" else None

    def quiet_until(self, moment: datetime) -> datetime | None:
        """When the quiet hours that `moment` falls in end, or None if it falls outside them."""
        return self._end_of(self.quiet_hours, moment)

    def night_until(self, moment: datetime) -> datetime | None:
        """The same for a slow table."""
        return self._end_of(self.quiet_hours or self.night_hours, moment)

    def _end_of(self, hours: tuple[int, int] | None, moment: datetime) -> datetime | None:
        if hours is None:
            return None
        start, end = hours
        local = moment.astimezone(ZoneInfo(self.time_zone))
        if (local.hour - start) % 24 >= (end - start) % 24:
            return None
        day = local.date() + timedelta(days=local.hour >= end)
        return datetime.combine(day, time(end, fold=local.fold), local.tzinfo).astimezone(UTC)


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """What a server's moderators have set. `rules` is keyed by the command that opens the table."""

    language: str | None = None
    channels: tuple[int, ...] = ()
    turn_seconds: int | None = None
    lobby_minutes: int = 30
    timeouts_allowed: int = 2
    talk: bool = True
    rules: dict[str, TableOptions] = field(default_factory=dict)
