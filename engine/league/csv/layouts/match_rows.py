"""One row for each match, with columns for the players and the points of each side."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise

from engine.game import AnyGame
from engine.league.csv.grid import NOTHING, CsvRow
from engine.league.csv.hints import PARTNERS, SCORES
from engine.league.csv.layouts.cells import is_away, is_numeric, is_pair, is_total, names_in, number
from engine.league.csv.layouts.headings import COMPASS, LAST, LOSER, WINNER, SideHeading, side_heading
from engine.league.csv.layouts.source import Source
from engine.league.csv.layouts.winners import LOST, WON, finish, in_teams, take_as_first_sides
from engine.league.csv.pages import PageRow
from engine.league.csv.problems import BadFile, Question

_OTHER_SIDE = ("opponent", "them", "they")
_TWO_SCORES = re.compile(r"([-−]?\d[\d,.]*) ?(?:[-–—:/]|vs?\.?|대) ?([-−]?\d[\d,.]*)")


@dataclass(frozen=True, slots=True)
class SideColumns:
    """`rank` is the place that the heading itself gives, as "2nd" does."""

    label: str
    names: list[int]
    team_name: int | None = None
    points: int | None = None
    place: int | None = None
    rank: str = ""


def _parsed(source: Source) -> dict[int, SideHeading]:
    """A blank heading continues the one before it, as under a merged cell."""
    parsed: dict[int, SideHeading] = {}
    for column in source.spare:
        if source.headings[column]:
            parsed[column] = side_heading(source.headings[column])
        elif (before := parsed.get(column - 1)) and source.sample(column):
            numeric = source.mostly(column, is_numeric)
            parsed[column] = SideHeading(frozenset(["points"]), before.side) if numeric else before
    return parsed


def _scores(source: Source, kind: str) -> dict[int, tuple[str, ...]]:
    """The columns of points or of places, with the side that each names."""
    parsed = _parsed(source)
    found = {one: heading.label for one, heading in parsed.items() if kind in heading.kinds}
    if kind == "place":
        return {one: label for one, label in found.items() if source.mostly(one, is_numeric)}
    # Numbers under a side's bare name are its points, if no heading says "score".
    sides = {heading.side for one, heading in parsed.items() if not source.mostly(one, is_numeric)}
    bare = {one: it.label for one, it in parsed.items() if it.label in sides and source.mostly(one, is_numeric)}
    bare = {one: label for one, label in bare.items() if "place" not in parsed[one].kinds}
    return found if len(found) > 1 or len(bare) < 2 else bare


def side_columns(source: Source) -> list[SideColumns]:
    """The columns that hold players' names, by side."""
    parsed, labels = _parsed(source), set(_scores(source, "points").values())
    text = {
        column: heading
        for column, heading in parsed.items()
        if "points" not in heading.kinds and not source.mostly(column, is_numeric)
    }
    families = Counter(heading.side for heading in text.values() if heading.numbered)
    by_side: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for column, heading in text.items():
        side = heading.side
        if side and side[0] in COMPASS and (COMPASS[side[0]],) in labels:
            by_side[COMPASS[side[0]],].append(column)
        elif heading.of_names or (side and side in labels) or families[side] > 1:
            by_side[side].append(column)
    if 1 < len(by_side.get((), ())) != len(by_side.get(("opponent",), ())):  # "Player, Score, Player, Score"
        by_side |= {(str(count),): [column] for count, column in enumerate(by_side.pop(()), 1)}
    others = [side for side in by_side if side not in ((WINNER,), (LOSER,))]
    ordinal = bool(others) and all("ordinal" in text[by_side[side][0]].kinds for side in others)
    if ordinal and (WINNER,) in by_side and ("1",) not in by_side:
        by_side["1",] = by_side.pop((WINNER,))
    elif len(others) > 1 or (LOSER,) not in by_side:
        by_side = {side: by_side[side] for side in others}
    sides = []
    for side, columns in sorted(by_side.items(), key=lambda pair: pair[1]):
        players = [one for one in columns if text[one].numbered or "player" in text[one].kinds]
        rest = [one for one in columns if one not in players]
        named = len(players) > 1 and len(rest) == 1
        rank = side[0] if ordinal and side and (side[0].isdecimal() or side[0] == LAST) else ""
        sides.append(SideColumns(" ".join(side), players if named else columns, rest[0] if named else None, rank=rank))
    return sides


