"""One player's board, large: at rest, through the steps of a turn, and scored."""

from typing import NamedTuple

from engine.cascadia.board import Board
from render.cascadia.pictures import kit, strips
from render.cascadia.pictures.boards import numbered_board, scored_board
from render.cascadia.pictures.cards import card_strip
from render.drawing import Canvas


class Market(NamedTuple):
    """The market, with the tokens picked for replacement."""

    tiles: tuple[str, ...]
    tokens: tuple[str, ...]
    picked: tuple[int, ...] = ()


class InHand(NamedTuple):
    """The pieces taken, what is asked, and the change in points."""

    tile: str
    rotation: int
    token: str
    caption: str
    change: str = ""


class Rotations(NamedTuple):
    """The six ways to turn a tile, with the change in points of each, and the one on the board."""

    tile: str
    changes: tuple[str, ...]
    shown: int


class Sketch(NamedTuple):
    """A board with a turn pencilled in."""

    name: str
    total: int
    before: Board
    after: Board
    offered: tuple[int, ...] = ()
    rimmed: tuple[int, ...] = ()
    footer: Market | InHand | Rotations | None = None
    cards: str = ""  # The scoring cards, at the steps that depend on them.
    lit: bool = False


def _footer(footer: Market | InHand | Rotations) -> Canvas:
    if isinstance(footer, Market):
        return strips.market(*footer)
    return strips.in_hand(*footer) if isinstance(footer, InHand) else strips.rotations(*footer)


def draw_sketch(sketch: Sketch) -> bytes:
    plate = strips.plate(sketch.name, sketch.after.nature, sketch.total, sketch.lit)
    board = numbered_board(sketch.before, sketch.after, sketch.offered, sketch.rimmed)
    footer = [] if sketch.footer is None else [_footer(sketch.footer)]
    return kit.stacked(plate, board, *footer, *([card_strip(sketch.cards)] if sketch.cards else []))


def draw_scored(name: str, total: int, board: Board, cards: str) -> bytes:
    return kit.stacked(strips.plate(name, board.nature, total, False), scored_board(board, cards))
