"""Which plays a panel offers, and which of them deserve its few buttons."""

from collections.abc import Sequence

from engine.climbing import plays
from engine.climbing.cards import STANDARD, one_suit
from engine.climbing.combos import Combo
from engine.climbing.grouping import natural_combinations
from engine.climbing.view import AnyView


def offers(view: AnyView, *, suits_matter: bool) -> list[Combo]:
    """The plays worth telling apart, weakest first, in suits that leave the rest of the hand whole."""
    offered = plays.offered_plays(view)
    if not offered or view.rules.deck is not STANDARD:
        return list(offered)
    groups = natural_combinations(view)
    natural = {_pattern(combo): combo for combo in plays.allowed(view, groups)}
    suited = {card for group in groups if suits_matter and _is_suited(group) for card in group.cards}
    found = []
    for combo in offered:
        twin = natural.get(_pattern(combo), combo)
        if view.top is None and view.required is None:
            found.append(twin)
        else:
            found += [twin, combo] if twin != combo and suited.intersection(combo.cards) else [combo]
    return found


def likeliest(view: AnyView, combos: Sequence[Combo], room: int) -> list[Combo]:
    """The combinations that the hand falls into, then those that cost it least, in the order they came in."""
    groups, following = natural_combinations(view), view.top is not None

    def reluctance(combo: Combo) -> tuple[int, ...]:
        cards = set(combo.cards)
        touched = [group for group in groups if not cards.isdisjoint(group.cards)]
        stranded = sum(group.size for group in touched) - combo.size
        wild = combo.size > 1 and not cards.isdisjoint(view.rules.wilds)
        size = 0 if following or view.required else combo.size
        return combo not in groups, following and combo.kind not in view.rules.bombs, wild, size, stranded

    shown = set(sorted(combos, key=reluctance)[:room])
    return [combo for combo in combos if combo in shown]


def _pattern(combo: Combo) -> tuple[object, ...]:
    return combo.kind, combo.power, *(face if "=" in face else STANDARD.rank[face] for face in combo.faces)


def _is_suited(combo: Combo) -> bool:
    return combo.size > 1 and one_suit(combo.faces)
