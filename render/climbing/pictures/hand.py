"""A seat's own cards as a low strip, with what it gave and got before play."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from engine.climbing.cards import Card, Cards
from engine.climbing.view import AnyView, Transfer
from render.climbing.pictures.facts import PictureFacts
from render.climbing.pictures.painter import COMPACT, INDEX_WIDTH, WIDEST_FAN, CardPainter
from render.climbing.pictures.theme import MIST, Theme
from render.drawing import fitting_size, text_width
from render.drawing.captions import alt_text
from render.drawing.pieces import (
    CARD_HEIGHT,
    CARD_WIDTH,
    GOLD,
    INK,
    MARGIN,
    PAPER,
    SMALL_HEIGHT,
    SMALLEST_TEXT,
    WIDTH,
    small_width,
)
from render.screen import Picture

_ROOM = WIDTH - 2 * MARGIN
_ROW_OFFSET = 132  # Leaves the index and the mark of the row behind in sight.
_MARK_LINE = 111
_POSITIONS, _LEGEND = 34, SMALL_HEIGHT + 8


@dataclass(frozen=True, slots=True)
class Stack:
    """Cards that are all alike."""

    card: Card
    count: int = 1
    mark: str = ""


@dataclass(frozen=True, slots=True)
class HandLayout:
    """All that is drawn. A `numbered` hand keeps its order, and its positions count from 1."""

    theme: Theme
    stacks: tuple[Stack, ...]
    numbered: bool
    legend: tuple[tuple[str, Cards], ...]


def hand_picture(game: PictureFacts) -> Picture:
    view, say, theme = game.view, game.say, game.theme
    if not view.hand:
        return Picture(alt_text([say("no_cards")]), _draw_empty, (theme, say("no_cards")))
    hand = HandLayout(theme, tuple(_stacks(game)), view.rules.keeps_order, tuple(_legend(game)))
    key = "alt.fixed_hand" if hand.numbered else "alt.hand"
    sentences = [say(key, count=len(view.hand), cards=say.cards(view.hand))]
    sentences += [f"{label}: {say.cards(cards)}" for label, cards in hand.legend]
    return Picture(alt_text(sentences), _draw, (hand,))


def has_played(view: AnyView) -> bool:
    return any(played.seat == view.seat for played in view.plays)


def _transfers(game: PictureFacts) -> tuple[Transfer, ...]:
    """What the seat gave and got after the deal. It is news only until the seat's first play."""
    view = game.view
    if has_played(view):
        return ()
    return tuple(moved for moved in game.transfers() if view.seat in (moved.giver, moved.taker))


def _stacks(game: PictureFacts) -> Iterator[Stack]:
    view = game.view
    received = {card for moved in _transfers(game) if moved.taker == view.seat for card in moved.cards}

    def mark(card: Card) -> str:
        return "received" if card in received else game.card_mark(card)

    if game.theme.deck.stacked:
        return (Stack(card, len(list(alike)), mark(card)) for card, alike in groupby(view.hand))
    return (Stack(card, 1, mark(card)) for card in view.hand)


def _legend(game: PictureFacts) -> Iterator[tuple[str, Cards]]:
    view, say = game.view, game.say
    yield from game.legend()
    for moved in _transfers(game):
        if moved.giver is None:
            yield say("took"), moved.cards
        elif moved.taker is None:
            yield say("laid_out"), moved.cards
        elif moved.taker == view.seat:
            yield say("from", name=say.short(moved.giver)), moved.cards
        else:
            yield say("to", name=say.short(moved.taker)), moved.cards


def _rows(stacks: tuple[Stack, ...]) -> list[tuple[Stack, ...]]:
    """One row, or two that part between ranks as near the middle as can be."""
    count = len(stacks)
    if count <= WIDEST_FAN:
        return [stacks]
    cuts = range(count - WIDEST_FAN, WIDEST_FAN + 1)
    cut = min(cuts, key=lambda at: (stacks[at - 1].card[0] == stacks[at].card[0], abs(2 * at - count)))
    return [stacks[:cut], stacks[cut:]]


def _draw(hand: HandLayout) -> bytes:
    rows = [hand.stacks] if hand.numbered else _rows(hand.stacks)
    height = COMPACT[1] if len(rows[0]) > WIDEST_FAN else CARD_HEIGHT
    bottom = MARGIN + height + _ROW_OFFSET * (len(rows) - 1) + _POSITIONS * hand.numbered
    painter = CardPainter(hand.theme, bottom + MARGIN + (_LEGEND if hand.legend else 0))
    if hand.numbered:
        _numbered(painter, [stack.card for stack in hand.stacks], height)
    else:
        lefts = painter.places(max(map(len, rows)), _ROOM)
        for line, row in enumerate(rows):
            for stack, x in zip(row, lefts, strict=False):
                _stack(painter, stack, x, MARGIN + line * _ROW_OFFSET, lefts.step)
    x = MARGIN + 4
    for label, cards in hand.legend:
        painter.small_cards(cards, x, bottom + 10 + SMALL_HEIGHT // 2)
        x += small_width(len(cards)) + 10
        x += painter.canvas.text(label, x, bottom + 10 + SMALL_HEIGHT // 2, 26, PAPER) + 32
    return painter.canvas.png()


def _stack(painter: CardPainter, stack: Stack, x: int, y: int, room: int) -> None:
    painter.card(stack.card, x, y)
    if stack.mark:
        painter.mark(stack.mark, x + 9, y + _MARK_LINE)
    if stack.count > 1:
        label, middle = f"×{stack.count}", y + CARD_HEIGHT - 20
        size = fitting_size(label, room - 10, 34, SMALLEST_TEXT)
        painter.canvas.box(x + 1, middle - 19, text_width(label, size) + 10, 38, INK, 10)
        painter.canvas.text(label, x + 5, middle, size, PAPER)


def _numbered(painter: CardPainter, cards: list[Card], height: int) -> None:
    lefts = painter.fan(cards, MARGIN - (CARD_HEIGHT - height) // 2, _ROOM)
    for position, x in enumerate(lefts, 1):
        centre = x + (CARD_WIDTH if lefts.step > CARD_WIDTH else min(INDEX_WIDTH, lefts.step)) // 2
        painter.canvas.text(str(position), centre, MARGIN + height + 22, 26, GOLD, "centre")


def _draw_empty(theme: Theme, note: str) -> bytes:
    canvas = CardPainter(theme, 72).canvas
    canvas.text(note, WIDTH // 2, 36, 30, MIST, "centre")
    return canvas.png()
