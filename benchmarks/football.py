"""The charts against their targets, and the computer against a caller who picks cards at random.

K, S and G figures are computed exactly over the dice. P figures come from whole games on the engine.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import asdict, dataclass, replace
from math import inf, sqrt
from random import Random
from statistics import stdev

from engine.football import coach, computer
from engine.football.cards import DEFENCES, FIELD_GOALS, OFFENCES, RUNS, Call, Special
from engine.football.charts.editions import STANDARD, charts_named
from engine.football.charts.model import FUMBLE, INTERCEPTION, Cell, Charts, yards_of
from engine.football.game import FootballGame
from engine.football.payoffs import OPEN, solved, yardage_payoffs
from engine.football.state import Match
from engine.football.view import FootballView
from engine.options import Setup

NEEDS = (OPEN, 1, 2, 4, 7, 10, 15)
COACH, RANDOM, COMPUTER = "coach", "random", "computer"
_SETUP = Setup("standard", 2, (("overtime", "none"),))
_BATCHES = 10


@dataclass(frozen=True, slots=True)
class Figure:
    """A measured value, and the range that it must lie in. `slack` allows for a sample that is too small."""

    name: str
    value: float
    low: float = -inf
    high: float = inf
    slack: float = 1e-9

    @property
    def met(self) -> bool:
        return self.low - self.slack <= self.value <= self.high + self.slack

    def __str__(self) -> str:
        target = f"{self.low:g} to {self.high:g}"
        if self.low == self.high:
            target = f"{self.low:g}"
        elif inf in (self.high, -self.low):
            target = f"{self.low:g} or more" if self.high == inf else f"{self.high:g} or less"
        return f"{self.name:<48}{self.value:>7.2f}   {target:<16}{'' if self.met else 'MISSED'}".rstrip()


def _near(name: str, value: float, target: float, tolerance: float = 0) -> Figure:
    return Figure(name, value, target - tolerance, target + tolerance)


def _known(charts: Charts) -> Iterator[Figure]:
    bomb = [cell for row in charts.cells[Call.BOMB] for cell in row]
    dive = 100 * charts.effectiveness(Call.DIVE)
    yield _near("K1 Dive: mean", charts.mean(Call.DIVE), 2.7, 0.1)
    yield _near("K1 Dive: gains, %", dive, 74.1, 0.5)
    yield Figure("K1 Most gains of another card, %", 100 * max(map(charts.effectiveness, OFFENCES[1:])), high=73.6)
    yield Figure("K1 Dive: 1 to 6 yards, %", 100 * charts.chance(Call.DIVE, lambda cell: cell in range(1, 7)), 50)
    yield _near("K2 Long Bomb: mean", charts.mean(Call.BOMB), 14.7, 0.1)
    yield _near("K2 Long Bomb: gains, %", 100 * charts.effectiveness(Call.BOMB), 44.5, 0.5)
    yield _near("K2 Long Bomb: has a 96 and a 71", len({96, 71} & set(bomb)), 2)
    yield _near("K2 Long Bomb: interception cells", bomb.count(INTERCEPTION), 2)
    yield _near("K3 Pitch Out, 13-15, row 9-10", yards_of(charts.cells[Call.PITCH][0][5]), 8)
    yield _near("K3 Pitch Out, 13-15, row 7-8", yards_of(charts.cells[Call.PITCH][1][5]), 6)
    yield Figure(
        "K4 Goal Line: weakest against a run", max(charts.modifier(run, Call.GOAL_LINE) for run in RUNS), -3, -2
    )
    yield _near("K4 Goal Line against Pitch Out", charts.modifier(Call.PITCH, Call.GOAL_LINE), -2)
    yield _near("K4 Goal Line against Long Bomb", charts.modifier(Call.BOMB, Call.GOAL_LINE), 1)
    yield _near("K5 Extra Point good, %", 100 * charts.good(Special.EXTRA_POINT), 98.7, 0.5)
    yield _near("K5 Fumble kept, %", 100 * charts.good(Special.FUMBLE), 48.3, 0.5)


def _special(charts: Charts) -> Iterator[Figure]:
    def mean(number: int, card: Special, target: float) -> Figure:
        return _near(f"S{number} {card}: mean", charts.mean(card), target, 1)

    def rate(number: int, card: Special, what: str, cells: Sequence[Cell], target: float) -> Figure:
        share = 100 * charts.chance(card, cells.__contains__)
        return _near(f"S{number} {card}: {what}, %", share, target, 0.5 if target < 3 else 2)

    yield mean(1, Special.KICKOFF, 65)
    yield _near(
        "S1 kickoff: into the end zone, %", 100 * charts.chance(Special.KICKOFF, range(65, 101).__contains__), 50, 5
    )
    yield mean(2, Special.KICKOFF_RETURN, 23)
    yield rate(2, Special.KICKOFF_RETURN, "100 or more", range(100, 111), 0.8)
    yield rate(2, Special.KICKOFF_RETURN, "fumbles", [FUMBLE], 2.3)
    yield mean(3, Special.LONG_PUNT, 48)
    yield _near("S3 punt-long: net", charts.mean(Special.LONG_PUNT) - charts.mean(Special.PUNT_RETURN), 42, 1)
    yield mean(4, Special.SHORT_PUNT, 36)
    for number, card, yards, zero, fumbles in ((5, Special.PUNT_RETURN, 6, 36, 2.2), (7, Special.TURNOVER, 11, 40, 2)):
        yield mean(number, card, yards)
        yield rate(number, card, "zero", [0], zero)
        yield rate(number, card, "fumbles", [FUMBLE], fumbles)
    for card, target in zip(FIELD_GOALS, (99, 97, 89, 77, 62), strict=True):
        yield rate(6, card, "good", ["G"], target)
    for yards, target in ((5, 56), (10, 28), (15, 16)):
        yield rate(8, Special.PENALTY, f"{yards} yards", [yards], target)
    yield rate(9, Special.ONSIDE, "kept", ["G"], 14)


def best_shares(charts: Charts) -> dict[Call, float]:
    """Each card's largest share of its side's mix in the seven tables, in per cent."""
    mixes = [(*solved(charts, need).rows, *solved(charts, need).columns) for need in NEEDS]
    return {card: 100 * max(mix[place] for mix in mixes) for place, card in enumerate(OFFENCES + DEFENCES)}


def _balance(charts: Charts) -> Iterator[Figure]:
    shares, game = best_shares(charts), solved(charts, OPEN)
    yield from (Figure(f"G1, G3 {card}: largest share of a mix, %", share, 5, 70) for card, share in shares.items())
    for side, mix in (("offence", game.rows), ("defence", game.columns)):
        yield Figure(f"G2 Open: {side} cards with 5% or more", sum(share >= 0.05 for share in mix), 4)
        yield Figure(f"G2 Open: largest {side} share, %", 100 * max(mix), high=45)
    yield Figure("G2 Open: runs, %", 100 * sum(game.rows[: len(RUNS)]), 35, 60)
    yield Figure("G2 Open: value", game.value, 4, 5)
    for need, low, high in ((1, 60, 75), (4, 45, 56), (10, 25, 35)):
        yield Figure(f"G4 Need {need}: value, %", 100 * solved(charts, need).value, low, high)
    yield Figure("G4 Need 1: Dive, %", 100 * solved(charts, 1).rows[OFFENCES.index(Call.DIVE)], 5)
    yield Figure("G4 Need 15: Long Bomb, %", 100 * solved(charts, 15).rows[OFFENCES.index(Call.BOMB)], 5)
    lines = [*charts.modifiers.values(), *zip(*charts.modifiers.values(), strict=True)]
    yield _near("G5 Cards with both a -2 and a +1", sum(min(line) <= -2 and max(line) >= 1 for line in lines), 18)
    yield Figure("G6 Least cost of being guessed", game.value - max(map(min, yardage_payoffs(charts, OPEN))), 2)


def exact_figures(charts: Charts) -> list[Figure]:
    return [*_known(charts), *sorted(_special(charts), key=lambda figure: figure.name[:2]), *_balance(charts)]


def _call(player: str, view: FootballView, rng: Random) -> Call:
    """A player is the computer, or the reference coach with its cards: mixed, random, or always the one named."""
    if player == COMPUTER:
        choice = computer.choose(view, rng)
        assert choice is not None
        return choice
    call = coach.choose(view, rng)
    for side in (OFFENCES, DEFENCES):
        if call in side and (player == RANDOM or player in side):
            return rng.choice(side) if player == RANDOM else Call(player)
    return call


def play(players: tuple[str, str], seed: str) -> Match:
    rng, (match, _) = Random(f"{seed} calls"), FootballGame().start(_SETUP, 2, seed)
    while not match.over:
        if timer := match.timer():
            match, _ = match.apply(None, timer.move)
        for seat in match.waiting_on()[:1]:
            match, _ = match.apply(seat, _call(players[seat], match.view(seat), rng))
    return match


def _batch(players: tuple[str, str], seeds: list[str]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for seed in seeds:
        board = play(players, seed).board
        totals.update(games=1, points=sum(board.scores), won=board.lead(0) > 0, lost=board.lead(0) < 0)
        for stats in board.stats:
            totals.update(asdict(stats), attempts=stats.attempts)
    return totals


def _series(pool: Executor, players: tuple[str, str], seed: int, games: int) -> list[Counter[str]]:
    seeds = [f"{seed} {players[0]} {players[1]} {number}" for number in range(games)]
    return list(pool.map(_batch, [players] * _BATCHES, [seeds[start::_BATCHES] for start in range(_BATCHES)]))


def _pooled(batches: Iterable[Counter[str]]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for batch in batches:
        totals.update(batch)
    return totals


def _sampled(
    batches: list[Counter[str]], read: Callable[[Counter[str]], Iterable[Figure]], quick: bool
) -> list[Figure]:
    """The figures of all batches together. A quick run may miss by three standard errors."""
    figures = list(read(_pooled(batches)))
    if not quick:
        return figures
    errors = [stdev(part.value for part in parts) / sqrt(_BATCHES) for parts in zip(*map(read, batches), strict=True)]
    return [replace(figure, slack=3 * error) for figure, error in zip(figures, errors, strict=True)]


def _wins(totals: Counter[str]) -> float:
    """The first player's share of the decided games, in per cent."""
    return 100 * totals["won"] / max(totals["won"] + totals["lost"], 1)


