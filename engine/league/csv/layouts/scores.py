"""Bare scores beside or under the players' names, which may be points, places, totals so far, or a W and an L."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from statistics import pvariance

from engine.game import AnyGame, Scoring
from engine.league.csv.hints import NUMBERS, TOTALS, ZEROS
from engine.league.csv.layouts.cells import are_places, is_verdict, number
from engine.league.csv.layouts.source import Source
from engine.league.csv.layouts.winners import finish, in_teams, with_partners
from engine.league.csv.pages import PageRow
from engine.league.csv.problems import Question
from engine.league.names import name_key

_ORDINAL = re.compile(r"(\d\d?)(?:st|nd|rd|th|[등위])", re.IGNORECASE)
_SO_FAR = re.compile(r"running|cumulat|so far|누적|누계|kumul|zwischenstand", re.IGNORECASE)
_ODDS = 12  # Of totals so far against plain scores, from which it is worth a question.
_RESULTS_COMPARED = 200
_FAR_FROM_NOUGHT = 20


@dataclass(frozen=True, slots=True)
class Score:
    """One player's cell, and where it stands."""

    name: str
    cell: str
    row: PageRow
    column: int


@dataclass(frozen=True, slots=True)
class ScoredResult:
    """`about` has its day, game and note."""

    about: dict[str, str]
    game: AnyGame | None
    scores: list[Score]

    @property
    def numbers(self) -> list[int]:
        return [number(score.cell) or 0 for score in self.scores]


def read_scores(source: Source, results: list[ScoredResult], winner: int | None = None) -> None:
    """`winner` is a column that names who won."""
    placed = _games_with_places(source, results)
    if not placed:
        results = _without_absent(source, _each_its_own(source, results))
    for result in results:
        rows = []
        for score in result.scores:
            ordinal = _ORDINAL.fullmatch(score.cell)
            held = "place" if ordinal or (result.game and result.game.key in placed) else "points"
            cells = {"player": (score.column, score.name), "winner": (winner, score.row[winner])}
            cells["winner" if is_verdict(score.cell) else held] = score.column, ordinal[1] if ordinal else score.cell
            row = source.row_for(score.row, result.about, cells)
            rows += with_partners(row, result.game) if len(result.scores) == 2 else [row]
        finish(source, rows, each_their_own=any(is_verdict(score.cell) for score in result.scores))


def _games_with_places(source: Source, results: list[ScoredResult]) -> set[str]:
    """1, 2, 3, 4 may be places or points, and the best is at the other end."""
    first: dict[str, PageRow] = {}
    alike: Counter[str] = Counter()
    games = set()
    for result in results:
        if game := result.game:
            games.add(game.key)
            numbers = [number(score.cell) for score in result.scores]
            could_be = are_places(numbers) and any(numbers) and game.scoring_of((1,) * len(numbers)) is not Scoring.SOLO
            if not any(_ORDINAL.fullmatch(score.cell) for score in result.scores):
                first.setdefault(game.key, result.scores[0].row)
                alike[game.key] += 1 if could_be else -1
    doubtful = [key for key in first if alike[key] >= 0]
    if not doubtful:
        return games if source.hints.answers.get("numbers") == "places" else set()
    answer = source.ask(Question("numbers", NUMBERS), source.problem("csv.ask.numbers", first[doubtful[0]].number))
    return set(doubtful) if answer == "places" else set()


def _each_its_own(source: Source, results: list[ScoredResult]) -> list[ScoredResult]:
    """If the numbers are totals so far, a result is what each has changed by. Whose has not was away."""
    totals: dict[str, int] = {}
    changes = []
    for result in results:
        scores = []
        for score in result.scores:
            if (total := number(score.cell)) is None:
                scores.append(score)
            elif change := total - totals.get(name_key(score.name), 0):
                scores.append(replace(score, cell=str(change)))
                totals[name_key(score.name)] = total
        changes.append(replace(result, scores=scores))
    if "totals" in source.hints.answers or _may_be_totals(source, results, changes):
        doubt = source.problem("csv.ask.totals", source.header.number)
        if source.ask(Question("totals", TOTALS), doubt) == "running":
            return [result for result in changes if result.scores]
    return results


def _may_be_totals(source: Source, results: list[ScoredResult], changes: list[ScoredResult]) -> bool:
    """Whether a title says so, or the changes make legal results and the numbers do not, or scatter far more."""
    if len(results) < 2 or any(number(score.cell) is None for result in results for score in result.scores):
        return False
    if any(map(_SO_FAR.search, source.titles)):
        return True
    if not all(map(_is_legal, changes)):
        return False
    if not all(map(_is_legal, results)):
        return True
    written: dict[str, list[float]] = defaultdict(list)
    for result in results[:_RESULTS_COMPARED]:
        for score, points in zip(result.scores, result.numbers, strict=True):
            written[score.name].append(points)
    steps = [[after - before for before, after in pairwise([0, *own])] for own in written.values()]
    # The numbers of someone who always wins alike are far from the others', but close to each other.
    if sum(pvariance(own) for own in written.values()) <= sum(pvariance(own) for own in steps):
        return False
    factor: float = _ODDS ** (1 / (len(results[:_RESULTS_COMPARED]) - 1))
    return pvariance(list(chain(*written.values()))) > factor * pvariance(list(chain(*steps)))


def _is_legal(result: ScoredResult) -> bool:
    game, numbers = result.game, result.numbers
    if game is None:
        return True
    if in_teams(game):
        return len(numbers) == 2 or sorted(Counter(numbers).values()) in ([2, 2], [4])
    seated = len(numbers) >= game.seats[0] and (game.sitting or len(numbers) <= game.seats[-1])
    return bool(seated) and not (game.league.zero_sum and sum(numbers) != 0)


def _without_absent(source: Source, results: list[ScoredResult]) -> list[ScoredResult]:
    """Some clubs write 0 for whoever was away. Ask of a 0 that makes a result illegal, or is unlike every score."""
    present = [replace(one, scores=[score for score in one.scores if number(score.cell) != 0]) for one in results]
    least = min((points for one in present for points in one.numbers), default=0)
    for result, rest in zip(results, present, strict=True):
        noughts = [score for score in result.scores if number(score.cell) == 0]
        unlike = least > _FAR_FROM_NOUGHT and len(rest.scores) > 1
        if noughts and ("zeros" in source.hints.answers or (_is_legal(rest) and (unlike or not _is_legal(result)))):
            doubt = source.problem("csv.ask.zeros", noughts[0].row.number, noughts[0].column)
            away = source.ask(Question("zeros", ZEROS), doubt) == "away"
            return [one for one in present if one.scores] if away else results
    return results
