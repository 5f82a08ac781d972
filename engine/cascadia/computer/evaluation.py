"""What a board is worth to the computer: its points, and credit for what is begun and can still be finished."""

from functools import cache

from engine.cascadia.grid import Cell, Mask, cells_of, groups, ring, spread
from engine.cascadia.landscape import Landscape
from engine.cascadia.scoring import SOLO_CORRIDOR, corridor_bonus
from engine.cascadia.tiles import BEAR, ELK, FOX, HAWK, SALMON, Face
from engine.cascadia.view import CascadiaView
from engine.cascadia.wildlife import Animals, Card, Points, card_set, look_up, runs, with_token

# Weights, tuned by self-play. Credits are in points, and fade over the last turns.
_FADING_TURNS = 9
_NATURE_TOKEN = 2.4
_CHANCE_OF_NEXT_ANIMAL = 0.72
_BEAR_PAIR = 6.75  # Bear A's pairs rise in value, so the early ones are credited with most of the average.
_ELK_IN_GROWING_GROUP = 0.15
_LONE_HAWK = 0.7
_SPACE_BY_FOX = {"A": 0.25, "B": 0.3, "C": 0.2, "D": 0.2}
_SIDE_CORRIDOR = 0.1
_NEIGHBOUR = 0.06
_BLOCKED_EDGE = 0.12


@cache
def _group_credit(card: Card) -> tuple[float, ...]:
    """For a group of each size, what it lacks of its share in a larger group's points."""
    points: Points | tuple[float, ...] = card.points
    if (card.species, card.name) == (BEAR, "A"):
        points = (0, 0, _BEAR_PAIR, 0)
    elif (card.species, card.name) == (SALMON, "D"):
        points = (0, 0, 0, 9)

    def hoped(size: int) -> float:
        goals = range(max(size, 1), len(points))
        return max(points[goal] * size / goal * _CHANCE_OF_NEXT_ANIMAL ** (goal - size) for goal in goals)

    return tuple(hoped(size) - now for size, now in enumerate(points))


class Evaluation:
    """Values changes to the mover's board, with `left` turns to come after the one being judged."""

    def __init__(self, view: CascadiaView, left: int) -> None:
        self.cards = card_set(view.cards)
        self.hope = min(1.0, left / _FADING_TURNS)
        self.nature = 1 + (_NATURE_TOKEN - 1) * self.hope
        self._bonuses, self._left = view.rules.bonuses, left
        self._rivals = [board.landscape.largest for board in view.boards if board is not view.board]
        self.corridor = cache(self._corridor_worth)

    def _corridor_worth(self, habitat: int, size: int) -> float:
        """The bonus is blurred over the leads that the rest of the game could bring."""
        if not self._bonuses:
            return size
        rivals = [sizes[habitat] for sizes in self._rivals]
        swing = min(3, (self._left + 2) // 3)
        growth = 0 if rivals else min(SOLO_CORRIDOR, self._left // 4)
        sizes = range(size + growth - swing, size + growth + swing + 1)
        return size + sum(corridor_bonus(each, rivals) for each in sizes) / len(sizes)

    def tile_gain(self, land: Landscape, facing: list[tuple[int, int, Mask]], tile: Face) -> tuple[float, int]:
        """What the tile adds in corridors at its best rotation on a cell, and that rotation."""
        matching = [entry for entry in facing if entry[1] in tile.habitats]
        snug = _NEIGHBOUR * self.hope * len(facing)
        if not matching:
            return snug, 0
        best = (-1.0, 0)
        for rotation, edges in enumerate(tile.edges):
            gain = snug
            for habitat in tile.habitats:
                joined = 0
                for direction, shown, corridor in matching:
                    if shown == habitat == edges[direction]:
                        joined |= corridor
                if joined:
                    size, largest = joined.bit_count() + 1, land.largest[habitat]
                    if size > largest:
                        gain += self.corridor(habitat, size) - self.corridor(habitat, largest)
                    else:
                        gain += _SIDE_CORRIDOR * self.hope * (1 + size / largest)
            # An edge turned against another habitat is lost to both corridors.
            for direction, shown, corridor in facing:
                if edges[direction] != shown and corridor.bit_count() == land.largest[shown]:
                    gain -= _BLOCKED_EDGE * self.hope
            if gain > best[0]:
                best = gain, rotation
        return best

    def worth(self, species: int, animals: Animals, room: Mask) -> float:
        """One species' points, and credit for what is begun. `room` is where more of it could yet go."""
        card, own = self.cards[species], animals[species]
        points = card.score(animals)
        if not own or not self.hope:
            return points
        return points + self.hope * self._promise(card, own, animals, room)

    def _promise(self, card: Card, own: Mask, animals: Animals, room: Mask) -> float:
        lettered = len(card.name) == 1
        if lettered and card.species == FOX:
            empty = ~sum(animals)
            spaces = sum([min(4, (ring(fox) & empty).bit_count()) for fox in cells_of(own)])
            return _SPACE_BY_FOX[card.name] * spaces
        if lettered and card.species == HAWK:
            count = own.bit_count()
            return _LONE_HAWK * (2 * (count % 2) if card.name == "D" else 1.5 if count == 1 else 0.5)
        if lettered and card.species == ELK:
            return _ELK_IN_GROWING_GROUP * sum(
                [min(3, group.bit_count() % 4) for group in groups(own) if spread(group) & room]
            )
        credit = _group_credit(card)
        sets = runs(own) if lettered and card.species == SALMON else groups(own)
        total = sum([credit[min(group.bit_count(), len(credit) - 1)] for group in sets if spread(group) & room])
        if (card.species, card.name) == (BEAR, "A"):
            pairs = min(4, sum([group.bit_count() == 2 for group in sets]))
            total += (_BEAR_PAIR * pairs - look_up(card.points, pairs)) * 0.7
        return total

    def token_gains(self, land: Landscape, species: int, cells: Mask) -> dict[Cell, float]:
        """What a token would add on each of these cells, with the nature token that a keystone gives."""
        animals, bare = land.animals, ~land.tiles
        rooms = [bare | land.homes(each) for each in range(5)]
        social = [card.species for card in self.cards if card.social and card.species != species]
        before = {each: self.worth(each, animals, rooms[each]) for each in (species, *social)}
        reach = [(each, -1 if each == HAWK else spread(animals[each])) for each in social if animals[each]]
        gains = {}
        for cell in cells_of(cells):
            bit, after = 1 << cell, with_token(animals, species, cell)
            gain = self.worth(species, after, rooms[species] & ~bit) - before[species]
            for each, near in reach:
                if near & bit:
                    gain += self.worth(each, after, rooms[each] & ~bit) - before[each]
            gains[cell] = gain + self.nature if land.keystones & bit else gain
        return gains
