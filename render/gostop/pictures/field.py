"""The middle of the blanket: the stock, and the field by month."""

from dataclasses import dataclass, replace

from engine.gostop.board import Board
from engine.gostop.cards import Cards, by_month
from engine.gostop.view import View
from render.drawing import fit, text_width
from render.gostop.pictures.blanket import MARGIN, TEXT, WIDTH, Badge, Blanket, fan_width, widest_step
from render.gostop.pictures.colours import CREAM, GOLD, INK, MUTED, RED
from render.gostop.pictures.deck import BACK, card_height
from render.gostop.pictures.wording import Wording

_CARD_WIDTHS = (96, 88, 80, 72, 64)
_STOCK_ROOM, _STOCK_WIDTH = 132, 80
_LEFT = MARGIN + _STOCK_ROOM + 6
_ROOM = WIDTH - MARGIN - 4 - _LEFT
_GAP = 16
_LEAST_NAME = 100


@dataclass(frozen=True, slots=True)
class Group:
    """One month's cards. A stack, and a pair to choose from, have a tag."""

    cards: Cards
    lit: bool  # The last turn added to it, or must choose from it.
    tag: Badge | None
    owner: str = ""


@dataclass(frozen=True, slots=True)
class Field:
    """All that is drawn between the players."""

    groups: tuple[Group, ...]
    stock: int
    deal: str
    draws: Badge | None


def _group(board: Board, number: int, cards: Cards, say: Wording) -> Group:
    if cards[0] in board.choices:
        return Group(cards, True, Badge(say("which"), GOLD, INK))
    laid = (*board.last.played, board.last.flipped) if board.last else ()
    lit = any(card in laid for card in cards)
    stack = board.stack(number)
    if stack is None:
        return Group(cards, lit, None)
    if stack.owner is None:
        return Group(stack.bonus + cards, lit, Badge(say("stack"), INK))
    return Group(stack.bonus + cards, lit, Badge(say("ppeok"), INK, GOLD), say.name(stack.owner))


def field_of(view: View, say: Wording) -> Field:
    board, deals = view.board, view.board.rules.hands
    return Field(
        groups=tuple(_group(board, number, cards, say) for number, cards in by_month(board.field).items()),
        stock=board.stock,
        deal=say("deal_of", number=view.number, deals=deals) if deals else say("deal", number=view.number),
        draws=Badge(say("draws", factor=board.draw_factor), RED) if board.draw_factor > 1 else None,
    )


def describe(field: Field, say: Wording) -> str:
    def group(one: Group) -> str:
        tag = f" ({f'{one.tag.text} {one.owner}'.strip()})" if one.tag else ""
        return say.cards(one.cards) + tag

    cards = "; ".join(map(group, field.groups)) or say("alt.none")
    return say("alt.field", cards=cards, stock=field.stock) + (f" {field.draws.text}." if field.draws else "")


def _step(row: tuple[Group, ...], width: int) -> int:
    fans = [(len(group.cards), 0) for group in row]
    return widest_step(fans, width, _ROOM - _GAP * (len(row) - 1), width * 2 // 3)


def _arrange(groups: tuple[Group, ...], height: int) -> tuple[list[tuple[Group, ...]], int]:
    """One or two rows in month order, whichever allows the wider cards with every card's edge showing."""

    def bulk(row: tuple[Group, ...]) -> int:
        return sum(2 + len(group.cards) for group in row)

    if not groups:
        return [], _CARD_WIDTHS[0]
    cut = min(range(len(groups), 0, -1), key=lambda cut: max(bulk(groups[:cut]), bulk(groups[cut:])))
    two_rows = [row for row in (groups[:cut], groups[cut:]) if row]
    for width in _CARD_WIDTHS:
        for rows in ([groups], two_rows):
            low_enough = len(rows) * (card_height(width) + _GAP) <= height
            if low_enough and all(_step(row, width) >= width * 2 // 5 for row in rows):
                return rows, width
    return two_rows, _CARD_WIDTHS[-1]


def needed_height(field: Field, room: int) -> int:
    """How much of the room its cards take, when they are as large as the room allows."""
    rows, width = _arrange(field.groups, room)
    stock = card_height(_STOCK_WIDTH) + 2 * (54 if field.draws else 44)
    return min(room, max(stock, len(rows) * (card_height(width) + _GAP) + _GAP))


def _with_owner(tag: Badge, owner: str, span: int) -> Badge:
    """On a narrow stack, whose it is matters more than the word."""
    if not owner:
        return tag
    word, room = f"{tag.text} · ", span - 10
    word_fits = text_width(word, TEXT) + min(text_width(owner, TEXT), _LEAST_NAME) <= room
    return replace(tag, text=fit(word + owner if word_fits else owner, TEXT, room))


def draw_field(blanket: Blanket, field: Field, top: int, height: int) -> None:
    _draw_stock(blanket, field, top + height // 2)
    rows, width = _arrange(field.groups, height)
    y = top + (height + _GAP - len(rows) * (card_height(width) + _GAP)) // 2
    for row in rows:
        step = _step(row, width)
        spans = [fan_width(len(group.cards), width, step) for group in row]
        gap = min(2 * _GAP, (_ROOM - sum(spans)) // max(1, len(row) - 1))
        x = _LEFT + (_ROOM - sum(spans) - gap * (len(row) - 1)) // 2
        for group, span in zip(row, spans, strict=True):
            if group.lit:
                blanket.glow(x, y, span, width)
            blanket.fan(group.cards, x, y, width, step)
            if group.tag:
                blanket.badge(_with_owner(group.tag, group.owner, span), x + span // 2, y + 11)
            x += span + gap
        y += card_height(width) + _GAP


def _draw_stock(blanket: Blanket, field: Field, y: int) -> None:
    middle, height = MARGIN + _STOCK_ROOM // 2, card_height(_STOCK_WIDTH)
    blanket.text(fit(field.deal, TEXT, _STOCK_ROOM + MARGIN), middle, y - height // 2 - 28, TEXT, MUTED, "centre")
    if field.stock > 1:
        blanket.box(middle - _STOCK_WIDTH // 2 + 4, y - height // 2 + 5, _STOCK_WIDTH, height, INK, 7)
    if field.stock:
        blanket.card(BACK, middle - _STOCK_WIDTH // 2, y - height // 2, _STOCK_WIDTH)
    blanket.text(str(field.stock), middle, y, 44, CREAM, "centre")
    if field.draws:
        blanket.badge(field.draws, middle, y + height // 2 + 32)
