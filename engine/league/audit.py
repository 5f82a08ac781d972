"""A line of a league's history, which says who changed what."""

from contextlib import suppress
from dataclasses import dataclass

import msgspec

from engine.league.filed import Source
from engine.league.result import PlayerId, Result
from engine.league.season import SeasonRules

# A result; the players of a merge or claim, the one merged first; or a setting in words that need no translation.
Subject = Result | tuple[PlayerId, ...] | str | None


@dataclass(frozen=True, slots=True)
class Competition:
    """A game in a season, with its rules or its draw's format. As a subject it is text, worded when it is read."""

    season: str
    game: str
    rules: SeasonRules | None = None
    format: str = ""

    def as_subject(self) -> str:
        return msgspec.json.encode(self).decode()


def competition_in(action: str, subject: Subject) -> Competition | None:
    if isinstance(subject, str) and (action == "rules" or action.startswith("draw_")):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(subject, type=Competition)
    return None


@dataclass(frozen=True, slots=True)
class AuditLine:
    """One change. Its words are `league.action.<action>`. `played` says that the actor played in the result."""

    id: int
    at: int
    actor: PlayerId | None
    action: str
    source: Source
    number: int | None
    before: Subject
    after: Subject
    played: bool
    reason: str
