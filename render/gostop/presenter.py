"""Go-Stop's looks, as the table machinery asks for them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from engine.events import Event, Seat
from engine.gostop.board import Phase
from engine.gostop.cards import sort_hand
from engine.gostop.moves import Move
from engine.gostop.view import View
from engine.options import Setup
from render.advice import Advice
from render.gostop import pictures, typed_moves
from render.gostop.advice import advice
from render.gostop.controls import controls
from render.gostop.drawbacks import drawback
from render.gostop.event_text import event_line, unpictured
from render.gostop.lessons import COURSE, lessons
from render.gostop.naming import card_names
from render.gostop.pictures.hand import has_two_rows
from render.gostop.table_text import chongtong_line, hand_text, scores_text, table_caption, table_text
from render.language import Words
from render.presenter import Presenter, Scene, Suggestion
from render.screen import Controls, Display, Effect


class GoStopPresenter(Presenter[View]):
    """Words, pictures and controls for Go-Stop and Matgo."""

    key = "gostop"
    course = COURSE
    rule_pages = ("basics", "cards", "scoring", "events", "settlement", "missions", "sitting", "typing")

    def title(self, setup: Setup, words: Words) -> str:
        return words("gostop.matgo" if setup.seats == 2 else "gostop.name")

    def use_card_folder(self, folder: Path) -> None:
        pictures.use_card_folder(folder)

    def table(self, view: View, scene: Scene) -> Display:
        draw = pictures.score_picture if view.between_deals else pictures.table_picture
        return Display(table_text(view, scene), replace(draw(view, scene), caption=table_caption(view, scene)))

    def hand(self, view: View, scene: Scene) -> Display | None:
        if not view.hand:
            return None
        picture = replace(pictures.hand_picture(view, scene), caption=chongtong_line(view, scene.words))
        return Display(hand_text(view, scene.words), picture)

    def controls(self, view: View, scene: Scene, draft: str, order: str) -> Controls:
        return controls(view, scene, draft)

    def scores(self, view: View, scene: Scene) -> Display:
        return Display(scores_text(view, scene), pictures.score_picture(view, scene))

    def cards_gone(self, view: View, scene: Scene) -> str:
        return card_names(sort_hand(card for player in view.board.players for card in player.pile), scene.words)

    def event_line(self, event: Event, scene: Scene) -> str | None:
        return event_line(event, scene)

    def unpictured(self, view: View, events: Sequence[Event]) -> Sequence[Event]:
        return unpictured(view, events)

    def interpret(self, view: View, typed: str) -> Effect:
        return typed_moves.interpret(view, typed)

    def suggest(self, view: View, scene: Scene, typed: str) -> Sequence[Suggestion]:
        return typed_moves.suggest(view, scene.words, typed)

    def advice(self, view: View, seat: Seat, move: Move, scene: Scene) -> Advice:
        return advice(view, seat, move, scene)

    def drawback(self, view: View, made: Move, better: Move, scene: Scene) -> str:
        return drawback(view, made, better, scene.words)

    def lessons(self, view: View, events: Sequence[Event]) -> Iterable[str]:
        return lessons(view, events)

    def lessons_at_once(self, view: View) -> int:
        return 0 if view.board.phase is Phase.GO_OR_STOP else 1 if has_two_rows(view) else 2

    def icon_files(self) -> Mapping[str, Path]:
        return pictures.icon_files()
