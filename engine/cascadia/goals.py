"""The 15 scenarios and the 25 achievements, judged on a board as it stands."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from engine.cascadia.board import Board
from engine.cascadia.grid import STEPS, cells_of, groups, ring, spread
from engine.cascadia.landscape import Landscape
from engine.cascadia.scoring import Score, score_sheet
from engine.cascadia.tiles import BEAR, ELK, FOX, HABITATS, HAWK, SALMON, SPECIES_NAMES, STARTER_CELLS
from engine.cascadia.wildlife import CARDS, runs

MARKS_PER_TITLE = 8


@dataclass(frozen=True, slots=True)
class Survey:
    """All that a goal can ask about one player."""

    board: Board
    land: Landscape
    score: Score
    rivals: tuple[Score, ...]

    @property
    def counts(self) -> list[int]:
        return [own.bit_count() for own in self.land.animals]


def survey(boards: tuple[Board, ...], seat: int, cards: str, bonuses: bool = True) -> Survey:
    sheet = score_sheet(boards, cards, bonuses)
    return Survey(boards[seat], boards[seat].landscape, sheet[seat], sheet[:seat] + sheet[seat + 1 :])


def _ranked(values: Iterable[int], place: int) -> int:
    return sorted(values)[-place]


def _meetings(at: Survey, one: str, other: str) -> int:
    edges, wanted = at.land.edges, (HABITATS.index(one), HABITATS.index(other))
    starter = {at.board.cell(laid[:2]) for laid in at.board.tiles[: len(STARTER_CELLS)]}
    return sum(
        (own[direction], edges[cell + step][direction - 3]) == wanted
        for cell, own in edges.items()
        for direction, step in enumerate(STEPS)
        if cell + step in edges and not {cell, cell + step} <= starter
    )


def _top_foxes(at: Survey) -> int:
    card = CARDS[FOX, "B"]
    return sum(points == card.points[-1] for _, points in card.pieces(at.land.animals))


def _leads(at: Survey) -> int:
    sizes = enumerate(at.score.corridors)
    return sum(all(size > rival.corridors[habitat] for rival in at.rivals) for habitat, size in sizes)


def _tokens_of(species: int) -> Callable[[Survey], int]:
    return lambda at: at.counts[species]


MEASURES: dict[str, Callable[[Survey], int]] = {
    "total": lambda at: at.score.total,
    "nature": lambda at: at.score.nature,
    "wildlife": lambda at: sum(at.score.wildlife),
    "bear_points": lambda at: at.score.wildlife[BEAR],
    "hawk_points": lambda at: at.score.wildlife[HAWK],
    "one_species": lambda at: _ranked(at.score.wildlife, 1),
    "two_species": lambda at: _ranked(at.score.wildlife, 2),
    "every_species": lambda at: min(at.score.wildlife),
    "habitats": lambda at: sum(at.score.habitats),
    "one_habitat": lambda at: _ranked(at.score.habitats, 1),
    "three_habitats": lambda at: _ranked(at.score.habitats, 3),
    "every_habitat": lambda at: min(at.score.habitats),
    "leads": _leads,
    "most_tokens": lambda at: max(at.counts),
    "fewest_tokens": lambda at: min(at.counts),
    "species": lambda at: sum(map(bool, at.counts)),
    **{name: _tokens_of(species) for species, name in enumerate(SPECIES_NAMES)},
    "top_foxes": _top_foxes,
    "salmon_run": lambda at: max(map(int.bit_count, runs(at.land.animals[SALMON])), default=0),
    "elk_group": lambda at: max(map(int.bit_count, groups(at.land.animals[ELK])), default=0),
    "bears_by_elk": lambda at: (at.land.animals[BEAR] & spread(at.land.animals[ELK])).bit_count(),
    "hawks_without_elk": lambda at: sum(not ring(c) & at.land.animals[ELK] for c in cells_of(at.land.animals[HAWK])),
    "forest_elk": lambda at: (at.land.animals[ELK] & sum(at.land.corridors[HABITATS.index("F")])).bit_count(),
    "keystone_tokens": lambda at: (at.land.keystones & sum(at.land.animals)).bit_count(),
    "forest_river": lambda at: _meetings(at, "F", "R"),
    "mountain_prairie": lambda at: _meetings(at, "M", "P"),
    "wetland_river": lambda at: _meetings(at, "W", "R"),
}


class Goal(NamedTuple):
    """A measure that must reach `target`, or with `at_most` must not pass it."""

    measure: str
    target: int
    at_most: bool = False

    def progress(self, at: Survey) -> int:
        return MEASURES[self.measure](at)

    def met(self, at: Survey) -> bool:
        return self.progress(at) <= self.target if self.at_most else self.progress(at) >= self.target


def _no(measure: str) -> Goal:
    return Goal(measure, 0, at_most=True)


class Scenario(NamedTuple):
    """The cards to play with, and the goals, all of which must be met."""

    cards: str
    goals: tuple[Goal, ...]

    def met(self, at: Survey) -> bool:
        return all(goal.met(at) for goal in self.goals)


def _scenario(cards: str, total: int, *goals: Goal) -> Scenario:
    return Scenario(cards, (Goal("total", total), *goals))


SCENARIOS = {
    1: _scenario("AAAAA", 80),
    2: _scenario("BBBBB", 80),
    3: _scenario("CCCCC", 80),
    4: _scenario("DDDDD", 85),
    5: _scenario("CDBBB", 85, Goal("top_foxes", 3)),
    6: _scenario("DBCCB", 85, Goal("fewest_tokens", 4)),
    7: _scenario("BCCDC", 90, Goal("hawk_points", 20)),
    8: _scenario("CBBAD", 90, Goal("nature", 5), _no("bears_by_elk")),
    9: _scenario("CADCB", 90, Goal("every_species", 10), Goal("every_habitat", 5)),
    10: _scenario("CBDBB", 95, Goal("wildlife", 60), Goal("three_habitats", 7)),
    11: _scenario("BAACA", 95, Goal("bear_points", 30), _no("forest_river")),
    12: _scenario("ABAAC", 95, Goal("salmon_run", 7), _no("forest_elk"), Goal("one_habitat", 12)),
    13: _scenario("DCCBC", 100, Goal("elk_group", 8), Goal("hawk", 5), _no("hawks_without_elk")),
    14: _scenario("ACBAD", 100, _no("mountain_prairie"), _no("wetland_river"), Goal("habitats", 35)),
    15: _scenario("ADADA", 100, Goal("nature", 5), Goal("three_habitats", 7), Goal("two_species", 20)),
}

ACHIEVEMENTS = {
    **{number: Goal("total", 75 + 5 * number) for number in range(1, 8)},
    8: _no("nature"),
    **{9 + species: _no(name) for species, name in enumerate(SPECIES_NAMES)},
    14: Goal("most_tokens", 11),
    15: Goal("leads", 3),
    16: Goal("every_habitat", 5),
    17: Goal("one_habitat", 12),
    18: Goal("one_habitat", 15),
    19: Goal("every_species", 10),
    20: Goal("two_species", 20),
    21: Goal("one_species", 30),
    22: Goal("nature", 5),
    23: Goal("nature", 10),
    24: _no("keystone_tokens"),
    25: Goal("species", 3, at_most=True),
}


def scenario_mark(number: int) -> str:
    return f"scenario {number}"


def achievement_mark(number: int) -> str:
    return f"achievement {number}"


def next_scenario(held: Iterable[str]) -> int:
    """The lowest scenario not yet earned, or the last."""
    earned = set(held)
    return next((number for number in SCENARIOS if scenario_mark(number) not in earned), max(SCENARIOS))
