"""What a message shows and offers, as plain values that can be compared."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import groupby
from unicodedata import east_asian_width

ROW_WIDTH = 5
MENU_LENGTH = 25
MOST_COMPONENTS = 40
_PHONE_PIXELS = 302  # Of a row, on a phone 390 px wide.


@dataclass(frozen=True, slots=True)
class Drawing:
    """What decides a picture's pixels. Its hash is kept, as the arguments can hold a whole table."""

    draw: Callable[..., bytes]
    arguments: tuple[Hashable, ...]
    _hash: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_hash", hash((self.draw, self.arguments)))

    def __hash__(self) -> int:
        return self._hash


@dataclass(frozen=True)
class Picture:
    """A PNG that is drawn only when it is needed: `draw(*arguments)`. Equal arguments are drawn once.

    `caption` stands beneath it, with what it leaves out. `words` take the place of both where pictures are not shown.
    """

    alt: str
    draw: Callable[..., bytes]
    arguments: tuple[Hashable, ...]
    caption: str = ""
    words: str = ""

    @cached_property
    def drawing(self) -> Drawing:
        """Without the words, which may change while the drawing stays the same."""
        return Drawing(self.draw, self.arguments)

    def __hash__(self) -> int:
        return hash((self.alt, self.drawing, self.caption, self.words))


def joined(*lines: str) -> str:
    return "\n".join(filter(None, lines))


@dataclass(frozen=True, slots=True)
class Display:
    """Markdown text, and the picture of the same facts. A table or a panel shows the one or the other."""

    text: str
    picture: Picture | None = None

    def block(self) -> str | Picture:
        if self.picture is None:
            return self.text
        return replace(self.picture, words=joined(self.text, self.picture.words))


@dataclass(frozen=True, slots=True)
class Submit:
    """Make the move that has this notation."""

    notation: str


@dataclass(frozen=True, slots=True)
class Draft:
    """Store a step towards a move; empty text clears it.

    It is dropped when the seat's decision changes or, if `lasting`, only when the seat itself next moves.
    """

    text: str = ""
    lasting: bool = False


@dataclass(frozen=True, slots=True)
class Queue:
    """Store a standing order for `Game.follow`; empty text cancels it. The draft is cleared."""

    order: str = ""


@dataclass(frozen=True, slots=True)
class Explain:
    """Change nothing, and tell the player this."""

    text: str


@dataclass(frozen=True, slots=True)
class Act:
    """Do something to the table itself, such as joining it. Games do not use this."""

    name: str
    argument: str = ""


Effect = Submit | Draft | Queue | Explain


class Style(Enum):
    """A button's colour, by meaning."""

    PLAIN = auto()  # Grey: passing, going back, an unpicked card.
    MAIN = auto()  # Blue: a play, the usual next step.
    CONFIRM = auto()  # Green: confirming, a picked card.
    RISKY = auto()  # Red: calls, bombs, resigning.


@dataclass(frozen=True, slots=True)
class Button:
    """A click does what the button with the same `key` does at that moment, and is stale if there is none.

    A key holds for one decision, or for as long as `anchor` stays the same if one is given. Keys are unique in a
    panel, and that of a button which adds a card to a draft is "pick <card>". `icon` names an application emoji;
    where that is missing, `fallback` stands in for the label.
    """

    key: str
    label: str
    effect: Effect | Act
    style: Style = Style.PLAIN
    icon: str = ""
    fallback: str = ""
    anchor: str = ""
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """A drop-down list, from which one of the buttons is picked. It fills a row."""

    placeholder: str
    entries: tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class PeopleMenu:
    """Discord's own list of a server's members and roles. It fills a row."""

    placeholder: str
    act: Act


Row = tuple[Button, ...] | Menu | PeopleMenu


@dataclass(frozen=True, slots=True)
class Controls:
    """A line that says what is asked, and at most five rows that answer it. A `picture` replaces the hand's."""

    prompt: str
    rows: tuple[Row, ...] = ()
    picture: Picture | None = None

    def buttons(self) -> list[Button]:
        rows = [row.entries if isinstance(row, Menu) else row for row in self.rows if not isinstance(row, PeopleMenu)]
        return [button for row in rows for button in row]


Screen = tuple[str | Picture | Row, ...]