def team_columns(source: Source, sides: list[SideColumns]) -> list[int]:
    """Where a row has one team and one score: "Team, Score" with "Ann & Bob", or "Player, Partner, Score"."""
    names = [column for side in sides for column in side.names]
    points = source.places.get("points", ())
    if len(_scores(source, "points")) != 1 or len(points) != 1 or not source.mostly(points[0], is_numeric):
        return []
    if len(names) == 1:
        return names if "player" not in source.columns and source.mostly(names[0], is_pair) else []
    if len(names) > 2 and source.columns.get("side") in names:
        names.remove(source.columns["side"])
    if len(names) != 2 or any(side_heading(source.headings[one]).kinds - {"team"} != {"player"} for one in names):
        return []
    pairs = [(row[names[0]], row[names[1]]) for row in source.rows if row[names[1]]]
    own_rows = sorted(pairs) == sorted(pair[::-1] for pair in pairs)  # Each partner has one as well.
    return [] if own_rows or "winner" in source.columns else names


def _paired(source: Source, sides: list[SideColumns], scores: list[int]) -> list[SideColumns]:
    """Four players as two sides. Points that stand between them show who belongs together."""
    names = [side.names[0] for side in sides]
    doubt = source.problem("csv.ask.partners", source.header.number)
    between = any(names[1] < score < names[2] for score in scores)
    if between or source.ask(Question("partners", PARTNERS), doubt) == "adjacent":
        return [SideColumns("1", names[:2]), SideColumns("2", names[2:])]
    return [SideColumns("1", names[::2]), SideColumns("2", names[1::2])]


def _matched(source: Source, sides: list[SideColumns], scores: dict[int, tuple[str, ...]]) -> list[int | None]:
    """Each side's column among `scores`: by label, or else in order."""
    by_label = defaultdict(list)
    for column, label in scores.items():
        by_label[" ".join(label)].append(column)
    if all(len(by_label.get(side.label, ())) == 1 for side in sides):
        return [by_label[side.label][0] for side in sides]
    if len(scores) < 2:
        return [None] * len(sides)
    crossed = any(
        " ".join(label) in {other.label for other in sides} - {side.label}
        for side, label in zip(sides, scores.values(), strict=False)
    )
    if len(scores) == len(sides) and not crossed:
        counted = all(label and (label[0].isdecimal() or len(label[0]) == 1) for label in scores.values())
        beside = all(
            one.names[0] < score < other.names[0] for (one, other), score in zip(pairwise(sides), scores, strict=False)
        )
        if beside or not any(scores.values()):
            return list(scores)
        if counted:
            return [*sorted(scores, key=scores.__getitem__)]
        doubt = source.problem("csv.ask.scores", source.header.number, next(iter(scores)), value=sides[0].label)
        if len(sides) == 2:
            first = source.ask(Question("scores", SCORES), doubt) == "first"
            return list(scores) if first else list(reversed(scores))
    raise BadFile([source.problem("csv.unmatched_scores", source.header.number)])


