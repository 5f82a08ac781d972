"""Comparing a file with a league, and storing what is new: all of it or none."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import sha256
from itertools import accumulate, groupby
from pathlib import Path
from zoneinfo import ZoneInfo

from data.database import Database, StorageTrouble, Transaction
from data.league.csv import uploads
from data.league.csv.contents import Contents, contents_of
from data.league.csv.identity import Newcomer
from data.league.csv.lines import Hints
from data.league.csv.problems import Problem
from data.league.csv.sheet import Entry, read_sheet
from data.league.csv.steps import Step, finish_import, keep_steps, write_step
from data.league.leagues import Actor, League, is_importing, require_no_import
from data.league.players import acting_player
from data.league.results import Filed, State
from data.league.snapshot import reading_league
from engine.league.result import PlayerId, Result, Status
from engine.refusal import Refusal

STEP_PLAYERS = 300  # How many rows of a file are written at a time.
MOST_WARNINGS = 10_000


@dataclass(frozen=True, slots=True)
class Choices:
    """What the organiser asks for beyond the new results."""

    correct_conflicts: bool = False
    keep_duplicates: bool = False


@dataclass(frozen=True, slots=True)
class Preview:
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

    preview: Preview
    fingerprint: str
    revision: int
    added: int
    corrected: int
    newcomers: int
    steps: list[bytes]


@dataclass(slots=True)
class Plan:
    """What importing a file would do at this revision of the league. A conflict holds the corrected result."""

    revision: int
    encoding: str
    warnings: list[Problem]
    newcomers: dict[PlayerId, Newcomer]
    new: list[Entry] = field(default_factory=list)
    conflicts: list[Entry] = field(default_factory=list)
    duplicates: list[Entry] = field(default_factory=list)
    unchanged: int = 0
    open_fixtures: set[int] = field(default_factory=set)  # Of the conflicts that are void or unconfirmed.

    def additions(self, choices: Choices) -> list[Entry]:
        return sorted(self.new + (self.duplicates if choices.keep_duplicates else []), key=lambda entry: entry.row)

    def corrections(self, choices: Choices) -> list[Entry]:
        return self.conflicts if choices.correct_conflicts else []

    def arrivals(self, choices: Choices) -> dict[PlayerId, Newcomer]:
        return self._newcomers_in(self.additions(choices) + self.corrections(choices))

    def _newcomers_in(self, entries: list[Entry]) -> dict[PlayerId, Newcomer]:
        sides = [side for entry in entries for side in entry.filed.result.sides]
        used = {player for side in sides for player in side.players + side.plays_for if player < 0}
        return {player: self.newcomers[player] for player in sorted(used, reverse=True)}

    def preview(self, choices: Choices) -> Preview:
        conflicts = [entry.filed.label or "" for entry in self.conflicts]
        duplicates = [entry.filed.label or "" for entry in self.duplicates]
        guests = [newcomer.name for newcomer in self.arrivals(choices).values() if newcomer.user_id is None]
        warnings = self.warnings[:MOST_WARNINGS], len(self.warnings)
        return Preview(self.encoding, len(self.new), self.unchanged, conflicts, duplicates, guests, *warnings)

    def _step(self, corrections: list[Entry], additions: list[Entry]) -> bytes:
        batches = ([entry.filed for entry in entries] for entries in (corrections, additions))
        return Step(self._newcomers_in(corrections + additions), *batches).packed()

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


def _batches(entries: list[Entry]) -> Iterator[list[Entry]]:
    rows = accumulate(len(entry.filed.result.players) for entry in entries)
    for _, batch in groupby(zip(rows, entries, strict=True), lambda pair: pair[0] // STEP_PLAYERS):
        yield [entry for _, entry in batch]


def _points(result: Result, points: int | None) -> int:
    return 0 if result.bye or any(side.has(Status.NOSHOW) for side in result.sides) else points or 0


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
    return result.game, result.played_at // 60, sides, filed.state is State.VOID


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


def compare(content: bytes, league: Contents, hints: Hints, now: int) -> Plan:
    sheet, zone = read_sheet(content, league, hints, now), ZoneInfo(league.zone)
    plan = Plan(league.revision, sheet.encoding, sheet.warnings, sheet.newcomers)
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
            plan.conflicts.append(Entry(entry.row, _corrected(stored, entry.filed)))
            if stored.fixture_id is not None and stored.state is not State.CONFIRMED:
                plan.open_fixtures.add(stored.fixture_id)
    return plan


def plan_import(path: Path, league: League, content: bytes, hints: Hints, now: int) -> Plan:
    """Slow for a large file or league, so the bot runs it in a worker."""
    with reading_league(path, league.id) as connection:
        contents = contents_of(connection, league)
    return compare(content, contents, hints, now)


def prepare_import(path: Path, league: League, content: bytes, hints: Hints, now: int, choices: Choices) -> Prepared:
    return plan_import(path, league, content, hints, now).prepared(choices)


async def accept(tx: Transaction, league: League, actor: Actor, prepared: Prepared) -> None:
    """Once this commits, the import has happened. `finish_import` writes what is left of it."""
    actor.require_organiser()
    await require_no_import(tx, league.id)
    if await tx.value("SELECT revision FROM leagues WHERE id = ?", (league.id,)) != prepared.revision:
        raise Refusal("csv.league_changed")
    who = await acting_player(tx, league.id, actor)
    await keep_steps(tx, league.id, who, actor.at, prepared.newcomers, prepared.steps)
    await write_step(tx, league.id)


async def import_upload(db: Database, league: League, actor: Actor, prepared: Prepared, upload_id: int) -> None:
    async with db.writing() as tx:
        await accept(tx, league, actor, prepared)
        await uploads.drop(tx, upload_id)
    try:
        await finish_import(db, league.id)
    except StorageTrouble as trouble:
        raise Refusal("csv.held_up") from trouble


async def carry_out(tx: Transaction, league: League, actor: Actor, plan: Plan, choices: Choices) -> None:
    """In one long transaction, for when the bot is stopped."""
    await accept(tx, league, actor, plan.prepared(choices))
    while await is_importing(tx, league.id):
        await write_step(tx, league.id)