def rows_of(buttons: Iterable[Button], width: int = ROW_WIDTH) -> tuple[Row, ...]:
    flat = tuple(buttons)
    return tuple(flat[start : start + width] for start in range(0, len(flat), width))


def _letter_pixels(char: str) -> float:
    if east_asian_width(char) == "W" or char in "♠♥♦♣":
        return 14 if char.isalpha() else 17
    if char in " ijlI.,·:()":
        return 4
    return 5.5 if char in "frtJ-/" else 12.5 if char in "mwMW…%" else 9 if char.isupper() else 8


def fits_a_line(text: str) -> bool:
    """Whether a phone need not wrap one line of a message. Small print has a button's letters, and the rest larger."""
    scale = 1 if text.startswith("-# ") else 16 / 14
    return scale * sum(map(_letter_pixels, text.removeprefix("-# ").replace("*", ""))) <= _PHONE_PIXELS


def _pixels(buttons: Sequence[Button]) -> float:
    """About how wide Discord draws a row."""
    return sum(_button_pixels(button.label, bool(button.icon)) + 8 for button in buttons) - 8


@lru_cache(maxsize=1024)
def _button_pixels(label: str, has_icon: bool) -> float:
    return 24 + sum(map(_letter_pixels, label)) + has_icon * (28 if label else 20)


def fits_a_phone(buttons: Sequence[Button], pixels: int = _PHONE_PIXELS) -> bool:
    return len(buttons) <= ROW_WIDTH and _pixels(buttons) <= pixels


def phone_rows(buttons: Iterable[Button], most: int) -> tuple[Row, ...]:
    """Rows that a phone need not wrap, which would leave stragglers. They grow wider if `most` are too few."""
    flat = tuple(buttons)
    for pixels in range(_PHONE_PIXELS, 2 * _PHONE_PIXELS, 30):
        rows: list[tuple[Button, ...]] = []
        for button in flat:
            if rows and fits_a_phone((*rows[-1], button), pixels):
                rows[-1] += (button,)
            else:
                rows.append((button,))
        if len(rows) <= most:
            return tuple(rows)
    return rows_of(flat)


def _as_wrapped(rows: Iterable[Sequence[Button]]) -> list[Row]:
    return [line for row in rows for line in phone_rows(row, len(row))]


def unwrapped(rows: Sequence[Row]) -> list[Row]:
    """Rows that a phone need not wrap. They are run together where that saves a line, but the last stays apart."""
    lines: list[Row] = []
    for are_buttons, group in groupby(rows[:-1], lambda row: isinstance(row, tuple)):
        alike = list(group)
        own = [row for row in alike if isinstance(row, tuple)]
        apart, together = _as_wrapped(own), _as_wrapped([sum(own, ())])
        lines += alike if not are_buttons else together if len(together) < len(apart) else apart
    for last in rows[-1:]:
        lines += _as_wrapped([last]) if isinstance(last, tuple) else [last]
    return lines


def _named(button: Button) -> Button:
    return replace(button, label=button.fallback, icon="") if button.fallback else button


def in_words(screen: Screen) -> Screen:
    """The screen without pictures, and with names on the buttons that had only a card's icon."""

    def worded(block: str | Picture | Row) -> str | Row:
        if isinstance(block, Picture):
            return block.words
        return tuple(map(_named, block)) if isinstance(block, tuple) else block

    return tuple(map(worded, screen))


TEXT_LIMIT = 4000


def characters_in(screen: Screen) -> int:
    """With its pictures or without, whichever is more."""
    pictured = (max(len(block.caption), len(block.words)) for block in screen if isinstance(block, Picture))
    return sum(pictured) + sum(len(block) for block in screen if isinstance(block, str))


def act_button(
    label: str, name: str, argument: object = "", style: Style = Style.PLAIN, *, disabled: bool = False
) -> Button:
    return Button(f"{name}:{argument}", label, Act(name, str(argument)), style, disabled=disabled)


def components_in(screen: Screen) -> int:
    """As Discord counts them: a row is one, and so is each control in it."""

    def size(block: str | Picture | Row) -> int:
        if isinstance(block, Picture):
            return 1 + bool(block.caption)
        return len(block) + 1 if isinstance(block, tuple) else 1 + isinstance(block, Menu | PeopleMenu)

    return sum(size(block) for block in screen if block)
