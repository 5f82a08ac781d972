"""Cascadia's looks, as the table sees them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from engine.cascadia.events import MIXED
from engine.cascadia.goals import achievement_mark
from engine.cascadia.view import CascadiaView
from engine.events import Event, Seat
from render.cascadia import naming, previews, texts
from render.cascadia.controls import controls
from render.cascadia.pictures.kit import icon_files
from render.cascadia.typed import interpret, suggest
from render.language import Words
from render.presenter import Presenter, Scene, Suggestion
from render.screen import Controls, Display, Effect


class CascadiaPresenter(Presenter[CascadiaView]):
    """Hands each job to its module."""

    key = "cascadia"
    rule_pages = ("basics", "market", "scoring", "cards", "solo", "controls")
    hand_shows_table = True

    def table(self, view: CascadiaView, scene: Scene) -> Display:
        picture = previews.sheet_picture if view.over else previews.table_picture
        return Display(texts.table_text(view, scene), picture(view, scene))

    def hand(self, view: CascadiaView, scene: Scene) -> Display | None:
        if view.seat is None:
            return None
        picture = replace(previews.board_picture(view, scene, view.seat), caption=texts.goals_text(view, scene.words))
        return Display(texts.hand_text(view, scene, view.seat), picture)

    def board(self, view: CascadiaView, scene: Scene, seat: Seat) -> Display:
        """Any player's board, large, with the animals that score and why."""
        return Display(texts.board_text(view, scene, seat), previews.scored_picture(view, scene, seat))

    def cards(self, view: CascadiaView, scene: Scene) -> Display:
        text = texts.card_rules(view.cards, scene.words, with_points=True)
        return Display(text, previews.cards_picture(view.cards, scene.words))

    def controls(self, view: CascadiaView, scene: Scene, draft: str, order: str) -> Controls:
        return controls(view, scene, draft)

    def scores(self, view: CascadiaView, scene: Scene) -> Display:
        return Display(texts.scores_text(view, scene), previews.sheet_picture(view, scene))

    def event_line(self, event: Event, scene: Scene) -> str | None:
        return texts.event_line(event, scene)

    def unpictured(self, view: CascadiaView, events: Sequence[Event]) -> Sequence[Event]:
        return [event for event in events if event.kind != MIXED]

    def interpret(self, view: CascadiaView, typed: str) -> Effect:
        return interpret(view, typed)

    def suggest(self, view: CascadiaView, scene: Scene, typed: str) -> Sequence[Suggestion]:
        return suggest(view, scene.words, typed)

    def mark_name(self, mark: str, words: Words) -> str:
        return naming.mark(mark, words)

    def read_mark(self, typed: str) -> str:
        """The achievement with the first number in the text, or nothing."""
        number = re.search(r"[0-9]+", typed[:100])
        return achievement_mark(int(number[0])) if number else ""

    def icon_files(self) -> Mapping[str, Path]:
        return icon_files()
