"""Comparing a file with a league, to find what an import would add and correct."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from hashlib import sha256
from itertools import accumulate, count, groupby
from operator import attrgetter
from zoneinfo import ZoneInfo

import msgspec

from engine.league.csv.contents import Contents
from engine.league.csv.identity import Newcomer
from engine.league.csv.lines import ImportHints
from engine.league.csv.matching import UNDATED, Matcher, content, says_the_same
from engine.league.csv.problems import Problem
from engine.league.csv.sheet import SheetEntry, read_sheet
from engine.league.filed import Filed, ResultState
from engine.league.names import name_key
from engine.league.result import PlayerId
from engine.league.season import Season, season_of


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
_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Choices:
    """What the organiser asks for beyond the new results."""

    correct_conflicts: bool = False
    keep_duplicates: bool = False


@dataclass(frozen=True, slots=True)
class ShownResult:
    """A result as it was read: its sides in order, each with its place, names and points."""

    row: int
    game: str
    day: date | None
    sides: list[tuple[int, list[str], int | None]]


@dataclass(frozen=True, slots=True)
class ImportPreview:
    """A plan in brief. Conflicts and duplicates go by their ids, or else rows. Only the first `warnings` are listed."""

    encoding: str
    new: int
    unchanged: int
    conflicts: list[str | int]
    duplicates: list[str | int]
    guests: list[str]
    warnings: list[Problem]
    warning_count: int
    first: list[ShownResult]
    worksheets: list[str]
    outside_seasons: int
    undated: int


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
    first: list[ShownResult] = field(default_factory=list)
    worksheets: list[str] = field(default_factory=list)
    seasons: list[Season] = field(default_factory=list)
    answers: Mapping[str, str] = field(default_factory=dict)
    named: dict[int, str] = field(default_factory=dict)  # The ids that the file itself gives, by position.

    def additions(self, choices: Choices) -> list[SheetEntry]:
        return sorted(self.new + (self.duplicates if choices.keep_duplicates else []), key=attrgetter("position"))

    def corrections(self, choices: Choices) -> list[SheetEntry]:
        return self.conflicts if choices.correct_conflicts else []

    def arrivals(self, choices: Choices) -> dict[PlayerId, Newcomer]:
        return self._newcomers_in(self.additions(choices) + self.corrections(choices))

    def _newcomers_in(self, entries: list[SheetEntry]) -> dict[PlayerId, Newcomer]:
        sides = [side for entry in entries for side in entry.filed.result.sides]
        used = {player for side in sides for player in side.players + side.plays_for if player < 0}
        return {player: self.newcomers[player] for player in sorted(used, reverse=True)}

    def preview(self, choices: Choices) -> ImportPreview:
        added = self.additions(choices)
        results = [entry.filed.result for entry in added + self.corrections(choices)]
        return ImportPreview(
            self.encoding,
            len(self.new),
            self.unchanged,
            [self.named.get(entry.position, entry.row) for entry in self.conflicts],
            [self.named.get(entry.position, entry.row) for entry in self.duplicates],
            [newcomer.name for newcomer in self.arrivals(choices).values() if newcomer.user_id is None],
            self.warnings[:MOST_WARNINGS],
            len(self.warnings),
            self.first,
            self.worksheets,
            sum(season_of(result, self.seasons) is None for result in results) if self.seasons else 0,
            sum(entry.undated for entry in added),
        )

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
        return sha256(repr((rows, self.newcomers, *sorted(self.answers.items()))).encode()).hexdigest()[:12]


def _batches(entries: list[SheetEntry]) -> Iterator[list[SheetEntry]]:
    rows = accumulate(len(entry.filed.result.players) for entry in entries)
    for _, batch in groupby(zip(rows, entries, strict=True), lambda pair: pair[0] // STEP_PLAYERS):
        yield [entry for _, entry in batch]


def _corrected(stored: Filed, read: Filed, *, by_id: bool) -> Filed:
    """The file's version, with what no file holds carried over. Without an id it keeps its time and its own id."""
    before = {one.player: one for side in stored.result.sides for one in side.members}
    sides = tuple(
        replace(side, members=tuple(replace(before.get(one.player, one), status=one.status) for one in side.members))
        for side in read.result.sides
    )
    same_minute = stored.result.played_at // 60 == read.result.played_at // 60
    played_at = (stored if same_minute or not by_id else read).result.played_at
    result = replace(stored.result, game=read.result.game, played_at=played_at, sides=sides, bye=read.result.bye)
    state = ResultState.VOID if stored.state is ResultState.VOID and not by_id else read.state
    label = read.label if by_id else stored.label
    return replace(stored, result=result, state=state, label=label, note=read.note or stored.note)


def _shown(entry: SheetEntry, names: Mapping[PlayerId, str], zone: ZoneInfo) -> ShownResult:
    result = entry.filed.result
    sides = [(side.place, [names[player] for player in side.players], side.points) for side in result.sides]
    day = None if entry.undated else datetime.fromtimestamp(result.played_at, zone).date()
    return ShownResult(entry.row, result.game, day, sorted(sides, key=lambda side: side[0]))


def compare(file: bytes, league: Contents, hints: ImportHints, now: int) -> ImportPlan:
    sheet, matcher = read_sheet(file, league, hints, now), Matcher(league)
    entries = {entry.position: entry for entry in sheet.entries}
    plan = ImportPlan(
        league.revision,
        sheet.encoding,
        sheet.warnings,
        sheet.newcomers,
        first=[_shown(entry, sheet.names, ZoneInfo(league.zone)) for entry in sheet.entries[:_SHOWN]],
        worksheets=list(dict.fromkeys(entry.worksheet for entry in sheet.entries if entry.worksheet)),
        seasons=league.seasons,
        answers=hints.answers,
        named={index: entry.filed.label for index, entry in entries.items() if entry.filed.label},
    )
    taken = set(map(name_key, league.results))
    by_id = {index: stored for index in plan.named if (stored := matcher.by_id(entries[index]))}
    clashing = {index for index, label in plan.named.items() if index not in by_id and league.key_of(label) in taken}
    by_order = matcher.by_order({one: entries[one] for one in entries if one in clashing or one not in plan.named})
    found = by_id | by_order
    duplicates = matcher.likely_duplicates({index: entries[index] for index in entries if index not in found})
    taken |= set(map(name_key, plan.named.values()))
    undated_ids = (label for number in count(1) if (label := f"{UNDATED}{number}") not in taken)
    for index, entry in entries.items():
        if (stored := found.get(index)) is None:
            if index in clashing:
                plan.warnings.append(Problem("csv.id_taken", {"value": plan.named[index]}, entry.row))
            if index in clashing or index not in plan.named:
                entry = replace(entry, filed=replace(entry.filed, label=next(undated_ids) if entry.undated else None))
            (plan.duplicates if index in duplicates else plan.new).append(entry)
        elif content(stored) == content(entry.filed) if index in by_id else says_the_same(stored, entry.filed):
            plan.unchanged += 1
        else:
            plan.conflicts.append(replace(entry, filed=_corrected(stored, entry.filed, by_id=index in by_id)))
            if stored.fixture_id is not None and stored.state is not ResultState.CONFIRMED:
                plan.open_fixtures.add(stored.fixture_id)
    return plan
