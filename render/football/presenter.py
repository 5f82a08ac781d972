"""Playbook Football's looks, as the table sees them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from engine.events import Event
from engine.football.events import Happened
from engine.football.view import SEATS, Board, FootballView
from render.drawing import drawable
from render.football import texts
from render.football.commentary import event_line
from render.football.controls import controls
from render.football.naming import Naming
from render.football.pictures.score import draw_score
from render.football.pictures.table import draw_table
from render.football.typed import interpret, suggest
from render.plain import one_line
from render.presenter import Presenter, Scene, Suggestion
from render.screen import Controls, Display, Effect, Picture


def _picture(board: Board, scene: Scene, alt: Callable[[Board, Naming], str], draw: Callable[..., bytes]) -> Picture:
    """Drawn from the board alone, so a card laid face down costs no new picture."""
    told = Naming(scene.words, tuple(one_line(name, 20) for name in scene.names))
    drawn = tuple(drawable(scene.names[seat], told("picture.player", number=seat + 1)) for seat in SEATS)
    return Picture(alt(board, told), draw, (board, drawn, scene.words))


class FootballPresenter(Presenter[FootballView]):
    """Hands each job to its module."""

    key = "football"
    rule_pages = ("basics", "downs", "kicks", "turnovers", "clock", "controls")

    def table(self, view: FootballView, scene: Scene) -> Display:
        picture = _picture(view.board, scene, texts.table_alt, draw_table)
        say = Naming.of(scene)
        caption = f"-# {texts.calls_line(view, say)}" if view.board.at_snap else ""
        return Display(texts.table_text(view, say), replace(picture, caption=caption))

    def hand(self, view: FootballView, scene: Scene) -> Display | None:
        if view.mine is None or not view.board.at_snap:
            return None
        say = Naming.of(scene)
        return Display(say("hand.called", card=say.card(view.mine)))

    def controls(self, view: FootballView, scene: Scene, draft: str, order: str) -> Controls:
        return controls(view, Naming.of(scene), draft, order)

    def scores(self, view: FootballView, scene: Scene) -> Display:
        picture = _picture(view.board, scene, texts.scores_alt, draw_score)
        return Display(texts.scores_text(view.board, Naming.of(scene)), picture)

    def event_line(self, event: Event, scene: Scene) -> str | None:
        return event_line(event, Naming.of(scene))

    def unpictured(self, view: FootballView, events: Sequence[Event]) -> Sequence[Event]:
        pictured = view.board.last.events if view.board.last else ()
        # A player has seen each play, as they call every one. Others get the plays before the last.
        return [event for event in events if view.seat is None and event not in pictured]

    def replay_line(self, event: Event, scene: Scene) -> str | None:
        if event.kind != Happened.CALLED or event.seat is None:
            return None
        say = Naming.of(scene)
        return say("replay.called", name=say.names[event.seat], card=say.card(event.cards[0]))

    def interpret(self, view: FootballView, typed: str) -> Effect:
        return interpret(view, typed)

    def suggest(self, view: FootballView, scene: Scene, typed: str) -> Sequence[Suggestion]:
        return suggest(view, Naming.of(scene), typed)

    def icon_files(self) -> Mapping[str, Path]:
        return {}
