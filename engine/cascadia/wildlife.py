"""The scoring cards. Each finds the animals that score, so one answer serves both the total and its explanation."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from engine.cascadia import partitions
from engine.cascadia.grid import AXES, REACH, Cell, Mask, cells_of, groups, ring, spread
from engine.cascadia.partitions import Pieces, best_pairs
from engine.cascadia.tiles import BEAR, ELK, FOX, HAWK, SALMON

Animals = tuple[Mask, ...]  # Where the tokens of each species are.
Points = tuple[int, ...]  # By size or count, from 0. The last entry holds for all that are larger.

LETTERS = "ABCD"
FAMILY, INTERMEDIATE = "family", "intermediate"
ALL_SIZES_BONUS = 3


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """A piece with no animals is a bonus. A `social` card also depends on the other species."""

    species: int
    name: str
    points: Points
    pieces: Callable[[Animals], Pieces]
    score: Callable[[Animals], int]
    social: bool


def look_up(points: Points, count: int) -> int:
    return points[count] if count < len(points) else points[-1]


def _solitary(species: int, name: str, points: Points, find: Callable[[Mask, Points], Pieces]) -> Card:
    @lru_cache(maxsize=1 << 12)
    def total(own: Mask) -> int:
        return sum(worth for _, worth in find(own, points))

    return Card(
        species, name, points, lambda all_: find(all_[species], points), lambda all_: total(all_[species]), False
    )


def _social(species: int, name: str, points: Points, find: Callable[[Animals, Points], Pieces]) -> Card:
    def total(animals: Animals) -> int:
        return sum([worth for _, worth in find(animals, points)]) if animals[species] else 0

    return Card(species, name, points, lambda animals: find(animals, points), total, True)


def _by_size(sets: Iterable[Mask], points: Points) -> Pieces:
    return tuple((group, worth) for group in sets if (worth := look_up(points, group.bit_count())))


def _by_count(sets: Sequence[Mask], points: Points) -> Pieces:
    """The count is looked up once, so each piece is given what it adds to those before it."""
    return tuple((group, look_up(points, n + 1) - look_up(points, n)) for n, group in enumerate(reversed(sets)))


def _whole_groups(own: Mask, points: Points) -> Pieces:
    return _by_size(groups(own), points)


def _bear_pairs(bears: Mask, points: Points) -> Pieces:
    return _by_count([group for group in groups(bears) if group.bit_count() == 2], points)


def _bear_families(bears: Mask, points: Points) -> Pieces:
    pieces = _whole_groups(bears, points)
    return (*pieces, (0, ALL_SIZES_BONUS)) if len({worth for _, worth in pieces}) == 3 else pieces


@lru_cache(maxsize=1 << 12)
def runs(salmon: Mask) -> tuple[Mask, ...]:
    return tuple(run for run in groups(salmon) if all((ring(cell) & run).bit_count() < 3 for cell in cells_of(run)))


def _salmon_runs(salmon: Mask, points: Points) -> Pieces:
    return _by_size(runs(salmon), points)


def _surrounded_runs(animals: Animals, points: Points) -> Pieces:
    tokens = sum(animals)
    return tuple((run, (spread(run) & tokens).bit_count()) for run in runs(animals[SALMON]) if run.bit_count() >= 3)


@cache
def _rays(cell: Cell) -> tuple[Mask, ...]:
    return tuple(sum(1 << cell + step * n for n in range(1, REACH + 1)) for step in AXES)


@lru_cache(maxsize=1 << 12)
def sight_lines(hawks: Mask) -> tuple[tuple[Mask, Mask], ...]:
    """Each two hawks that see each other, and the cells between them."""
    lines = []
    for cell in cells_of(hawks):
        for ray in _rays(cell):
            ahead = ray & hawks
            nearest = ahead & -ahead
            if nearest and (between := ray & nearest - 1):
                lines.append((1 << cell | nearest, between))
    return tuple(lines)


def _alone(hawks: Mask) -> list[Mask]:
    return [1 << cell for cell in cells_of(hawks) if not ring(cell) & hawks]


def _lone_hawks(hawks: Mask, points: Points) -> Pieces:
    return _by_count(_alone(hawks), points)


def _connected_hawks(hawks: Mask, points: Points) -> Pieces:
    lines = sight_lines(hawks)
    counted = [hawk for hawk in _alone(hawks) if any(hawk & ends for ends, _ in lines)]
    return _by_count(counted, points) if len(counted) > 1 else ()


def _hawk_network(hawks: Mask, points: Points) -> Pieces:
    return tuple((ends, points[1]) for ends, _ in sight_lines(hawks))


def _hawk_territories(animals: Animals, points: Points) -> Pieces:
    kinds = [(ends, sum(bool(between & own) for own in animals)) for ends, between in sight_lines(animals[HAWK])]
    return best_pairs([(ends, look_up(points, count)) for ends, count in kinds if count])


def _each_fox(measure: Callable[[Mask, Animals], int]) -> Callable[[Animals, Points], Pieces]:
    def find(animals: Animals, points: Points) -> Pieces:
        return tuple((1 << fox, points[n]) for fox in cells_of(animals[FOX]) if (n := measure(ring(fox), animals)))

    return find


def _kinds(near: Mask, animals: Animals) -> int:
    return len([own for own in animals if own & near])


def _doubles(near: Mask, animals: Animals) -> int:
    return len([own for own in animals[:FOX] if (own & near).bit_count() > 1])


def _commonest(near: Mask, animals: Animals) -> int:
    return max([(own & near).bit_count() for own in animals[:FOX]])


def _fox_duos(animals: Animals, points: Points) -> Pieces:
    foxes = animals[FOX]
    duos = [1 << fox | 1 << fox + step for fox in cells_of(foxes) for step in AXES if foxes >> fox + step & 1]
    return best_pairs([(duo, points[n]) for duo in duos if (n := _doubles(spread(duo), animals))])


_ALL = (
    _solitary(BEAR, "A", (0, 4, 11, 19, 27), _bear_pairs),
    _solitary(BEAR, "B", (0, 0, 0, 10, 0), _whole_groups),
    _solitary(BEAR, "C", (0, 2, 5, 8, 0), _bear_families),
    _solitary(BEAR, "D", (0, 0, 5, 8, 13, 0), _whole_groups),
    _solitary(ELK, "A", partitions.LINE_POINTS, lambda elk, _: partitions.best_lines(elk)[1]),
    _solitary(ELK, "B", partitions.LINE_POINTS, lambda elk, _: partitions.best_formations(elk)[1]),
    _solitary(ELK, "C", partitions.HERD_POINTS, lambda elk, _: partitions.best_herds(elk)[1]),
    _solitary(ELK, "D", partitions.RING_POINTS, lambda elk, _: partitions.best_rings(elk)[1]),
    _solitary(SALMON, "A", (0, 2, 5, 8, 12, 16, 20, 25), _salmon_runs),
    _solitary(SALMON, "B", (0, 2, 4, 9, 11, 17), _salmon_runs),
    _solitary(SALMON, "C", (0, 0, 0, 10, 12, 15), _salmon_runs),
    _social(SALMON, "D", (), _surrounded_runs),
    _solitary(HAWK, "A", (0, 2, 5, 8, 11, 14, 18, 22, 26), _lone_hawks),
    _solitary(HAWK, "B", (0, 0, 5, 9, 12, 16, 20, 24, 28), _connected_hawks),
    _solitary(HAWK, "C", (0, 3), _hawk_network),
    _social(HAWK, "D", (0, 4, 7, 9), _hawk_territories),
    _social(FOX, "A", (0, 1, 2, 3, 4, 5), _each_fox(_kinds)),
    _social(FOX, "B", (0, 3, 5, 7), _each_fox(_doubles)),
    _social(FOX, "C", (0, 1, 2, 3, 4, 5, 6), _each_fox(_commonest)),
    _social(FOX, "D", (0, 5, 7, 9, 11), _fox_duos),
    *(_solitary(species, FAMILY, (0, 2, 5, 9), _whole_groups) for species in range(5)),
    *(_solitary(species, INTERMEDIATE, (0, 0, 5, 8, 12), _whole_groups) for species in range(5)),
)
CARDS = {(card.species, card.name): card for card in _ALL}


@cache
def card_set(name: str) -> tuple[Card, ...]:
    """One card for each species, from five letters such as `CBDDB` or the name of a variant."""
    names = [name] * 5 if name in (FAMILY, INTERMEDIATE) else list(name)
    return tuple(CARDS[species, each] for species, each in enumerate(names))


def with_token(animals: Animals, species: int, cell: Cell) -> Animals:
    return (*animals[:species], animals[species] | 1 << cell, *animals[species + 1 :])
