"""Buttons that several panels share, and the layout of a long list."""

from collections.abc import Sequence
from dataclasses import replace

from engine.tichu import legality
from engine.tichu.cards import PHOENIX, Card
from engine.tichu.combos import Combo, Kind
from engine.tichu.view import TichuView
from render.language import Words
from render.screen import MENU_LENGTH, ROW_WIDTH, Button, Draft, Effect, Menu, Row, Style, Submit, rows_of
from render.tichu.drafts import Step, draft, towards_play
from render.tichu.naming import card_text, combo_label, icon_name

LIST_ROWS = 4  # The fifth is for Pass and its neighbours.


def round_anchor(view: TichuView) -> str:
    return f"r{view.round}"


def trick_anchor(view: TichuView) -> str:
    return f"{round_anchor(view)}t{len(view.tricks)}"


def top_anchor(view: TichuView) -> str:
    """Holds while the same play is on top, so that a bomb is not refused because somebody passed."""
    return f"{trick_anchor(view)}p{len(view.trick)}"


def button(key: str, words: Words, effect: Effect, style: Style = Style.PLAIN, anchor: str = "") -> Button:
    """A button whose label is in the catalogue under its key."""
    return Button(key, words(f"tichu.button.{key}"), effect, style, anchor=anchor)


def back_button(words: Words) -> Button:
    return button("back", words, Draft())


def tichu_buttons(view: TichuView, words: Words) -> list[Button]:
    asks = button("tichu", words, draft(Step.TICHU, view.round), Style.RISKY, round_anchor(view))
    return [asks] if legality.may_call_tichu(view) else []


def card_button(card: Card, words: Words, effect: Effect, *, picked: bool, label: str = "") -> Button:
    return Button(
        f"unpick {card}" if picked else f"pick {card}",
        label,
        effect,
        Style.CONFIRM if picked else Style.PLAIN,
        icon_name(card),
        f"{card_text(card, words)} {label}".strip(),
    )


def key_of(effect: Submit | Draft) -> str:
    return effect.notation if isinstance(effect, Submit) else f"ask {effect.text}"


def play_button(view: TichuView, combo: Combo, words: Words) -> Button:
    effect, label = towards_play(view, combo), combo_label(combo, words)
    if combo.kind is Kind.BOMB:
        return Button(key_of(effect), label, effect, Style.RISKY, anchor=top_anchor(view))
    if len(combo.cards) > 1:
        return Button(key_of(effect), label, effect, Style.MAIN)
    beside_icon = label if combo.cards == (PHOENIX,) else ""
    return Button(key_of(effect), beside_icon, effect, Style.MAIN, icon_name(combo.cards[0]), label)


def listing(entries: Sequence[Button], words: Words, page: int, *address: str) -> tuple[Row, ...]:
    """Fit any number of entries in four rows: buttons while they fit, then menus, then pages.

    `address` is the draft that shows this list, without its page.
    """
    room = LIST_ROWS * MENU_LENGTH
    if len(entries) > room:
        pages = -(-len(entries) // (room - 1))
        page %= pages
        following = (page + 1) % pages
        label = words("tichu.button.page", page=following + 1, pages=pages)
        turn = Button(f"page {' '.join(address)} {following}", label, draft(Step(address[0]), *address[1:], following))
        entries = [*entries[page * (room - 1) : (page + 1) * (room - 1)], turn]
    menus = max(0, -(-(len(entries) - LIST_ROWS * ROW_WIDTH) // (MENU_LENGTH - ROW_WIDTH)))
    direct = (LIST_ROWS - menus) * ROW_WIDTH
    rest = [replace(entry, label=entry.label or entry.fallback) for entry in entries[direct:]]
    chunks = [tuple(rest[start : start + MENU_LENGTH]) for start in range(0, len(rest), MENU_LENGTH)]
    return *rows_of(entries[:direct]), *(
        Menu(words("tichu.button.more", first=chunk[0].label), chunk) for chunk in chunks
    )
