"""What a view of Daihinmin adds: which way up the ranks are."""

from dataclasses import dataclass

from engine.climbing.view import ClimbingView
from engine.daihinmin.rules import DaihinminRules, reversed_rules


@dataclass(frozen=True)
class DaihinminView(ClimbingView[DaihinminRules]):
    """Each revolution turns the order of ranks over."""

    upside_down: bool = False

    def own_facts(self) -> dict[str, object]:
        return {"Ranks": "reversed" if self.upside_down else None}

    @property
    def ranking(self) -> DaihinminRules:
        return reversed_rules(self.rules) if self.upside_down else self.rules

    @property
    def revolution_coming(self) -> bool:
        """Whether the ranks will be reversed when the open trick ends."""
        return self.rules.revolution == "after_trick" and bool(self.trick) and self.rules.revolts(self.trick[0].combo)
