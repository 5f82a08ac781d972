"""A seat's own cards as a low strip, with what it gave or got in the exchange."""

from engine.tichu.cards import Card, Cards, sort_hand
from engine.tichu.view import TichuView, others_of
from render.drawing import Canvas
from render.drawing.captions import alt_text
from render.drawing.pieces import (
    CARD_HEIGHT,
    GOLD,
    MARGIN,
    PAPER,
    SMALL_HEIGHT,
    SMALL_WIDTH,
    WIDTH,
    small_row,
    spread,
    squeezed,
)
from render.presenter import Scene
from render.screen import Picture
from render.tichu.pictures import kit
from render.tichu.pictures.naming import TichuCaptions

_LEGEND_COLUMN = (WIDTH - 2 * MARGIN) // 3
_LEGEND_NAME, _NAME_BETWEEN = 142, 118


def hand_picture(view: TichuView, scene: Scene) -> Picture:
    say, hand = TichuCaptions(scene), sort_hand(view.hand)
    if not hand:
        return Picture(alt_text([say("no_cards")]), _draw_empty, (say("no_cards"),))
    mark = "received" if view.received else "given"
    swaps = list(zip(view.received or view.given, others_of(view.me), strict=False))
    if view.received:
        legend = tuple((card, say.short(seat, _NAME_BETWEEN)) for card, seat in swaps)
    else:
        legend = tuple((card, say(mark, name=say.short(seat, _LEGEND_NAME))) for card, seat in swaps)
    gave = view.given if view.received else ()
    sentences = [say("alt.hand", count=len(hand), cards=say.cards(hand))]
    sentences += [say(f"alt.{mark}", card=say.card(card), name=say.told[seat]) for card, seat in swaps]
    takers = zip(gave, others_of(view.me), strict=False)
    sentences += [say("alt.gave", card=say.card(card), name=say.told[seat]) for card, seat in takers]
    return Picture(alt_text(sentences), _draw, (hand, mark, legend, gave))


def _draw(hand: Cards, mark: str, legend: tuple[tuple[Card, str], ...], gave: Cards) -> bytes:
    bottom = MARGIN + CARD_HEIGHT
    canvas = kit.new_canvas(bottom + MARGIN + (SMALL_HEIGHT + 8 if legend else 0))
    marked = [card for card, _ in legend]
    for card, x in zip(hand, spread(len(hand), WIDTH - 2 * MARGIN), strict=True):
        canvas.paste(kit.sprite(f"cards/{card}"), x, MARGIN)
        if card in marked:
            canvas.paste(kit.sprite(f"marks/{mark}"), x + 7, bottom - 44)
    middle = bottom + 10 + SMALL_HEIGHT // 2
    for column, (card, whose) in enumerate(legend):
        x = MARGIN + 3 + column * _LEGEND_COLUMN
        if gave:
            _draw_swap(canvas, gave[column], whose, card, x, middle)
        else:
            small_row(canvas, [kit.small(card)], x, middle)
            squeezed(canvas, whose, x + SMALL_WIDTH + 8, middle, 26, PAPER, _LEGEND_COLUMN - SMALL_WIDTH - 14)
    return canvas.png()


def _draw_swap(canvas: Canvas, gave: Card, name: str, got: Card, x: int, middle: int) -> None:
    """The card that went to a player, their name, and the card that came from them."""
    small_row(canvas, [kit.small(gave)], x, middle)
    x += SMALL_WIDTH + 2
    x += canvas.text("→", x, middle, 26, PAPER) + 2
    x += canvas.text(name, x, middle, 26, GOLD) + 2
    x += canvas.text("→", x, middle, 26, GOLD) + 2
    small_row(canvas, [kit.small(got)], x, middle)


def _draw_empty(note: str) -> bytes:
    canvas = kit.new_canvas(72)
    canvas.text(note, WIDTH // 2, 36, 30, kit.MIST, "centre")
    return canvas.png()
