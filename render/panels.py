"""The pieces of a panel that card games share, so that an action has one name, place and colour in all of them."""

from collections.abc import Sequence
from dataclasses import replace

from engine.refusal import Refusal
from render.language import Words
from render.screen import (
    MENU_LENGTH,
    ROW_WIDTH,
    Button,
    Draft,
    Effect,
    Explain,
    Menu,
    Queue,
    Row,
    Style,
    Submit,
    fits_a_line,
    phone_rows,
    rows_of,
)

LIST_ROWS = 4  # The fifth is for Pass and its neighbours.
LIST_BUTTONS = LIST_ROWS * ROW_WIDTH
LIST_ROOM = LIST_ROWS * MENU_LENGTH


def common_button(key: str, words: Words, effect: Effect, style: Style = Style.PLAIN, anchor: str = "") -> Button:
    """A button whose label is in the catalogue under its key."""
    return Button(key, words(f"panel.{key}"), effect, style, anchor=anchor)


def back_button(words: Words) -> Button:
    return common_button("back", words, Draft())


def pass_order_button(plan: str, order: object, words: Words, anchor: str) -> Button:
    return common_button(f"pass_{plan}", words, Queue(str(order)), anchor=anchor)


def cancel_order_button(words: Words, anchor: str) -> Button:
    return common_button("cancel", words, Queue(), Style.CONFIRM, anchor)


def refusal_text(refusal: Refusal, words: Words) -> str:
    return words(refusal.reason, **refusal.details)


def key_of(effect: Submit | Draft) -> str:
    return effect.notation if isinstance(effect, Submit) else f"ask {effect.text}"


def pick_button(card: str, icon: str, text: str, effect: Effect, *, picked: bool, label: str = "") -> Button:
    """A card that a tap adds to a draft, or takes out of it. `text` stands in for a missing icon."""
    key, style = (f"unpick {card}", Style.CONFIRM) if picked else (f"pick {card}", Style.PLAIN)
    return Button(key, label, effect, style, icon, f"{text} {label}".strip())


def guarded_pass(words: Words) -> Button:
    """Keeps Pass's place while cards are picked, so that a slip beside Play loses no turn."""
    return Button("pass_guard", words("panel.pass"), Explain(words("panel.cards_picked")))


def clear_button(key: str, words: Words, effect: Draft, *, picked: bool) -> Button:
    """It has its place before anything is picked, so that its neighbours do not move."""
    return replace(common_button(key, words, effect), disabled=not picked)


def give_button(words: Words, notation: str | None) -> Button:
    """It waits in its place until there is a move to make."""
    if notation is None:
        return Button("no_give", words("panel.give"), Draft(), disabled=True)
    return Button(notation, words("panel.give"), Submit(notation), Style.CONFIRM)


def picked_line(words: Words, cards: str, ranks: str, count: int) -> str:
    """The fullest naming of the picked cards that a phone need not wrap. Empty if none is picked."""
    lines = (words("panel.picked", cards=named) for named in (cards, ranks))
    return next(filter(fits_a_line, lines), words("panel.picked_count", count=count)) if count else ""


def play_picked(words: Words, picked: str, outcome: Submit | Draft | str) -> tuple[str, Button]:
    """The prompt and the Play button for a `picked_line`. `outcome` is what playing does, or why it is refused.

    The prompt always has two lines, so that the buttons stay where they are.
    """
    label = words("panel.play")
    if not picked:
        prompt = f"{words('panel.pick')}\n-# {words('panel.none_picked')}"
        return prompt, Button("no_play", label, Explain(words("panel.pick")))
    if isinstance(outcome, str):
        return f"{picked}\n-# {outcome}", Button("no_play", label, Explain(outcome))
    return f"{picked}\n-# {words('panel.playable')}", Button(key_of(outcome), label, outcome, Style.CONFIRM)


def shown_as_buttons(entries: int) -> int:
    """How many of a list's first entries take one tap. The rest go in menus."""
    menus = max(0, -(-(entries - LIST_BUTTONS) // (MENU_LENGTH - ROW_WIDTH)))
    return (LIST_ROWS - menus) * ROW_WIDTH


def listing(entries: Sequence[Button], words: Words, page: int = 0, *address: object) -> tuple[Row, ...]:
    """Fit any number of entries in four rows: buttons while they fit, then menus, then pages.

    `address` is the draft that shows this list, without the page that ends it.
    """
    if len(entries) > LIST_ROOM:
        length = LIST_ROOM - 1
        pages = -(-len(entries) // length)
        page %= pages
        following = (page + 1) % pages
        turned = " ".join(map(str, (*address, following)))
        turn = Button(f"page {turned}", words("panel.page", page=following + 1, pages=pages), Draft(turned))
        entries = [*entries[page * length : (page + 1) * length], turn]
    if len(entries) <= LIST_BUTTONS:
        return phone_rows(entries, LIST_ROWS)
    direct = shown_as_buttons(len(entries))
    rest = [replace(entry, label=entry.label or entry.fallback) for entry in entries[direct:]]
    chunks = [tuple(rest[start : start + MENU_LENGTH]) for start in range(0, len(rest), MENU_LENGTH)]
    return *rows_of(entries[:direct]), *(Menu(words("panel.more", first=chunk[0].label), chunk) for chunk in chunks)
