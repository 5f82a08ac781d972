"""Disputes, and which of them still stand after the changes in a result's history."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from engine.league.audit import AuditLine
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


def _after(objections: list[Objection], line: AuditLine) -> list[Objection]:
    if line.action == DISPUTED and line.actor is not None and isinstance(line.after, Result):
        return [*objections, Objection(line.actor, line.after, line.reason)]
    if line.action == UNDISPUTED:
        return [one for one in objections if one.upheld or one.player != line.actor]
    if line.action in _UPHOLDING + _OVERRULING:
        counting = None if line.action in ("void", "withdraw") else line.after
        left = [one for one in objections if one.result != counting and (one.upheld or line.action in _UPHOLDING)]
        return [replace(one, upheld=True) for one in left]
    return objections


def objections_in(lines: Iterable[AuditLine]) -> list[Objection]:
    by_result: dict[int | None, list[Objection]] = {}
    for line in lines:
        by_result[line.number] = _after(by_result.get(line.number, []), line)
    return [objection for objections in by_result.values() for objection in objections]
