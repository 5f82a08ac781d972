"""Comparing a file with a league, to find what an import would add and correct."""

import zlib
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import sha256
from itertools import accumulate, groupby
from zoneinfo import ZoneInfo

import msgspec

from engine.league.csv.contents import Contents
from engine.league.csv.identity import Newcomer
from engine.league.csv.lines import ImportHints
from engine.league.csv.problems import Problem
from engine.league.csv.sheet import SheetEntry, read_sheet
from engine.league.filed import Filed, ResultState
from engine.league.result import Attendance, PlayerId, Result


@dataclass(frozen=True, slots=True)
class ImportStep:
    """`newcomers` are those that its results name, by their ids below zero."""

    newcomers: dict[PlayerId, Newcomer]
    corrections: list[Filed]
    additions: list[Filed]

    def packed(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self))


STEP_PLAYERS = 300  # How many rows of a file are written at a time.
MOST_WARNINGS = 10_000


@dataclass(frozen=True, slots=True)
class Choices:
    """What the organiser asks for beyond the new results."""

    correct_conflicts: bool = False
    keep_duplicates: bool = False


@dataclass(frozen=True, slots=True)
class ImportPreview:
    """A plan in brief. Conflicts and duplicates go by their ids. Only the first `warnings` are listed."""

    encoding: str
    new: int
    unchanged: int
    conflicts: list[str]
    duplicates: list[str]
    guests: list[str]
    warnings: list[Problem]
    warning_count: int


@dataclass(frozen=True, slots=True)
class Prepared:
    """A plan ready to be stored. It is packed, since unpacking a whole one from a worker would stall the bot."""

    preview: ImportPreview
    fingerprint: str
    revision: int
    added: int
    corrected: int
    newcomers: int
    steps: list[bytes]


@dataclass(slots=True)
class ImportPlan:
    """What importing a file would do at this revision of the league. A conflict holds the corrected result."""

    revision: int
    encoding: str
    warnings: list[Problem]
    newcomers: dict[PlayerId, Newcomer]
    new: list[SheetEntry] = field(default_factory=list)
    conflicts: list[SheetEntry] = field(default_factory=list)
    duplicates: list[SheetEntry] = field(default_factory=list)
    unchanged: int = 0
    open_fixtures: set[int] = field(default_factory=set)  # Of the conflicts that are void or unconfirmed.

    def additions(self, choices: Choices) -> list[SheetEntry]:
        return sorted(self.new + (self.duplicates if choices.keep_duplicates else []), key=lambda entry: entry.row)

    def corrections(self, choices: Choices) -> list[SheetEntry]:
        return self.conflicts if choices.correct_conflicts else []

    def arrivals(self, choices: Choices) -> dict[PlayerId, Newcomer]:
        return self._newcomers_in(self.additions(choices) + self.corrections(choices))

    def _newcomers_in(self, entries: list[SheetEntry]) -> dict[PlayerId, Newcomer]:
        sides = [side for entry in entries for side in entry.filed.result.sides]
        used = {player for side in sides for player in side.players + side.plays_for if player < 0}
        return {player: self.newcomers[player] for player in sorted(used, reverse=True)}

    def preview(self, choices: Choices) -> ImportPreview:
        conflicts = [entry.filed.label or "" for entry in self.conflicts]
        duplicates = [entry.filed.label or "" for entry in self.duplicates]
        guests = [newcomer.name for newcomer in self.arrivals(choices).values() if newcomer.user_id is None]
        warnings = self.warnings[:MOST_WARNINGS], len(self.warnings)
        return ImportPreview(self.encoding, len(self.new), self.unchanged, conflicts, duplicates, guests, *warnings)

    def _step(self, corrections: list[SheetEntry], additions: list[SheetEntry]) -> bytes:
        batches = ([entry.filed for entry in entries] for entries in (corrections, additions))
        return ImportStep(self._newcomers_in(corrections + additions), *batches).packed()

    def prepared(self, choices: Choices) -> Prepared:
        corrections, additions = self.corrections(choices), self.additions(choices)
        # A fixture takes one result, so only these can be refused. The first step is written as the import is approved.
        first = [entry for entry in corrections if entry.filed.fixture_id in self.open_fixtures]
        rest = [entry for entry in corrections if entry.filed.fixture_id not in self.open_fixtures]
        steps = [self._step(first, [])] if first else []
        steps += [self._step(batch, []) for batch in _batches(rest)]
        steps += [self._step([], batch) for batch in _batches(additions)]
        counts = len(additions), len(corrections), len(self.newcomers)
        return Prepared(self.preview(choices), self.fingerprint, self.revision, *counts, steps)

    @property
    def fingerprint(self) -> str:
        """Tells whether a later plan for the same file is still the one that was shown."""
        rows = [[entry.row for entry in entries] for entries in (self.new, self.conflicts, self.duplicates)]
        return sha256(repr((rows, self.newcomers)).encode()).hexdigest()[:12]