def _score(totals: Counter[str]) -> float:
    """The first player's, in per cent. A draw is half."""
    return 50 + 50 * (totals["won"] - totals["lost"]) / totals["games"]


def _played(totals: Counter[str]) -> Iterator[Figure]:
    def percent(part: str, whole: str) -> float:
        return 100 * totals[part] / totals[whole]

    yield Figure("P1 Points a game", totals["points"] / totals["games"], 18, 22)
    yield Figure("P2 Yards per run", totals["run_yards"] / totals["runs"], 4, 4.9)
    yield Figure("P3 Completions per attempt, %", percent("completions", "attempts"), 56, 66)
    yield Figure("P4 Yards per attempt", totals["pass_yards"] / totals["attempts"], 6.5, 7.7)
    yield Figure("P5 Sacks per pass play, %", percent("sacks", "passes"), 5, 8)
    yield Figure("P6 Interceptions per attempt, %", percent("interceptions", "attempts"), 2, 3.4)
    yield Figure("P7 Fumbles per run, %", percent("run_fumbles", "runs"), 0.5, 1.3)
    yield Figure("P7 Fumbles per pass play, %", percent("pass_fumbles", "passes"), 0.5, 1.3)
    yield Figure("P8 Runs among runs and passes, %", 100 * totals["runs"] / (totals["runs"] + totals["passes"]), 38, 55)
    yield Figure("P9 3rd downs converted, %", percent("third_downs_made", "third_downs"), 35, 45)


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    """Prints every figure beside its target."""
    many, some, few = (200, 40, 20) if quick else (10_000, 2_000, 2_000)
    charts = charts_named(STANDARD)
    with ProcessPoolExecutor(min(os.cpu_count() or 1, _BATCHES)) as pool:
        mirror, chance = (_series(pool, (COACH, rival), seed, many) for rival in (COACH, RANDOM))
        fixed = {card: _series(pool, (card, COACH), seed, few) for card in OFFENCES + DEFENCES}
        easy, hard = (_series(pool, (COMPUTER, rival), seed, some) for rival in (RANDOM, COACH))
    best = max(fixed, key=lambda card: _score(_pooled(fixed[card])))
    figures = [
        *exact_figures(charts),
        *_sampled(mirror, _played, quick),
        *_sampled(chance, lambda games: [Figure("P10 The coach's score against random, %", _score(games), 60)], quick),
        *_sampled(fixed[best], lambda games: [Figure(f"P11 Best one card ({best}), %", _score(games), high=57)], quick),
        *_sampled(easy, lambda games: [Figure("The computer against random, % of decided", _wins(games), 65)], quick),
    ]
    print(f"P1-P10: {many:,} games. P11: {few:,} for each card. The computer: {some:,} against each opponent.")
    if quick:
        print("So few games miss a target only if they are three standard errors beyond it.")
    print(f"{'':<48}{'value':>7}   target", *figures, sep="\n")
    print(f"{'The computer against the coach, % of decided':<48}{_wins(_pooled(hard)):>7.2f}")
    return {
        "targets_missed": sum(not figure.met for figure in figures),
        "dominated_cards": sum(share < 5 for share in best_shares(charts).values()),
        "wins_vs_random": round(_wins(_pooled(easy)) / 100, 4),
        "wins_vs_coach": round(_wins(_pooled(hard)) / 100, 4),
    }
