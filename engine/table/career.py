"""A person's own record: what each match adds, and the totals for a game against one kind of opponent."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.game import Level

PEOPLE, SOLO = "people", "solo"  # Besides the computers' levels, whom a match can be against.
RUN_FOR_NEXT_LEVEL = 3


class Verdict(StrEnum):
    """What a match was to one person."""

    WON = auto()
    LOST = auto()
    PLAYED = auto()  # A draw or a solo game.
    HELPED = auto()  # It was not lost, but the computer made too many of the decisions.


@dataclass(frozen=True, slots=True)
class Entry:
    """One person's part in one match. In a game without deals, `best` is the match's score."""

    verdict: Verdict
    points: int
    best: int | None


@dataclass(frozen=True, slots=True)
class Totals:
    """`streak` counts the wins since the last loss."""

    matches: int = 0
    wins: int = 0
    points: int = 0
    streak: int = 0
    longest_streak: int = 0
    best: int | None = None

    def after(self, entries: Iterable[Entry]) -> "Totals":
        matches, wins, points, best = self.matches, self.wins, self.points, self.best
        streak, longest = self.streak, self.longest_streak
        for entry in entries:
            won = entry.verdict is Verdict.WON
            matches, wins, points = matches + 1, wins + won, points + entry.points
            streak = 0 if entry.verdict is Verdict.LOST else streak + won
            longest = max(longest, streak)
            if entry.best is not None and (best is None or entry.best > best):
                best = entry.best
        return Totals(matches, wins, points, streak, longest, best)


@dataclass(frozen=True, slots=True)
class Career:
    """A person's totals for a game, and the most players that one of those matches had."""

    game: str
    against: str
    players: int
    totals: Totals


def next_level(level: Level, totals: Totals) -> Level | None:
    """The level to offer after a run of wins at this one."""
    harder = list(Level)[list(Level).index(level) + 1 :]
    return harder[0] if harder and totals.streak >= RUN_FOR_NEXT_LEVEL else None
