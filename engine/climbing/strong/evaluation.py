"""What a move is worth before any search: the traits of what it plays and keeps, each counted by the part it has."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import comb, log2

from engine.climbing.strong.hands import Group, Hand
from engine.climbing.strong.playout import Playout
from engine.search.terms import ALWAYS, Term

_SAFE, _DOUBTFUL, _HOPELESS = 2, 4, 9  # Grades of exposure.


def shortlist(playout: Playout, hand: Hand, plays: Iterable[Group], most: int) -> list[Group]:
    """The plays that harm the hand least, and the strongest, which may be needed to stop a rival."""
    ranked = sorted(plays, key=lambda group: playout.sorter.after(hand, group).cost + 0.5 * group.cost)
    strongest = max(ranked, key=lambda group: (group.form is not None, group.height), default=None)
    return list(dict.fromkeys([*ranked[:most], *([strongest] if strongest else [])]))


class Evaluation:
    """For the seat on turn, from its own hand and public facts. `unseen` are the heights of the cards it cannot see."""

    def __init__(self, table: Playout, hand: Hand, counts: Sequence[int], unseen: Iterable[int]) -> None:
        me, self._table, self._hand, self._unseen = table.turn, table, hand, Counter(unseen)
        self._total, self._grades = max(1, self._unseen.total()), dict[Group, int]()
        self._rivals = [counts[seat] for seat in table.rivals[me] if counts[seat]]
        following = table.holder_after(me)
        self._next = counts[following], "rival" if following in table.rivals[me] else "ally"
        self._role = table.roles[me] if table.roles else f"out{min(2, len(table.out))}"
        self._danger = _nearness(min(self._rivals, default=99))
        self._stand = "lead" if not table.top else "rival" if table.maker in table.rivals[me] else "ally"
        self._maker = _nearness(counts[table.maker]) if counts[table.maker] else "out"

    def _grade(self, group: Group) -> int:
        """How many answers the rivals are likely to hold, on a scale of halvings from 0, for none."""
        if (grade := self._grades.get(group)) is None:
            width = group.combo.width
            ways = sum([comb(count, width) for height, count in self._unseen.items() if height > group.height])
            share = sum([(held / self._total) ** width for held in self._rivals if held >= group.size])
            answers = 0 if group.form is None else ways * share * 0.6 ** (group.size / width - 1)
            grade = self._grades[group] = max(1, min(_HOPELESS, int(4 + 1.2 * log2(answers)))) if answers else 0
        return grade

    def _trait(self, group: Group) -> str:
        if group.form is None:
            return "bomb:0"
        if group.cards[0] in self._table.sorter.rules.wilds:
            return f"wild{min(2, group.size)}:{min(_DOUBTFUL, self._grade(group))}"
        return f"{'long' if group.size > group.combo.width else min(3, group.size)}:{self._grade(group)}"

    def terms(self, move: Group | None) -> list[Term]:
        table, hand, role, stand = self._table, self._hand, self._role, self._stand
        rest = table.sorter.after(hand, move) if move else hand
        kept = [f"kept {self._trait(group)}" for group in rest.groups]
        kept.append(f"burden {max(-4, min(6, round(2.5 * (rest.cost - hand.cost))))}")
        losers = sum([self._grade(group) > _SAFE for group in rest.groups])
        grade = self._grade(move) if move else None
        hold = "pass" if grade is None else "safe" if grade <= _SAFE else "fair" if grade <= _DOUBTFUL else "weak"
        terms: list[Term] = [
            (f"keep {role} {self._danger}", kept),
            (f"keep of {min(4, len(hand.groups) // 2)}", kept),
            (f"losers {min(4, losers)} {hold}", ALWAYS),
            (f"groups {min(4, len(rest.groups))} {hold}", ALWAYS),
        ]
        if not move:
            assert table.top
            top = ["always", f"top {self._trait(table.top)}"]
            return [*terms, (f"pass {role} {stand}", top), (f"pass {stand} {self._maker}", top)]
        played = [f"played {self._trait(move)}"]
        terms += [(f"play {role} {stand}", played), (f"play {stand} {self._danger}", played)]
        if any(group.form == move.form and self._grade(group) <= _SAFE for group in rest.groups):
            terms.append((f"can retake {stand} {hold}", ALWAYS))
        if move.size <= 2 and (move.size in self._rivals or move.size == self._next[0]):
            whom = self._next[1] if move.size == self._next[0] else "later"
            terms.append((f"lets out {whom} {move.size} {stand == 'lead'}", [f"exposed {grade}"]))
        for name, points in (("pot", table.pot), ("spends", move.points)):
            if points:
                terms.append((f"{name} {min(3, points // 10)}", [f"{name} {grade}"]))
        return terms


def _nearness(cards: int) -> str:
    return "last" if cards <= 2 else "near" if cards <= 6 else "far"
