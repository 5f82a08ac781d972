"""What anyone may look at during a game: a player's board, and the scoring cards."""

from engine.cascadia.view import CascadiaView
from engine.events import Seat
from render.cascadia import PRESENTER
from render.presenter import Scene
from render.screen import Screen, act_button

BOARD = "cascadia-board"


def board_screen(view: CascadiaView, scene: Scene, seat: Seat) -> Screen:
    display = PRESENTER.board(view, scene, seat)
    buttons = tuple(act_button(name, BOARD, other, disabled=other == seat) for other, name in enumerate(scene.names))
    return display.text, display.picture or "", buttons if len(buttons) > 1 else ()


def cards_screen(view: CascadiaView, scene: Scene) -> Screen:
    display = PRESENTER.cards(view, scene)
    return display.text, display.picture or ""
