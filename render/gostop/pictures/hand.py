"""The private hand. A card that can do something stands proud of the rest, with a word beneath it."""

from engine.gostop.cards import Card, is_bonus
from engine.gostop.hints import Marks, hand_marks
from engine.gostop.view import View
from render.drawing.captions import alt_text
from render.gostop.pictures.blanket import MARGIN, WIDTH, Badge, Blanket
from render.gostop.pictures.colours import BLUE, CREAM, GOLD, INK, MUTED, RED, WELL
from render.gostop.pictures.deck import BACK, card_height
from render.gostop.pictures.wording import Wording
from render.presenter import Scene
from render.screen import ROW_WIDTH, Picture

Slot = tuple[Card, Badge | None, bool]  # A card, its word, and whether it captures.

_MOST_IN_ONE_ROW = 7
_LIFT, _WORD = 10, 34
_LOOKS = {
    "bomb": (RED, CREAM),
    "shake": (BLUE, CREAM),
    "sure": (CREAM, INK),
    "match": (GOLD, INK),
    "bonus": (WELL, CREAM),
}


def _names(marks: Marks) -> list[str]:
    """What the card can do, the most telling first."""
    found = (marks.bomb, marks.shake, marks.sure, marks.match and not marks.sure, is_bonus(marks.card))
    return [name for name, holds in zip(_LOOKS, found, strict=True) if holds]


def _free_flips(view: View) -> int:
    return 0 if view.between_deals else sum(one.free_flips for one in view.board.players if one.seat == view.seat)


def has_two_rows(view: View) -> bool:
    return len(view.hand) + bool(_free_flips(view)) > _MOST_IN_ONE_ROW


def hand_picture(view: View, scene: Scene) -> Picture:
    say = Wording(scene)
    slots: list[Slot] = []
    told = []
    for marks in hand_marks(view):
        names = _names(marks)
        slots.append((marks.card, Badge(say(f"mark.{names[0]}"), *_LOOKS[names[0]]) if names else None, marks.match))
        notes = ", ".join(say(f"mark.{name}") for name in names if name != "bonus")
        told.append(say.card(marks.card) + (f" ({notes})" if notes else ""))
    if flips := _free_flips(view):
        slots.append((BACK, Badge(say("mark.flips", count=flips)), False))
        told.append(say("free_flips", count=flips))
    if not slots:
        return Picture(say("empty_hand"), _draw_empty, (say("empty_hand"),))
    return Picture(alt_text([say("alt.hand", cards=", ".join(told))]), _draw, tuple(slots))


def _draw_empty(text: str) -> bytes:
    blanket = Blanket(96)
    blanket.text(text, WIDTH // 2, 48, 30, MUTED, "centre")
    return blanket.png()


def _draw(*slots: Slot) -> bytes:
    # A long hand breaks where the buttons beneath it do.
    across = len(slots) if len(slots) <= _MOST_IN_ONE_ROW else ROW_WIDTH
    pitch = min(150, (WIDTH - 2 * MARGIN) // across)
    width = 104 if across == _MOST_IN_ONE_ROW else 112
    row_height = _LIFT + card_height(width) + (_WORD + 6 if any(word for _, word, _ in slots) else MARGIN + _LIFT)
    blanket = Blanket(-(-len(slots) // across) * row_height + MARGIN + 2)
    for index, (card, word, captures) in enumerate(slots):
        row, column = divmod(index, across)
        middle, top = (WIDTH - pitch * (across - 1)) // 2 + column * pitch, MARGIN + 2 + row * row_height
        if captures:
            blanket.glow(middle - width // 2, top, width, width)
        blanket.card(card, middle - width // 2, top + (0 if word else _LIFT), width)
        if word:
            blanket.badge(word, middle, top + card_height(width) + 19)
    return blanket.png()
