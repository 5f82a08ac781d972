"""What a message shows and offers, as plain values that can be compared."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from unicodedata import east_asian_width

ROW_WIDTH = 5
MENU_LENGTH = 25
MOST_COMPONENTS = 40
_PHONE_PIXELS = 302  # Of a row, on a phone 390 px wide.


@dataclass(frozen=True, slots=True)
class Picture:
    """A PNG that is drawn only when it is needed: `draw(*arguments)`. Equal arguments are drawn once."""

    alt: str
    draw: Callable[..., bytes]
    arguments: tuple[Hashable, ...]


@dataclass(frozen=True, slots=True)
class Display:
    """Markdown text, and the picture of the same facts."""

    text: str
    picture: Picture | None = None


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


def _pixels(buttons: Sequence[Button]) -> int:
    """About how wide Discord draws a row."""
    text = sum(14 if east_asian_width(char) == "W" else 7 for button in buttons for char in button.label)
    icons = sum(28 if button.label else 20 for button in buttons if button.icon)
    return text + icons + 33 * len(buttons) - 8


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


TEXT_LIMIT = 4000


def act_button(
    label: str, name: str, argument: object = "", style: Style = Style.PLAIN, *, disabled: bool = False
) -> Button:
    return Button(f"{name}:{argument}", label, Act(name, str(argument)), style, disabled=disabled)


def components_in(screen: Screen) -> int:
    """As Discord counts them: a row is one, and so is each control in it."""
    sizes = (
        len(block) + 1 if isinstance(block, tuple) else 1 + isinstance(block, Menu | PeopleMenu)
        for block in screen
        if block
    )
    return sum(sizes)
