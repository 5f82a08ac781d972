"""The words of the pictures and of their alt text."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.events import Seat
from engine.gostop.cards import Card, is_bonus, month
from render.drawing import drawable
from render.gostop.naming import card_name, face_name, table_name
from render.plain import one_line
from render.presenter import Scene

_LONGEST_NAME = 16


@dataclass(frozen=True, slots=True)
class Wording:
    """The pictures' part of the catalogue, and the players' names."""

    scene: Scene

    def __call__(self, key: str, /, **values: object) -> str:
        return self.scene.words(f"gostop.picture.{key}", **values)

    def name(self, seat: Seat) -> str:
        """The name in letters that can be drawn."""
        return one_line(drawable(self.scene.names[seat]), _LONGEST_NAME) or self("player", number=seat + 1)

    def card(self, card: Card) -> str:
        if is_bonus(card):
            return card_name(card, self.scene.words)
        words = self.scene.words
        face = self("card.double") if card.endswith("D") else face_name(card, words)
        return table_name(card, words) or f"{self(f'month.{month(card)}')} {face}"

    def cards(self, cards: Iterable[Card]) -> str:
        return ", ".join(map(self.card, cards)) or self("alt.none")
