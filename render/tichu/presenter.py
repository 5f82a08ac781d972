"""Tichu's looks, as the table sees them."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from engine.events import Event, Seat
from engine.tichu import legality
from engine.tichu.moves import Move
from engine.tichu.view import Phase, TichuView
from render.advice import Advice
from render.presenter import Presenter, Scene, Suggestion
from render.screen import Controls, Display, Effect
from render.tichu import pictures, texts
from render.tichu.advice import advice
from render.tichu.controls import controls
from render.tichu.drawbacks import drawback
from render.tichu.lessons import COURSE, lessons
from render.tichu.lines import PICTURED, event_line, replay_line
from render.tichu.suggestions import suggest
from render.tichu.typed import interpret

_FEW_PLAYS = 15


class TichuPresenter(Presenter[TichuView]):
    """Hands each job to its module."""

    key = "tichu"
    course = COURSE
    rule_pages = ("basics", "combinations", "specials", "bombs", "scoring", "controls")

    def table(self, view: TichuView, scene: Scene) -> Display:
        picture = pictures.score_picture if view.phase is Phase.OVER else pictures.table_picture
        return Display(texts.table_text(view, scene), picture(view, scene))

    def hand(self, view: TichuView, scene: Scene) -> Display | None:
        if view.seat is None or view.phase is Phase.OVER:
            return None
        return Display(texts.hand_text(view, scene), pictures.hand_picture(view, scene) if view.hand else None)

    def controls(self, view: TichuView, scene: Scene, draft: str, order: str) -> Controls:
        return controls(view, scene, draft, order)

    def scores(self, view: TichuView, scene: Scene) -> Display:
        return Display(texts.scores_text(view, scene), pictures.score_picture(view, scene) if view.history else None)

    def cards_gone(self, view: TichuView, scene: Scene) -> str:
        return texts.gone_text(view, scene.words)

    def event_line(self, event: Event, scene: Scene) -> str | None:
        return event_line(event, scene)

    def unpictured(self, view: TichuView, events: Sequence[Event]) -> Sequence[Event]:
        return [] if view.phase is Phase.OVER else [event for event in events if event.kind not in PICTURED]

    def replay_line(self, event: Event, scene: Scene) -> str | None:
        return replay_line(event, scene)

    def interpret(self, view: TichuView, typed: str) -> Effect:
        return interpret(view, typed)

    def suggest(self, view: TichuView, scene: Scene, typed: str) -> Sequence[Suggestion]:
        return suggest(view, scene, typed)

    def advice(self, view: TichuView, seat: Seat, move: Move | None, scene: Scene) -> Advice:
        return advice(view, move, scene)

    def drawback(self, view: TichuView, made: Move, better: Move | None, scene: Scene) -> str:
        return drawback(view, made, better, scene.words)

    def lessons(self, view: TichuView, events: Sequence[Event]) -> Iterable[str]:
        return lessons(view)

    def lessons_at_once(self, view: TichuView) -> int:
        return 1 if legality.on_turn(view) and len(legality.offered_plays(view)) > _FEW_PLAYS else 2

    def icon_files(self) -> Mapping[str, Path]:
        return pictures.icon_files()
