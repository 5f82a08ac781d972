"""The exact searches: splitting elk into pieces, and pairing hawks or foxes, for the greatest sum."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache

from engine.cascadia.grid import AXES, STEPS, Cell, Mask, cells_of, first_of, groups, ring, spread

Piece = tuple[Mask, int]  # Animals that score together, and their points.
Pieces = tuple[Piece, ...]
Split = tuple[int, Pieces]

LINE_POINTS = (0, 2, 5, 9, 13)
HERD_POINTS = (0, 2, 4, 7, 10, 14, 18, 23, 28)
RING_POINTS = (0, 2, 5, 8, 12, 16, 21)


@cache
def _ceiling(points: tuple[int, ...], count: int) -> int:
    """The most that so many elk could score if any shape were a piece."""
    sizes = range(1, min(count, len(points) - 1) + 1)
    return max((points[size] + _ceiling(points, count - size) for size in sizes), default=0)


def _splitter(
    points: tuple[int, ...], choices: Callable[[Mask], Iterable[Mask]], clusters: Callable[[Mask], Sequence[Mask]]
) -> Callable[[Mask], Split]:
    """`choices` holds a piece of some best split of a cluster, and no piece spans two `clusters`."""

    @lru_cache(maxsize=1 << 14)
    def best(elk: Mask) -> Split:
        parts = clusters(elk)
        if len(parts) != 1:
            splits = [best(part) for part in parts]
            return sum(total for total, _ in splits), tuple(piece for _, pieces in splits for piece in pieces)
        count = elk.bit_count()
        ceiling = _ceiling(points, count)
        found: Split = (0, ())
        for piece in choices(elk):
            size = piece.bit_count()
            if points[size] + _ceiling(points, count - size) <= found[0]:
                continue
            total, rest = best(elk ^ piece)
            if total + points[size] > found[0]:
                found = total + points[size], ((piece, points[size]), *rest)
                if found[0] == ceiling:
                    break
        return found

    return best


@cache
def _lines_from(cell: Cell) -> tuple[Mask, ...]:
    lines = {sum(1 << cell + step * n for n in range(size)) for step in AXES for size in range(1, 5)}
    return tuple(sorted(lines, key=lambda line: (-line.bit_count(), line)))


@cache
def _formations_with(cell: Cell) -> tuple[Mask, ...]:
    pairs = [1 << cell | 1 << cell + step for step in STEPS]
    triangles = [pairs[n] | pairs[n - 1] for n in range(6)]
    by_side = [triangles[n] | triangles[n - 1] for n in range(6)]
    by_tip = [triangles[n] | 1 << cell + STEPS[n] + STEPS[n - 1] for n in range(6)]
    return (*by_side, *by_tip, *triangles, *pairs, 1 << cell)


def _shapes(around: Callable[[Cell], tuple[Mask, ...]]) -> Callable[[Mask], Iterable[Mask]]:
    return lambda elk: (shape for shape in around(first_of(elk)) if shape & elk == shape)


def _herds(elk: Mask) -> Iterator[Mask]:
    """Each connected set, of at most the largest scoring size, that holds the loneliest elk."""
    largest = len(HERD_POINTS) - 1
    if elk.bit_count() <= largest:
        yield elk
        return

    def grow(herd: Mask, allowed: Mask) -> Iterator[Mask]:
        if herd.bit_count() < largest:
            for cell in cells_of(spread(herd) & allowed):
                allowed ^= 1 << cell
                yield from grow(herd | 1 << cell, allowed)
        yield herd

    start = 1 << min(cells_of(elk), key=lambda cell: (ring(cell) & elk).bit_count())
    yield from grow(start, elk ^ start)


def _rings(elk: Mask) -> Iterator[Mask]:
    """Each elk added to a ring is worth at least as much as the one before, so the largest takes all it can."""
    count = elk.bit_count()
    rings = sorted({ring(centre) & elk for centre in cells_of(spread(elk))} - {0}, key=int.bit_count, reverse=True)
    greedy = RING_POINTS[rings[0].bit_count()] + best_rings(elk ^ rings[0])[0]
    return (piece for piece in rings if _ceiling(RING_POINTS[: piece.bit_count() + 1], count) >= greedy)


def _within_two(elk: Mask) -> list[Mask]:
    found = []
    while elk:
        cluster = elk & -elk
        while (grown := spread(spread(cluster)) & elk) != cluster:
            cluster = grown
        found.append(cluster)
        elk ^= cluster
    return found


best_lines = _splitter(LINE_POINTS, _shapes(_lines_from), groups)
best_formations = _splitter(LINE_POINTS, _shapes(_formations_with), groups)
best_herds = _splitter(HERD_POINTS, _herds, groups)
best_rings: Callable[[Mask], Split] = _splitter(RING_POINTS, _rings, _within_two)


def best_pairs(pairs: Sequence[Piece]) -> Pieces:
    """The pairs, no two sharing an animal, with the greatest sum."""
    if len(pairs) < 2:
        return tuple(pairs)
    by_first: dict[Mask, list[Piece]] = {}
    everyone = 0
    for pair in pairs:
        by_first.setdefault(pair[0] & -pair[0], []).append(pair)
        everyone |= pair[0]
    known: dict[Mask, Split] = {0: (0, ())}

    def best(free: Mask) -> Split:
        if free not in known:
            first = free & -free
            found = best(free ^ first)
            for both, points in by_first.get(first, ()):
                if both & free == both:
                    total, rest = best(free ^ both)
                    if total + points > found[0]:
                        found = total + points, ((both, points), *rest)
            known[free] = found
        return known[free]

    return best(everyone)[1]
