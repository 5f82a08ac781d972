"""Comparing a file with a league, and storing what is new: all of it or none."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from zoneinfo import ZoneInfo

from data.database import Transaction
from data.league import players
from data.league.audit import Source
from data.league.csv.contents import Contents, contents_of
from data.league.csv.identity import Newcomer
from data.league.csv.lines import Hints
from data.league.csv.problems import Problem
from data.league.csv.sheet import Entry, read_sheet
from data.league.leagues import Actor, League
from data.league.results import Filed, State, add_results, change_result
from data.league.snapshot import reading
from engine.league.names import name_key
from engine.league.result import PlayerId, Result, Status
from engine.refusal import Refusal

_DAY = 86400


@dataclass(frozen=True, slots=True)
class Choices:
    """What the organiser asks for beyond the new results."""

    correct_conflicts: bool = False
    keep_duplicates: bool = False


@dataclass(frozen=True, slots=True)
class Preview:
    """A plan in brief. Conflicts and duplicates go by their ids."""

    encoding: str
    new: int
    unchanged: int
    conflicts: list[str]
    duplicates: list[str]
    guests: list[str]
    warnings: list[Problem]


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

    def additions(self, choices: Choices) -> list[Entry]:
        return sorted(self.new + (self.duplicates if choices.keep_duplicates else []), key=lambda entry: entry.row)

    def corrections(self, choices: Choices) -> list[Entry]:
        return self.conflicts if choices.correct_conflicts else []

    def arrivals(self, choices: Choices) -> dict[PlayerId, Newcomer]:
        results = [entry.filed.result for entry in self.additions(choices) + self.corrections(choices)]
        used = {player for result in results for side in result.sides for player in side.players + side.plays_for}
        return {player: newcomer for player, newcomer in self.newcomers.items() if player in used}

    def preview(self, choices: Choices) -> Preview:
        conflicts = [entry.filed.label or "" for entry in self.conflicts]
        duplicates = [entry.filed.label or "" for entry in self.duplicates]
        guests = [newcomer.name for newcomer in self.arrivals(choices).values() if newcomer.user_id is None]
        return Preview(self.encoding, len(self.new), self.unchanged, conflicts, duplicates, guests, self.warnings)

    @property
    def fingerprint(self) -> str:
        """Tells whether a later plan for the same file is still the one that was shown."""
        rows = [[entry.row for entry in entries] for entries in (self.new, self.conflicts, self.duplicates)]
        return sha256(repr((rows, self.newcomers)).encode()).hexdigest()[:12]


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
    tallies = {one.player: one.tallies for side in stored.result.sides for one in side.members}
    sides = tuple(
        replace(side, members=tuple(replace(one, tallies=tallies.get(one.player, ())) for one in side.members))
        for side in read.result.sides
    )
    same_minute = stored.result.played_at // 60 == read.result.played_at // 60
    played_at = (stored if same_minute else read).result.played_at
    result = replace(stored.result, game=read.result.game, played_at=played_at, sides=sides, bye=read.result.bye)
    return replace(stored, result=result, state=read.state, label=read.label, note=read.note or stored.note)


def compare(content: bytes, league: Contents, hints: Hints, now: int) -> Plan:
    sheet, zone = read_sheet(content, league, hints), ZoneInfo(league.zone)
    plan = Plan(league.revision, sheet.encoding, sheet.warnings, sheet.newcomers)
    known = {name_key(label): filed for label, filed in league.results.items()}
    pairs = [(entry, known.pop(name_key(entry.filed.label or ""), None)) for entry in sheet.entries]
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
    if ahead := [entry for entry in plan.new + plan.conflicts if entry.filed.result.played_at > now + _DAY]:
        plan.warnings.insert(0, Problem("csv.future", {"count": len(ahead)}, ahead[0].row))
    return plan


def plan_import(path: Path, league: League, content: bytes, hints: Hints, now: int) -> Plan:
    """Slow for a large file or league, so the bot runs it in a worker."""
    with reading(path) as connection:
        contents = contents_of(connection, league)
    return compare(content, contents, hints, now)


async def carry_out(tx: Transaction, league: League, actor: Actor, plan: Plan, choices: Choices) -> None:
    actor.require_organiser()
    if await tx.value("SELECT revision FROM leagues WHERE id = ?", (league.id,)) != plan.revision:
        raise Refusal("csv.league_changed")
    ids = {}
    for player, newcomer in plan.arrivals(choices).items():
        if newcomer.user_id is None:
            ids[player] = await players.add_guest(tx, league.id, newcomer.name)
        else:
            ids[player] = await players.member(tx, league.id, newcomer.user_id, newcomer.name, rename=False)

    def stored(entry: Entry) -> Filed:
        return replace(entry.filed, result=entry.filed.result.merged(ids))

    for entry in plan.corrections(choices):
        await change_result(tx, league.id, actor, stored(entry), "correct", source=Source.IMPORT)
    if additions := plan.additions(choices):
        await add_results(tx, league.id, actor, [stored(entry) for entry in additions])
