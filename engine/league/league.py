"""A league, and who is acting on one."""

from collections.abc import Iterator
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from engine.league.names import name_key
from engine.refusal import Refusal
from engine.time_zones import zone_label

LONGEST_NAME = 64
LONGEST_TEXT = 300


@dataclass(frozen=True, slots=True)
class League:
    """A server's default league has the empty name."""

    id: int
    guild_id: int
    name: str
    zone: str
    organiser_role_id: int | None
    channel_id: int | None

    @property
    def timezone(self) -> ZoneInfo:
        return ZoneInfo(self.zone)

    @property
    def organiser_roles(self) -> tuple[int, ...]:
        return () if self.organiser_role_id is None else (self.organiser_role_id,)

    def require_named(self) -> None:
        if not self.name:
            raise Refusal("league.default_stays")


@dataclass(frozen=True, slots=True)
class Actor:
    """Who makes a change, and when. The bot itself has no `user_id`."""

    user_id: int | None
    name: str
    at: int
    organiser: bool = False

    def require_organiser(self) -> None:
        if not self.organiser:
            raise Refusal("league.organisers_only")


def the_bot(at: int) -> Actor:
    return Actor(None, "", at, organiser=True)


def checked_name(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise Refusal("league.too_long", most=LONGEST_NAME)
    if not name_key(name):
        raise Refusal("league.no_name")
    return " ".join(name.split())


def checked_text(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refusal("league.too_long", most=LONGEST_TEXT)
    return text.strip()


MOST_LEAGUES = 24


def changed_settings(old: League, new: League) -> Iterator[tuple[str, str, str]]:
    """Each setting that differs, with its old and new values as the history gives them."""
    for setting in ("name", "zone", "organiser_role_id", "channel_id"):
        before, after = (str(getattr(one, setting) or "") for one in (old, new))
        if setting == "zone":
            before, after = zone_label(before), zone_label(after)
        if before != after:
            yield setting, before, after
