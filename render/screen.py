"""What a message shows and offers, as plain values that can be compared."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

ROW_WIDTH = 5
MENU_LENGTH = 25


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
