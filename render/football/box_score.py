"""The box score, for its picture and its text."""

from itertools import pairwise

from engine.football.box import Stats
from engine.football.view import Board
from render.football.naming import Naming


def quarter_points(board: Board) -> list[tuple[int, int]]:
    """Each quarter's points so far. All of overtime counts as one."""
    standings = [(0, 0), *board.quarter_scores, board.scores]
    return [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(standings)]


def _figures(stats: Stats) -> dict[str, str]:
    return {
        "first_downs": str(stats.first_downs),
        "yards": str(stats.yards),
        "runs": f"{stats.runs} · {stats.run_yards}",
        "passes": f"{stats.completions}/{stats.attempts} · {stats.pass_yards}",
        "sacks": f"{stats.sacks} · {stats.sack_yards}",
        "third_downs": f"{stats.third_downs_made}/{stats.third_downs}",
        "turnovers": str(stats.turnovers),
        "penalties": f"{stats.penalties} · {stats.penalty_yards}",
    }


def box_rows(board: Board, say: Naming) -> list[tuple[str, ...]]:
    """A label, and each seat's figure."""
    first, second = map(_figures, board.stats)
    return [(say(f"box.{name}"), first[name], second[name]) for name in first]
