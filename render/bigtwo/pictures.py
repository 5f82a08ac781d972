"""What Big Two adds to the shared pictures."""

from pathlib import Path

from engine.bigtwo.rules import BigtwoKind
from engine.climbing.combos import Combo
from engine.climbing.view import Sheet
from engine.events import Seat
from render.climbing.pictures.captions import ClimbingCaptions
from render.climbing.pictures.facts import PictureFacts
from render.climbing.pictures.table_layout import Role, Sign
from render.climbing.pictures.theme import Theme

_SPRITES = Path(__file__).parent / "sprites"
THEME = Theme(_SPRITES, "#101216", "#292d36", "#0f5548")


class BigtwoCaptions(ClimbingCaptions):
    """A straight is named after its last card, which need not be its strongest."""

    def named_rank(self, combo: Combo, laid_out: list[int]) -> int:
        return laid_out[-1] if combo.kind in (BigtwoKind.STRAIGHT, BigtwoKind.STRAIGHT_FLUSH) else combo.rank


class BigtwoFacts(PictureFacts):
    """The order of suits, and a penalty for each card left."""

    theme = THEME
    captions = BigtwoCaptions

    def sign(self) -> Sign:
        return Sign(told=self.say("alt.suits"), mark="suits")

    def place(self, sheet: Sheet, seat: Seat) -> str:
        return self._place_by_cards(sheet, seat)

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        left = sheet.left[seat]
        if left and (times := -sheet.points[seat] // left) > 1:
            return Role(text=self.say("sheet.left_times", count=left, times=times))
        return Role(text=self._cards_left(sheet, seat))

    def reckoning(self, sheet: Sheet) -> str:
        return self.say("sheet.penalties")
