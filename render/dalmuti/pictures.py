"""What The Great Dalmuti adds to the shared pictures."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from engine.climbing.cards import Card, Faces
from engine.climbing.combos import Combo
from engine.dalmuti.rules import JESTER, JESTERS
from engine.dalmuti.view import DalmutiPhase, DalmutiView
from engine.events import Seat
from render.climbing.classes import ClassFacts
from render.climbing.pictures.captions import ClimbingCaptions
from render.climbing.pictures.table_layout import Notice, Sign
from render.climbing.pictures.theme import DeckArt, Theme

_SPRITES = Path(__file__).parent / "sprites"
THEME = Theme(_SPRITES, "#1c1026", "#38244a", "#542d75", DeckArt("dalmuti", _SPRITES, stacked=True), tally="wins")


class DalmutiCaptions(ClimbingCaptions):
    """Cards are named after their figures, and equal cards are counted."""

    def plain_card(self, card: Card) -> str:
        return self(f"figure.{card}")

    def cards(self, faces: Iterable[str]) -> str:
        return ", ".join(self._counted(face, len(list(alike))) for face, alike in groupby(faces))

    def faces(self, combo: Combo) -> Faces:
        """A jester is labelled with the rank that it joins."""
        faces = super().faces(combo)
        return tuple(f"{face}={combo.rank}" if face == JESTER != faces[0] else face for face in faces)

    def combo(self, combo: Combo) -> str:
        return self._counted(combo.faces[0], combo.size)

    def _counted(self, card: Card, count: int) -> str:
        return self("card.several", card=self.card(card), count=count) if count > 1 else self.card(card)


class DalmutiFacts(ClassFacts):
    """A revolution, which calls off the tax."""

    view: DalmutiView
    theme = THEME
    captions = DalmutiCaptions

    def status(self, seat: Seat) -> str:
        if self.view.phase != DalmutiPhase.REVOLUTION:
            return super().status(seat)
        return "deciding" if seat in self.view.waiting_on else "ready"

    def notice(self) -> Notice | None:
        if self.view.phase != DalmutiPhase.REVOLUTION:
            return None
        return Notice(self.say("notice.revolution"), self.say("notice.revolution_help"), JESTERS)

    def sign(self) -> Sign:
        view, say = self.view, self.say
        if view.revolt is None:
            return Sign(say("order.low"), say("order.low"))
        key = "greater_revolt" if view.greater_revolt else "revolt"
        return Sign(say(key, name=say.short(view.revolt, 130)), say(key, name=say.told[view.revolt]), alarm=True)
