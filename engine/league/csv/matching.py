"""Finding the stored result that a result of a file stands for."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from datetime import date, datetime
from zoneinfo import ZoneInfo

from engine.league.csv.contents import Contents
from engine.league.csv.sheet import SheetEntry
from engine.league.filed import Filed, ResultState, Source
from engine.league.result import Attendance, Result

UNDATED = "undated_"  # Begins the id of a result whose file had no day for it.
Key = Callable[[Filed], Hashable]


def _points(result: Result, points: int | None) -> int:
    return 0 if result.bye or any(side.has(Attendance.NOSHOW) for side in result.sides) else points or 0


def content(filed: Filed) -> Hashable:
    """All that an export holds of a result."""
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


def scores(filed: Filed) -> frozenset[tuple[int, int, int]]:
    # A ranked game may have places only, and then they stand for the points.
    result = filed.result
    return frozenset(
        (player, side.place if side.points is None else 0, _points(result, side.points))
        for side in result.sides
        for player in side.players
    )


def _places(filed: Filed) -> Hashable:
    return frozenset((frozenset(side.players), side.place) for side in filed.result.sides)


def _partners(filed: Filed) -> Hashable:
    return frozenset(frozenset(side.players) for side in filed.result.sides)


def says_the_same(stored: Filed, read: Filed) -> bool:
    """A club's sheet may hold less than the league does: no time, no substitutes, or only who won."""
    unscored = not any(side.points for side in read.result.sides)
    voided = read.state is ResultState.VOID and stored.state is not ResultState.VOID
    return _places(stored) == _places(read) and (unscored or scores(stored) == scores(read)) and not voided


def is_undated(filed: Filed) -> bool:
    return (filed.label or "").startswith(UNDATED)


class Matcher:
    """Each stored result is given out once."""

    def __init__(self, league: Contents) -> None:
        self._league, self._zone = league, ZoneInfo(league.zone)
        self._free = league.by_key()
        self._erased = {player.id for player in league.roster.players.values() if player.erased}

    def _day(self, filed: Filed) -> date:
        return datetime.fromtimestamp(filed.result.played_at, self._zone).date()

    def _related(self, stored: Filed, read: Filed) -> bool:
        """Whether a like id is more than two sheets that both count from 1: it may differ in one respect."""
        old, new = stored.result, read.result
        if stored.label is None:  # The id is of our own making.
            return True
        shared = 2 * len(set(old.players) & set(new.players)) >= max(len(old.players), len(new.players))
        if self._day(stored) != self._day(read):
            return old.game == new.game and scores(stored) == scores(read)
        if old.game != new.game:
            return scores(stored) == scores(read)
        points = [sorted(side.points or 0 for side in result.sides) for result in (old, new)]
        erased = not self._erased.isdisjoint(old.players)
        return set(old.players) == set(new.players) or ((shared or erased) and points[0] == points[1])

    def by_id(self, entry: SheetEntry) -> Filed | None:
        key = self._league.key_of(entry.filed.label or "")
        stored = self._free.get(key)
        return self._free.pop(key) if stored and self._related(stored, entry.filed) else None

    def _pair(
        self, entries: Iterable[tuple[int, SheetEntry]], key: Key, among: Callable[[Filed], bool]
    ) -> dict[int, Filed]:
        """Entries and stored results with one key, in their order."""
        entries = list(entries)
        waiting: dict[Hashable, deque[str]] = defaultdict(deque)
        for label, filed in self._free.items() if entries else ():
            if among(filed):
                waiting[key(filed)].append(label)
        wanted = ((index, key(entry.filed)) for index, entry in entries if waiting)
        return {index: self._free.pop(waiting[one].popleft()) for index, one in wanted if waiting.get(one)}

    def by_order(self, entries: dict[int, SheetEntry]) -> dict[int, Filed]:
        """By game, day, players and order that day. Equal results pair first, so that a row put in shifts nothing."""
        found: dict[int, Filed] = {}
        details: list[Key] = [lambda filed: (scores(filed), _places(filed)), _places, _partners, lambda _: None]
        for undated in (False, True):
            for detail in details:

                def key(filed: Filed, detail: Key = detail, undated: bool = undated) -> Hashable:
                    day = None if undated else self._day(filed)
                    return filed.result.game, day, frozenset(filed.result.players), detail(filed)

                left = [pair for pair in entries.items() if pair[0] not in found and pair[1].undated == undated]
                if detail is _places:
                    left = [pair for pair in left if not any(side.points for side in pair[1].filed.result.sides)]
                found |= self._pair(left, key, is_undated if undated else lambda filed: not is_undated(filed))
        return found

    def likely_duplicates(self, entries: dict[int, SheetEntry]) -> set[int]:
        """Those with the game, day, players and points of a stored result that the file otherwise lacks."""
        found = set(self._pair(entries.items(), lambda one: (one.result.game, self._day(one), scores(one)), bool))

        def any_day(filed: Filed) -> Hashable:
            return filed.result.game, scores(filed)

        undated = [pair for pair in entries.items() if pair[0] not in found and pair[1].undated]
        found |= set(self._pair(undated, any_day, lambda filed: filed.source is Source.IMPORT))
        found |= set(self._pair([pair for pair in entries.items() if pair[0] not in found], any_day, is_undated))
        if self._erased:
            # A file still names somebody whom the league has erased, and who now looks like a newcomer.
            def nameless(filed: Filed) -> Hashable:
                known = [(0 if one < 0 or one in self._erased else one, *rest) for one, *rest in scores(filed)]
                return filed.result.game, None if is_undated(filed) else self._day(filed), tuple(sorted(known))

            left = [pair for pair in entries.items() if pair[0] not in found]
            found |= set(self._pair(left, nameless, lambda filed: not self._erased.isdisjoint(filed.result.players)))
        return found
