"""Who has disputed what. It is read from the trail, which no edit can change."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from data.database import Reader
from data.league.audit import Line, line_from
from engine.league.result import PlayerId, Result

SAME_EVENING = 12 * 3600
DISPUTED, UNDISPUTED = "disputed", "undisputed"
_UPHOLDING = ("void", "correct", "drop_proposal", "withdraw")
_OVERRULING = ("confirm", "restore")


@dataclass(frozen=True, slots=True)
class Objection:
    """One person's dispute, and the result as it was then. It is `upheld` if an organiser threw that result out."""

    player: PlayerId
    result: Result
    reason: str
    upheld: bool = False

    def bears_on(self, result: Result, merges: Mapping[PlayerId, PlayerId]) -> bool:
        """Whether this could be the disputed match again, with other points."""
        ours, theirs = _scores(self.result, merges), _scores(result, merges)
        return not self.upheld and ours.keys() == theirs.keys() and self._near(result)

    def repeated_by(self, result: Result, merges: Mapping[PlayerId, PlayerId]) -> bool:
        """Whether this claims the disputed points again: at another time, or with a player changed or left out."""
        ours, theirs = _scores(self.result, merges), _scores(result, merges)
        if ours == theirs:
            return not self.upheld or self._near(result)
        both = ours.keys() & theirs.keys()
        same = len(both) > 1 and all(ours[player] == theirs[player] for player in both)
        return same and not self.upheld and self._near(result)

    def _near(self, result: Result) -> bool:
        return result.number == self.result.number or abs(result.played_at - self.result.played_at) <= SAME_EVENING


def _scores(result: Result, merges: Mapping[PlayerId, PlayerId]) -> dict[PlayerId, tuple[int | None, int]]:
    return {player: (side.points, side.place) for side in result.merged(merges).sides for player in side.players}


def _after(objections: list[Objection], line: Line) -> list[Objection]:
    if line.action == DISPUTED and line.actor is not None and isinstance(line.after, Result):
        return [*objections, Objection(line.actor, line.after, line.reason)]
    if line.action == UNDISPUTED:
        return [one for one in objections if one.upheld or one.player != line.actor]
    if line.action in _UPHOLDING + _OVERRULING:
        counting = None if line.action in ("void", "withdraw") else line.after
        left = [one for one in objections if one.result != counting and (one.upheld or line.action in _UPHOLDING)]
        return [replace(one, upheld=True) for one in left]
    return objections


def _objections_in(lines: Iterable[Line]) -> list[Objection]:
    by_result: dict[int | None, list[Objection]] = {}
    for line in lines:
        by_result[line.number] = _after(by_result.get(line.number, []), line)
    return [objection for objections in by_result.values() for objection in objections]


async def _objections(db: Reader, league_id: int, numbers: str, *parameters: object) -> list[Objection]:
    sql = f"SELECT * FROM league_audit INDEXED BY league_audit_result WHERE league_id = ?1 AND number IN ({numbers})"
    return _objections_in(map(line_from, await db.rows(f"{sql} ORDER BY id", (league_id, *parameters))))


async def objections_to(db: Reader, league_id: int, number: int) -> list[Objection]:
    """Those that still stand against a result or its proposed correction, oldest first."""
    return [one for one in await _objections(db, league_id, "?2", number) if not one.upheld]


async def objections_around(db: Reader, league_id: int, result: Result) -> list[Objection]:
    """Those in the result's game that it may be a way round."""
    numbers = """
        SELECT number FROM league_audit AS line INDEXED BY league_audit_disputes
        WHERE league_id = ?1 AND action = 'disputed' AND after ->> 'game' = ?2 AND (
            number = ?3 OR abs(after ->> 'played_at' - ?4) <= ?5
            OR (SELECT state FROM league_results WHERE league_id = ?1 AND number = line.number) = 'disputed'
            OR (SELECT state FROM league_proposals WHERE league_id = ?1 AND number = line.number) = 'disputed'
        )
    """
    return await _objections(db, league_id, numbers, result.game, result.number, result.played_at, SAME_EVENING)
