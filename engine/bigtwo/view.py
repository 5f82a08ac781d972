"""What a view of Big Two adds: the card that opens the round."""

from dataclasses import dataclass

from engine.bigtwo.rules import BigtwoRules
from engine.climbing.cards import Card, Cards
from engine.climbing.view import ClimbingView


@dataclass(frozen=True)
class BigtwoView(ClimbingView[BigtwoRules]):
    """Everyone learns the lowest card dealt, because the first play must contain it."""

    opening: Card | None = None

    def own_facts(self) -> dict[str, object]:
        return {"Must open with": self.required}

    @property
    def required(self) -> Card | None:
        return None if self.trick or self.tricks else self.opening

    @property
    def undealt(self) -> Cards:
        pack = self.rules.pack
        return () if self.opening is None else pack[: pack.index(self.opening)]
