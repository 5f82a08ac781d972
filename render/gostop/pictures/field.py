"""The middle of the blanket: the stock, and the field by month."""

from dataclasses import dataclass

from engine.gostop.board import Board
from engine.gostop.cards import Cards, by_month
from engine.gostop.view import View
from render.drawing import fit
from render.gostop.pictures.blanket import MARGIN, TEXT, WIDTH, Badge, Blanket, fan_width, widest_step
from render.gostop.pictures.colours import CREAM, GOLD, INK, MUTED, RED
from render.gostop.pictures.deck import BACK, card_height
from render.gostop.pictures.wording import Wording

_CARD_WIDTHS = (104, 96, 88, 80, 72, 64)
_STOCK_ROOM, _STOCK_WIDTH = 132, 80
_LEFT = MARGIN + _STOCK_ROOM + 6
_ROOM = WIDTH - MARGIN - 4 - _LEFT
_GAP = 16


@dataclass(frozen=True, slots=True)
class Group:
    """One month's cards. A stack, and a pair to choose from, have a tag."""

    cards: Cards
    tag: Badge | None
    owner: str = ""


@dataclass(frozen=True, slots=True)
class Field:
    """All that is drawn between the players."""

    groups: tuple[Group, ...]
    lit: Cards
    stock: int
    deal: str
    draws: Badge | None


def _group(board: Board, number: int, cards: Cards, say: Wording) -> Group:
    if stack := board.stack(number):
        if stack.owner is None:
            return Group(stack.bonus + cards, Badge(say("stack"), INK))
        return Group(stack.bonus + cards, Badge(say("ppeok"), RED), say.name(stack.owner))
    return Group(cards, Badge(say("which"), GOLD, INK) if cards[0] in board.choices else None)


def field_of(view: View, say: Wording) -> Field:
    board, last, deals = view.board, view.board.last, view.board.rules.hands
    laid = tuple(card for card in board.field if last and card in (*last.played, last.flipped))
    return Field(
        groups=tuple(_group(board, number, cards, say) for number, cards in by_month(board.field).items()),
        lit=board.choices or laid,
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
    return widest_step(fans, width, _ROOM - _GAP * (len(row) - 1), width * 3 // 5)


def _arrange(groups: tuple[Group, ...], height: int) -> tuple[list[tuple[Group, ...]], int]:
    """Two rows in month order, and the widest cards that leave every card's edge showing."""

    def bulk(row: tuple[Group, ...]) -> int:
        return sum(2 + len(group.cards) for group in row)

    cut = min(range(len(groups), -1, -1), key=lambda cut: max(bulk(groups[:cut]), bulk(groups[cut:])))
    rows = [row for row in (groups[:cut], groups[cut:]) if row]
    for width in _CARD_WIDTHS:
        if 2 * card_height(width) + 2 * _GAP <= height and all(_step(row, width) >= width // 3 for row in rows):
            break
    return rows, width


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
            blanket.fan(group.cards, x, y, width, step, field.lit)
            if group.tag:
                blanket.badge(group.tag, x + span // 2, y + 14)
            if group.owner:
                blanket.badge(Badge(fit(group.owner, TEXT, span - 10), INK), x + span // 2, y + 50)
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
