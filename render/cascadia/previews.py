"""Reads a view, and a draft, into pictures with their alt text."""

from dataclasses import replace

from engine.cascadia.board import Board
from engine.cascadia.view import CascadiaView
from engine.cascadia.wildlife import card_set
from engine.events import Seat
from render.cascadia import naming, texts
from render.cascadia.pictures.cards import draw_cards
from render.cascadia.pictures.player import InHand, Market, Rotations, Sketch, draw_scored, draw_sketch
from render.cascadia.pictures.table import draw_sheet, draw_table
from render.cascadia.steps import Step, Turn, tile_changes
from render.drawing.captions import ALT_LENGTH
from render.language import Words
from render.plain import one_line
from render.presenter import Scene
from render.screen import Picture


def _alt(*sentences: str) -> str:
    return one_line(" ".join(sentences), ALT_LENGTH)


def _totals(view: CascadiaView, scene: Scene) -> str:
    totals = (f"{one_line(scene.names[seat])} {score.total}" for seat, score in enumerate(view.sheet))
    return scene.words("cascadia.alt.totals", totals=", ".join(totals))


def _board_alt(board: Board, name: str, words: Words) -> str:
    tiles = "; ".join(f"{board.number(laid[:2])} {naming.laid_tile(laid, words)}" for laid in board.tiles)
    return _alt(words("cascadia.alt.board", name=one_line(name), tiles=tiles))


def _table_alt(view: CascadiaView, scene: Scene) -> str:
    words = scene.words
    pairs = "; ".join(
        f"{slot} {naming.terrain(tile, words)} + {naming.animal(token, words)}"
        for slot, (tile, token) in enumerate(zip(view.tiles, view.tokens, strict=True), 1)
    )
    return _alt(words("cascadia.alt.table", progress=naming.progress(view, words), pairs=pairs), _totals(view, scene))


def table_picture(view: CascadiaView, scene: Scene) -> Picture:
    arguments = replace(view, seat=None), naming.drawn_names(scene), scene.words
    return Picture(_table_alt(view, scene), draw_table, arguments)


def sheet_picture(view: CascadiaView, scene: Scene) -> Picture:
    alt = _alt(scene.words("cascadia.alt.sheet"), _totals(view, scene))
    return Picture(alt, draw_sheet, (replace(view, seat=None), naming.drawn_names(scene), scene.words))


def cards_picture(cards: str, words: Words) -> Picture:
    titles = "; ".join(naming.card_title(card, words) for card in card_set(cards))
    return Picture(words("cascadia.alt.cards", cards=titles), draw_cards, (cards, words))


def scored_picture(view: CascadiaView, scene: Scene, seat: Seat) -> Picture:
    board, name = view.boards[seat], naming.drawn_names(scene)[seat]
    alt = _board_alt(board, scene.names[seat], scene.words)
    arguments = name, view.sheet[seat].total, board, view.cards
    return Picture(alt, draw_scored, arguments, words=texts.landscape_text(board, scene.words))


def _sketch(view: CascadiaView, scene: Scene, seat: Seat) -> Sketch:
    return Sketch(naming.drawn_names(scene)[seat], view.sheet[seat].total, view.boards[seat], view.boards[seat])


def _picture(sketch: Sketch, scene: Scene, seat: Seat) -> Picture:
    alt = _board_alt(sketch.after, scene.names[seat], scene.words)
    return Picture(alt, draw_sketch, (sketch,), words=texts.landscape_text(sketch.after, scene.words))


def board_picture(view: CascadiaView, scene: Scene, seat: Seat) -> Picture:
    return scored_picture(view, scene, seat) if view.over else _picture(_sketch(view, scene, seat), scene, seat)


def market_picture(view: CascadiaView, scene: Scene, picked: tuple[int, ...] = ()) -> Picture:
    """The seat's own board, with the market and the scoring cards."""
    assert view.seat is not None
    sketch = _sketch(view, scene, view.seat)._replace(footer=Market(view.tiles, view.tokens, picked), cards=view.cards)
    return _picture(sketch._replace(lit=view.on_turn), scene, view.seat)


def for_a_panel(picture: Picture, view: CascadiaView, scene: Scene) -> Picture:
    """It is the panel's only picture, so its caption and its alt text tell how the table stands."""
    table = _table_alt(view, scene)
    alt = picture.alt if picture.alt == table else _alt(table, picture.alt)
    return replace(picture, alt=alt, caption=texts.panel_caption(view, scene))


def turn_picture(view: CascadiaView, scene: Scene, turn: Turn) -> Picture:
    seat, step, (tile, token) = view.turn % view.players, turn.step(view), turn.pieces(view)
    sketch, caption = (
        _sketch(view, scene, seat)._replace(lit=True),
        scene.words(f"cascadia.picture.{step.name.lower()}"),
    )
    if turn.cell is None:
        offered = tuple(cell for cell, changes in tile_changes(view, tile).items() if max(changes))
        return _picture(sketch._replace(offered=offered, footer=InHand(tile, 0, token, caption)), scene, seat)
    if step is Step.ROTATION:
        changes = tile_changes(view, tile)[turn.cell]
        best = changes.index(max(changes))
        footer = Rotations(tile, tuple(map(naming.signed, changes)), best)
        sketch = sketch._replace(after=turn._replace(rotation=best).board(view), rimmed=(turn.cell,), footer=footer)
        return _picture(sketch, scene, seat)
    change = turn.change(view)
    sketch = sketch._replace(after=turn.board(view), total=sketch.total + change, rimmed=(turn.cell,), cards=view.cards)
    if step is Step.HOME:
        sketch = sketch._replace(offered=turn.homes(view), footer=InHand("", 0, token, caption))
    else:
        footer_ = InHand(tile, turn.rotation or 0, token, caption, naming.signed(change))
        sketch = sketch._replace(rimmed=(turn.cell, turn.home or turn.cell), footer=footer_)
    return _picture(sketch, scene, seat)
