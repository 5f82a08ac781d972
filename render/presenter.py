"""The contract between a game's looks and the table that shows it. A presenter sees views, never a state."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Generic

from engine.events import Event, Seat
from engine.game import View
from engine.games import all_games
from engine.options import Setup
from render.advice import Advice, general_reason, taps_to
from render.course import Course
from render.language import Words
from render.plain import plain
from render.screen import Controls, Display, Effect


@dataclass(frozen=True, slots=True)
class Scene:
    """Who sits where, and the language. `names` are raw, for pictures and labels; messages use `name`."""

    words: Words
    names: tuple[str, ...]
    icons: Mapping[str, str] = field(default_factory=dict, compare=False)
    lines: dict[Event, str | None] = field(default_factory=dict, init=False, compare=False, repr=False)  # As worded.

    def name(self, seat: Seat) -> str:
        return plain(self.names[seat])

    def icon(self, name: str, fallback: str) -> str:
        """An application emoji as it is written in a message, or the words that stand in for it."""
        return self.icons.get(name, fallback)


@dataclass(frozen=True, slots=True)
class Suggestion:
    """An autocomplete entry: what is shown, and the text that `interpret` gets if it is picked."""

    label: str
    text: str


class Presenter(ABC, Generic[View]):
    """`render.<key>.PRESENTER` is a game's one instance.

    Its catalogue also has `<key>.name`, `<key>.blurb`, `<key>.preset.<preset>`, `<key>.team.<n>` if it has teams,
    `<key>.option.<option>` with `.help` and `.value.<value>` beneath it, and `<key>.rules.<page>.title` and `.text`.
    """

    key: str
    rule_pages: tuple[str, ...]
    hand_shows_table = False  # Whether the picture of its controls has all that a player needs of the table.
    course = Course()

    def title(self, setup: Setup, words: Words) -> str:
        return words(f"{self.key}.name")

    def use_card_folder(self, folder: Path) -> None:
        """Draw with a host's own card pictures. A ValueError says what is wrong with them."""
        raise ValueError("this game has no card pictures that can be replaced")

    def mark_name(self, mark: str, words: Words) -> str:
        """One of `Game.marks`, in words."""
        return mark

    def advice(self, view: View, seat: Seat, move: Any, scene: Scene) -> Advice:
        """A hint's words. Unless a game knows better: the buttons that make the move, and a general reason."""
        taps = " → ".join(taps_to(lambda draft: self.controls(view, scene, draft, ""), str(move))) or str(move)
        return Advice(plain(taps, 200), scene.words(general_reason(all_games()[self.key], view, seat, move)))

    def drawback(self, view: View, made: Any, better: Any, scene: Scene) -> str:
        """For a review: a plain fault of the move that was made, which the better one does not have. Or nothing."""
        return ""

    def cards_gone(self, view: View, scene: Scene) -> str:
        """The cards that have been played in this deal, from the spectator's view, for "So far"."""
        return ""

    def unpictured(self, view: View, events: Sequence[Event]) -> Sequence[Event]:
        """Those of the latest events that the table's picture does not show, which get a line beneath it.

        A player is asked only about those since their own last move.
        """
        return events

    def replay_line(self, event: Event, scene: Scene) -> str | None:
        """For a replay, where nothing is secret: what a move did if none of its public events has a line."""
        return None

    def lessons(self, view: View, events: Sequence[Event]) -> Iterable[str]:
        """The rules that this decision and these recent events bring up, most pressing first.

        A game with a guide has `<key>.lesson.<name>` for each, and `<key>.lesson.farewell`.
        """
        return ()

    def lessons_at_once(self, view: View) -> int:
        """How many fit on a phone with this decision. Urgent ones come in any case."""
        return 2

    @abstractmethod
    def table(self, view: View, scene: Scene) -> Display:
        """The public table, from the spectator's view, with whose turn it is. At most 1,500 characters.

        The words must be enough to play by. So must the picture with its caption, if there is one.
        """

    @abstractmethod
    def hand(self, view: View, scene: Scene) -> Display | None:
        """What only this seat may see, shown beneath the table. At most 900 characters."""

    @abstractmethod
    def controls(self, view: View, scene: Scene, draft: str, order: str) -> Controls:
        """What this seat can do. A draft that no longer fits the view is ignored."""

    @abstractmethod
    def scores(self, view: View, scene: Scene) -> Display:
        """The latest score sheet and the totals, from the spectator's view."""

    @abstractmethod
    def event_line(self, event: Event, scene: Scene) -> str | None:
        """One short line for "what just happened", or None if the event needs none."""

    @abstractmethod
    def interpret(self, view: View, typed: str) -> Effect:
        """Read a typed move, forgivingly: a Submit, a Draft if a question is left, a Queue, or a Refusal raised."""

    @abstractmethod
    def suggest(self, view: View, scene: Scene, typed: str) -> Sequence[Suggestion]:
        """Every legal way to finish a half-typed move such as "play 5", weakest first. Never raises."""

    @abstractmethod
    def icon_files(self) -> Mapping[str, Path]:
        """The PNGs to upload as application emoji, by name."""


AnyPresenter = Presenter[Any]


@cache
def presenter_of(game_key: str) -> AnyPresenter:
    presenter: AnyPresenter = import_module(f"render.{game_key}").PRESENTER
    return presenter
