"""Hands as a search sees them: already sorted into combinations, so that a playout has little to look through."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import exp

from engine.climbing.cards import Cards, without
from engine.climbing.combos import Combo
from engine.climbing.grouping import by_rank, grouped
from engine.climbing.plays import distinct_plays
from engine.climbing.view import AnyView

BOMB_COST = -1.4
_WILD_COST = -0.5


def cost_of(size: int, width: int, higher: float) -> float:
    """In leads: what a combination needs or, below zero, wins. `higher` is the share of the pack that outranks it."""
    odds = 1 - 2 * exp(-higher * 7 / size**0.75) + 0.15 * higher
    return float(odds * (0.6 if size > width else 0.8 if size > 2 else 1))


@dataclass(slots=True, eq=False)
class Group:
    """A combination. It beats a weaker one of the same `form`, and a bomb's form is None."""

    combo: Combo
    cards: Cards
    size: int
    form: object
    strength: tuple[int, ...]
    height: int
    cost: float
    points: int

    def beats(self, top: "Group") -> bool:
        return self.strength > top.strength if self.form == top.form else self.form is None


def in_leading_order(groups: Iterable[Group]) -> list[Group]:
    return sorted(groups, key=lambda one: (one.form is None, one.height - min(one.size, 6) * 0.7))


class Hand:
    """`groups` are in the order in which they would be led."""

    __slots__ = ("cost", "groups", "replies", "rests", "size")

    def __init__(self, groups: Iterable[Group]) -> None:
        self.groups = in_leading_order(groups)
        self.size = sum([group.size for group in self.groups])
        self.cost = sum([group.cost for group in self.groups])
        self.rests: dict[Group, Hand] = {}
        self.replies: dict[Group, list[Group]] = {}


class Sorter:
    """Makes groups and hands, and remembers them. It grows, so each search has its own."""

    def __init__(self, view: AnyView) -> None:
        self.rules, self.ranking = view.rules, view.ranking
        heights = [self.height(card) for card in self.rules.pack]
        self._higher = {height: sum(other > height for other in heights) / len(heights) for height in set(heights)}
        self._groups: dict[Cards, Group] = {}
        self._splits: dict[Cards, list[Group]] = {}
        self._readings: dict[Cards, Group | None] = {}

    def height(self, card: str) -> int:
        return self.ranking.card_height(card)

    def form(self, combo: Combo) -> object:
        return combo.form

    def cost(self, combo: Combo, higher: float) -> float:
        if combo.faces[0] in self.rules.wilds:
            return combo.size * min(_WILD_COST, cost_of(1, 1, higher))
        cost = cost_of(combo.size, combo.width, higher)
        return min(cost, combo.size * cost_of(1, 1, higher)) if combo.size == combo.width else cost

    def group(self, combo: Combo) -> Group:
        if (group := self._groups.get(combo.faces)) is None:
            rules, bomb, cards = self.ranking, combo.kind in self.rules.bombs, combo.cards
            height = rules.height(combo.rank)
            group = self._groups[combo.faces] = Group(
                combo,
                cards,
                len(cards),
                None if bomb else self.form(combo),
                rules.strength(combo),
                height,
                BOMB_COST if bomb else self.cost(combo, self._higher[height]),
                rules.points(cards) or 0,
            )
        return group

    def hand(self, cards: Cards) -> Hand:
        return Hand(self._split(cards))

    def _split(self, cards: Cards) -> list[Group]:
        if (groups := self._splits.get(cards)) is None:
            plain = len(cards) < 3 or self.rules.deck.rank[cards[0]] == self.rules.deck.rank[cards[-1]]
            combos = by_rank(self.rules, cards) if plain else self.combinations(cards)
            groups = self._splits[cards] = list(map(self.group, combos))
        return groups

    def combinations(self, cards: Cards) -> Iterable[Combo]:
        return grouped(self.rules, cards)

    def after(self, hand: Hand, played: Group) -> Hand:
        if (rest := hand.rests.get(played)) is None:
            rest = hand.rests[played] = self._without(hand, played)
        return rest

    def _without(self, hand: Hand, played: Group) -> Hand:
        """Only the groups that lose a card are sorted again."""
        kept = hand.groups[:]
        if played in kept:
            kept.remove(played)
            return Hand(kept)
        touched = [group for group in kept if not set(played.cards).isdisjoint(group.cards)]
        loose = without([card for group in touched for card in group.cards], played.cards)
        return Hand([*[group for group in kept if group not in touched], *self._split(self.rules.deck.sort(loose))])

    def plays(self, hand: Hand, top: Group | None) -> list[Group]:
        """Every play worth telling apart."""
        cards = self.rules.deck.sort(card for group in hand.groups for card in group.cards)
        return list(map(self.group, distinct_plays(self.ranking, cards, top and top.combo)))

    def replies(self, hand: Hand, top: Group) -> list[Group]:
        """The likely ways to beat the table, the one that leaves the best hand first."""
        if (found := hand.replies.get(top)) is None:
            found = hand.replies[top] = self._replies(hand, top)
        return found

    def _replies(self, hand: Hand, top: Group) -> list[Group]:
        costs = {group: -group.cost for group in hand.groups if group.beats(top)}
        if top.size == top.combo.width and min(costs.values(), default=0) >= 0:
            for group in self._made_to_fit(hand, top):
                if group and group.beats(top):
                    costs[group] = self.after(hand, group).cost - hand.cost
        return sorted(costs, key=lambda group: costs[group] + 0.4 * group.cost)

    def _made_to_fit(self, hand: Hand, top: Group) -> Iterator[Group | None]:
        """Parts of larger sets, and smaller sets with a wild card."""
        wilds, size = self.rules.wilds, top.size
        wild = min([card for group in hand.groups for card in group.cards if card in wilds], default=None)
        for group in hand.groups:
            if group.height < top.height or group.form is None:
                continue
            if group.size > size and (size == 1 or group.size == group.combo.width):
                yield self._reading(group.cards[-size:])
            elif wild and group.size == group.combo.width == size - 1 and group.cards[-1] not in wilds:
                yield self._reading((*group.cards, wild))

    def _reading(self, cards: Cards) -> Group | None:
        if cards not in self._readings:
            ordered = self.rules.deck.sort(cards)
            combo = self.rules.read(ordered) or next(iter(self.rules.readings(ordered, ordered)), None)
            self._readings[cards] = self.group(combo) if combo else None
        return self._readings[cards]
