"""Results written briefly, and stand-in games for the kinds of table."""

from contextlib import contextmanager
from unittest import mock

from engine.game import Game, Scoring
from engine.games import all_games
from engine.league.result import Attendance, Participant, Party, Result, with_places
from engine.league.season import ALL_TIME, Season, SeasonRules
from engine.league.standings import standings
from engine.league.totals import totals_from

NAMES = {ord(letter): letter for letter in "abcdefghijklmnopqrstuvwxyz"}
_MARKS = {"!": Attendance.LEFT, "?": Attendance.NOSHOW, "*": Attendance.STANDIN}


def side(text):
    """ "ab!:500" is a and b with 500 points, and b left. ? marks a no-show and * a stand-in."""
    players, _, points = text.partition(":")
    members = tuple(
        Participant(ord(letter), _MARKS.get(players[at + 1 : at + 2], Attendance.PLAYED))
        for at, letter in enumerate(players)
        if letter not in _MARKS
    )
    return Party(members, int(points) if points else None)


def result(game, text, played_at=0, **more):
    return Result(game, played_at, with_places(map(side, text.split())), **more)


def table(game, *results, **rules):
    """The rows by name, in order."""
    season = Season(1, "", ALL_TIME.start, rules=((game, SeasonRules(**rules)),))
    totals = totals_from([result(game, one) if isinstance(one, str) else one for one in results], [season])[game]
    return {"".join(row.names): row for row in standings(totals, NAMES, season, totals.kinds(season)[0]).rows}


def _toy(key, scoring, seats):
    game = type(key, (Game,), {"key": key, "scoring": scoring, "seats": seats})
    game.__abstractmethods__ = frozenset()
    return game()


@contextmanager
def toy_games():
    toys = [_toy("race", Scoring.RANKED, range(1, 9)), _toy("lord", Scoring.LONE, range(3, 4))]
    with mock.patch.dict(all_games(), {toy.key: toy for toy in toys}):
        yield


def random_result(rng, players, played_at):
    """A legal result of Tichu or Go-Stop, now and then with a forfeit."""
    if rng.random() < 0.6:
        game, seated = "tichu", rng.sample(players, 4)
        scores = [(seated[:2], rng.randrange(0, 1200, 100)), (seated[2:], rng.randrange(0, 1200, 100))]
    else:
        game, paid = "gostop", [rng.randint(-9, 9) for _ in range(rng.randint(1, 2))]
        scores = [([one], points) for one, points in zip(rng.sample(players, 3), [*paid, -sum(paid)], strict=False)]
    statuses = [Attendance.PLAYED] * 40 + list(Attendance)
    sides = [Party(tuple(Participant(one, rng.choice(statuses)) for one in ids), points) for ids, points in scores]
    return Result(game, played_at, with_places(sides))