def _batches(entries: list[SheetEntry]) -> Iterator[list[SheetEntry]]:
    rows = accumulate(len(entry.filed.result.players) for entry in entries)
    for _, batch in groupby(zip(rows, entries, strict=True), lambda pair: pair[0] // STEP_PLAYERS):
        yield [entry for _, entry in batch]


def _points(result: Result, points: int | None) -> int:
    return 0 if result.bye or any(side.has(Attendance.NOSHOW) for side in result.sides) else points or 0


def _content(filed: Filed) -> Hashable:
    result = filed.result
    sides = frozenset(
        (
            frozenset((one.player, one.status) for one in side.members),
            side.entrant,
            _points(result, side.points),
            side.place,
        )
        for side in result.sides
    )
    return result.game, result.played_at // 60, sides, filed.state is ResultState.VOID


def _likeness(result: Result, zone: ZoneInfo) -> Hashable:
    # A ranked game may have places only, and then they stand for the points.
    scores = frozenset(
        (player, side.place if side.points is None else 0, _points(result, side.points))
        for side in result.sides
        for player in side.players
    )
    return result.game, datetime.fromtimestamp(result.played_at, zone).date(), scores


def _corrected(stored: Filed, read: Filed) -> Filed:
    """The file's version, with what no file holds carried over."""
    before = {one.player: one for side in stored.result.sides for one in side.members}
    sides = tuple(
        replace(side, members=tuple(replace(before.get(one.player, one), status=one.status) for one in side.members))
        for side in read.result.sides
    )
    same_minute = stored.result.played_at // 60 == read.result.played_at // 60
    played_at = (stored if same_minute else read).result.played_at
    result = replace(stored.result, game=read.result.game, played_at=played_at, sides=sides, bye=read.result.bye)
    return replace(stored, result=result, state=read.state, label=read.label, note=read.note or stored.note)


def compare(content: bytes, league: Contents, hints: ImportHints, now: int) -> ImportPlan:
    sheet, zone = read_sheet(content, league, hints, now), ZoneInfo(league.zone)
    plan = ImportPlan(league.revision, sheet.encoding, sheet.warnings, sheet.newcomers)
    known = league.by_key()
    pairs = [(entry, known.pop(league.key_of(entry.filed.label or ""), None)) for entry in sheet.entries]
    absent = Counter(_likeness(filed.result, zone) for filed in known.values())
    for entry, stored in pairs:
        if stored is None:
            likeness = _likeness(entry.filed.result, zone)
            (plan.duplicates if absent[likeness] > 0 else plan.new).append(entry)
            absent[likeness] -= 1
        elif _content(stored) == _content(entry.filed):
            plan.unchanged += 1
        else:
            plan.conflicts.append(SheetEntry(entry.row, _corrected(stored, entry.filed)))
            if stored.fixture_id is not None and stored.state is not ResultState.CONFIRMED:
                plan.open_fixtures.add(stored.fixture_id)
    return plan
