"""The public table. The field is at its foot, where it lies next to the hand in a player's panel."""

from dataclasses import replace

from engine.gostop.board import Board, Bystander, Phase
from engine.gostop.view import View
from render.drawing import fit, text_width
from render.drawing.captions import alt_text
from render.gostop.pictures import field, last_turn, players, stakes
from render.gostop.pictures.blanket import MARGIN, TEXT, WIDTH, Blanket
from render.gostop.pictures.colours import CREAM, MUTED
from render.gostop.pictures.field import Field
from render.gostop.pictures.last_turn import BAND_HEIGHT, Band
from render.gostop.pictures.players import Strip
from render.gostop.pictures.stakes import Stakes
from render.gostop.pictures.wording import Wording
from render.numerals import signed
from render.presenter import Scene
from render.screen import Picture

Onlooker = tuple[str, str]  # A name, and what they did instead of playing.

_HEIGHT = 890
_GAP = 8
_ONLOOKER_LINE = 32
_HEADING_HEIGHT = 52
_PILE_CARD_WIDTHS = (60, 56, 52, 48, 44, 40)
_LEAST_FIELD, _ROOMY_FIELD, _MOST_FIELD = 224, 272, 344


def table_picture(view: View, scene: Scene) -> Picture:
    say = Wording(scene)
    strips, middle, band = players.strips_of(view, say), field.field_of(view, say), last_turn.band_of(view.board, say)
    onlookers = tuple(_onlooker(view, bystander, say) for bystander in view.board.bystanders)
    at_stake = stakes.stakes_of(view.board, say)
    alt = alt_text(
        (
            say("alt.table", deal=middle.deal),
            _whose_turn(view.board, say),
            *([stakes.describe(at_stake, say)] if at_stake else []),
            field.describe(middle, say),
            *(players.describe(strip, say) for strip in strips),
            last_turn.describe(band, say),
            *(f"{name}: {doing}." for name, doing in onlookers),
        )
    )
    return Picture(alt, _draw, (strips, onlookers, band, middle, at_stake))


def _whose_turn(board: Board, say: Wording) -> str:
    return say("alt.ended") if board.phase is Phase.ENDED else say("alt.turn", name=say.name(board.mover))


def _onlooker(view: View, bystander: Bystander, say: Wording) -> Onlooker:
    doing = say("sold", count=len(bystander.sold)) if bystander.sold else say("sits_out")
    return say.name(bystander.seat), f"{doing} ({signed(view.tally[bystander.seat])})"


def _draw(
    strips: tuple[Strip, ...], onlookers: tuple[Onlooker, ...], band: Band, middle: Field, at_stake: Stakes | None
) -> bytes:
    others = MARGIN + BAND_HEIGHT + (_ONLOOKER_LINE if onlookers else 0)
    others += at_stake.height + _GAP if at_stake else 0
    for card_width in _PILE_CARD_WIDTHS:
        heights = [players.strip_height(strip, card_width) + _GAP for strip in strips]
        field_height = _HEIGHT - others - sum(heights)
        if field_height >= _ROOMY_FIELD:
            break
    field_height = field.needed_height(middle, min(max(field_height, _LEAST_FIELD), _MOST_FIELD))
    # Someone who has captured nothing gets no empty piles, since that is when a hand is at its tallest.
    strips = tuple(
        strip if any(pile.cards or pile.bak for pile in strip.piles) else replace(strip, piles=()) for strip in strips
    )
    heights = [players.strip_height(strip, card_width) + _GAP for strip in strips]
    band_height = BAND_HEIGHT if band.steps or band.calls else _HEADING_HEIGHT

    blanket, y = Blanket(others - BAND_HEIGHT + band_height + sum(heights) + field_height), MARGIN
    if at_stake:
        stakes.draw_stakes(blanket, at_stake, y)
        y += at_stake.height + _GAP
    if onlookers:
        _draw_onlookers(blanket, onlookers, y + 11)
        y += _ONLOOKER_LINE
    for strip, height in zip(strips, heights, strict=True):
        players.draw_strip(blanket, strip, y, card_width)
        y += height
    last_turn.draw_band(blanket, band, y, band_height)
    field.draw_field(blanket, middle, y + band_height, field_height)
    return blanket.png()


def _draw_onlookers(blanket: Blanket, onlookers: tuple[Onlooker, ...], y: int) -> None:
    x = MARGIN + 12
    name_room = (WIDTH - 2 * x - sum(text_width(doing, TEXT) + 26 for _, doing in onlookers)) // len(onlookers)
    for name, doing in onlookers:
        x += blanket.text(fit(name, TEXT, name_room), x, y, TEXT, CREAM) + 8
        x += blanket.text(doing, x, y, TEXT, MUTED) + 18