def read_match_rows(source: Source, sides: list[SideColumns]) -> None:
    points, places = _scores(source, "points"), _scores(source, "place")
    singles = len(sides) == 4 and all(len(side.names) == 1 and not side.rank for side in sides)
    if singles and len(points) == 2:
        sides, singles = _paired(source, sides, list(points)), False
    matched = zip(sides, _matched(source, sides, points), _matched(source, sides, places), strict=True)
    sides = [replace(side, points=scored, place=placed) for side, scored, placed in matched]
    names = [column for side in sides for column in side.names]
    winner = None if source.columns.get("winner") in names else source.columns.get("winner")
    joint = next(iter(points), None) if sides[0].points is None else None
    if joint is None and winner is not None and source.mostly(winner, lambda cell: bool(_TWO_SCORES.fullmatch(cell))):
        joint, winner = winner, None
    told = sides[0].rank or sides[0].label in (WINNER, LOSER)
    if not told and all(column is None for column in (joint, winner, sides[0].points, sides[0].place)):
        raise BadFile([source.problem("csv.no_outcome", source.header.number)])
    source.leave_out([*names, winner, joint, *(one for it in sides for one in (it.team_name, it.points, it.place))])
    outcomes = [joint, winner, *(one for side in sides for one in (side.points, side.place))]
    above: dict[str, str] = {}
    results = []
    for row in source.fitting_rows():
        named = [row[column] for column in names if row[column]]
        if source.has_total(row, names) or (len(named) == 1 and is_total(named[0])):
            source.skip(row, "csv.totals_skipped")
        elif not named or sum(map(bool, row.cells)) == 1:
            source.take_heading_row(row, above)
        elif not told and all(is_away(row[column]) for column in outcomes):
            source.carry(row, above)
            source.skip(row, "csv.row_skipped")
        else:
            about = source.about(row, above)
            game = source.games.get(about["game"])
            unpaired = singles and in_teams(game) and sides[0].points is None and sides[0].place is None
            if rows := _rows(source, row, about, _paired(source, sides, []) if unpaired else sides, joint, winner):
                if len(sides) == 2 and sides[1].label in _OTHER_SIDE:
                    take_as_first_sides(rows, one_score=joint is not None)
                results.append(rows)
    for rows in _once_each(source, results) if sides[-1].label == "opponent" else results:
        finish(source, rows)


def _once_each(source: Source, results: list[list[CsvRow]]) -> list[list[CsvRow]]:
    """A sheet of players and their opponents may have every match twice, once from each side."""
    keys = [tuple((row["played_at"], row["player"], row["points"], row["verdict"]) for row in rows) for rows in results]
    if not keys or Counter(keys) != Counter(key[::-1] for key in keys):
        return results
    source.grid.warnings.append(source.problem("csv.read_once"))
    return [rows for rows, key in zip(results, keys, strict=True) if key <= key[::-1]]


def _joint_points(cell: str, game: AnyGame | None, sides: list[SideColumns]) -> list[str]:
    """One cell for both sides: "1000 - 600", or what the loser paid the winner."""
    if len(sides) == 2 and (both := _TWO_SCORES.fullmatch(cell[:40])):
        if sides[0].label == WINNER and (number(both[1]) or 0) < (number(both[2]) or 0):
            return [both[2], both[1]]
        return [both[1], both[2]]
    paid = number(cell)
    if game and game.league.zero_sum and paid is not None and {side.label for side in sides} == {WINNER, LOSER}:
        return [str(paid if side.label == WINNER else -paid) for side in sides]
    return [cell] + [""] * (len(sides) - 1)


def _rows(
    source: Source, row: PageRow, about: dict[str, str], sides: list[SideColumns], joint: int | None, winner: int | None
) -> list[CsvRow]:
    game = source.games.get(about["game"])
    partners = game is not None and game.league.partners
    shared = _joint_points(row[joint], game, sides)
    filled = [[one for one in side.names if row[one] and not NOTHING.fullmatch(row[one])] for side in sides]
    # A name may hold a comma or an ampersand, so a cell is split only where it can stand for several players.
    listed = len(sides) == 1 or (game is not None and sum(map(len, filled)) < game.seats[0])
    rows: list[CsvRow] = []
    for side, columns, joint_points in zip(sides, filled, shared, strict=True):
        several = listed or (len(columns) == 1 and side.label in (WINNER, LOSER)) or bool(side.rank)
        players = [(one, name) for one in columns for name in (names_in(row[one]) if several else [row[one]])]
        if not players and is_numeric(row[side.points]) and number(row[side.points]) != 0:
            players = [(side.names[0], "")]
        rank = str(len(rows) + 1) if side.rank == LAST else side.rank
        together = len(sides) == 2 if partners else False
        for player in players:
            cells = {
                "player": player,
                "side": (side.names[0], (side.label or "0") if together or len(players) == 1 < len(sides) < 3 else ""),
                "team_name": (side.team_name, row[side.team_name] or side.label),
                "points": (side.points, row[side.points]) if joint is None else (joint, joint_points),
                "place": (side.place, rank or row[side.place]),
                "winner": (winner, row[winner]),
                "verdict": (None, {WINNER: WON, LOSER: LOST}.get(side.label, "")),
            }
            rows.append(source.row_for(row, about, cells))
    return rows
