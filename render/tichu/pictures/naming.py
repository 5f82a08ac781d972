"""What the pictures and their alt text call players, cards and plays."""

from collections.abc import Iterable

from engine.tichu.cards import PHOENIX, RANK, Card, rank_label, suit_of
from engine.tichu.combos import Combo, Kind
from engine.tichu.view import TichuView
from render.drawing.captions import Captions
from render.presenter import Scene


class TichuCaptions(Captions):
    """The words under `tichu.picture`."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, "tichu.picture")

    def team_name(self, team: int) -> str:
        return self._words(f"tichu.team.{team}")

    def team(self, team: int) -> str:
        return self("alt.team", team=self.team_name(team), one=self.told[team], other=self.told[team + 2])

    def card(self, card: Card) -> str:
        suit = suit_of(card)
        return self(f"card.{suit}", rank=rank_label(RANK[card])) if suit else self(f"card.{card}")

    def cards(self, cards: Iterable[Card]) -> str:
        return ", ".join(map(self.card, cards))

    def combo(self, combo: Combo) -> str:
        rank, count = rank_label(combo.rank), len(combo.cards)
        if combo.cards == (PHOENIX,):
            return self("combo.phoenix", rank=rank)
        if count == 1 and suit_of(combo.cards[0]) is None:
            return self.card(combo.cards[0])
        kind = "flush" if combo.kind is Kind.BOMB and count > 4 else combo.kind.value
        length = count // 2 if combo.kind is Kind.STAIRS else count
        return self(f"combo.{kind}", rank=rank, low=rank_label(max(1, combo.rank - length + 1)))

    def goal(self, view: TichuView) -> str:
        key = "goal.rounds" if view.rules.rounds else "goal.points"
        return self(key, round=view.round, rounds=view.rules.rounds, target=view.rules.target_score)

    def verdict(self, view: TichuView) -> str:
        return self("draw") if view.winner is None else self("wins", team=self.team_name(view.winner))
