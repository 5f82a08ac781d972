"""What Daihinmin adds to the shared pictures."""

from dataclasses import replace
from pathlib import Path

from engine.daihinmin.view import DaihinminView
from render.climbing.classes import ClassFacts
from render.climbing.pictures.table_layout import Sign
from render.climbing.pictures.theme import Theme

_SPRITES = Path(__file__).parent / "sprites"
THEME = Theme(_SPRITES, "#0f132b", "#242b52", "#283b86", tally="wins")
UPSIDE_DOWN = replace(THEME, folder=_SPRITES / "revolution", felt="#8c2140")


class DaihinminFacts(ClassFacts):
    """The order of ranks, which a revolution reverses."""

    view: DaihinminView
    theme = THEME

    def table_theme(self) -> Theme:
        return UPSIDE_DOWN if self.view.upside_down else THEME

    def sign(self) -> Sign:
        text = self.say("order.reversed" if self.view.upside_down else "order.normal")
        return Sign(text, text, alarm=self.view.upside_down)

    def note(self) -> str:
        return self.say("note.revolution") if self.view.revolution_coming else ""
