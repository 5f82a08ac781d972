"""What Zheng Fen adds to the shared pictures."""

from pathlib import Path

from engine.climbing.cards import Card, Cards
from engine.climbing.view import Phase, Sheet
from engine.events import Seat
from render.climbing.pictures.facts import PictureFacts
from render.climbing.pictures.table_layout import Role, Sign
from render.climbing.pictures.theme import Theme

_SPRITES = Path(__file__).parent / "sprites"
THEME = Theme(_SPRITES, "#141d0e", "#2c3b20", "#3a6127")


class ZhengfenFacts(PictureFacts):
    """Points in won tricks."""

    theme = THEME

    def card_mark(self, card: Card) -> str:
        points = self._worth([card])
        return f"coin_{points}" if points else super().card_mark(card)

    def _worth(self, cards: list[str] | Cards) -> int:
        return self.view.rules.points(cards) or 0

    def _on_table(self) -> int:
        return sum(self._worth(played.combo.cards) for played in self.view.trick)

    def role(self, seat: Seat) -> Role:
        won = self._worth(self.view.won(seat))
        return Role(text=self.say("captured", points=won) if won else "")

    def sign(self) -> Sign:
        text = self.say("unplayed", points=self._worth(self.view.rules.pack) - self._worth(self.view.played_cards))
        return Sign(text, text)

    def note(self) -> str:
        return self.say("note.points", points=self._on_table())

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        view, first, last = self.view, sheet.order[0], sheet.order[-1]
        # The tricks are gone once the next round is dealt.
        if view.phase == Phase.OVER and seat in (first, last):
            own = self._worth(view.won(first))
            key = "sheet.with_spoils" if seat == first else "sheet.hands_over"
            return Role(text=self.say(key, own=own, spoils=sheet.points[first] - own))
        return Role(text=self.say("sheet.last" if seat == last else "sheet.first" if seat == first else "sheet.tricks"))

    def reckoning(self, sheet: Sheet) -> str:
        return self.say("sheet.card_points")
