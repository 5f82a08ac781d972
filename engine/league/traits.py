"""What a game tells the league about itself, as `Game.league`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from engine.events import Event, Seat


@dataclass(frozen=True, slots=True)
class Rate:
    """A statistic: how often the tally `hits` occurs among the tally `tries`. Its words are `<game>.rate.<hits>`."""

    hits: str
    tries: str


@dataclass(frozen=True, slots=True)
class Traits:
    """Other names, checks of reported points, and what is counted for statistics."""

    aliases: tuple[str, ...] = ()  # English and Korean names besides the key.
    partners: bool = True  # Whether a side can ever have more than one player.
    zero_sum: bool = False  # All players' points add up to 0.
    point_step: int = 1  # Points are multiples of this.
    total_step: int = 1  # The sides' points usually add up to a multiple of this; otherwise it earns a warning.
    target: int | None = None  # The score at which a match on a score pad usually ends.
    rates: tuple[Rate, ...] = ()
    # Given a whole match's events, yields a seat and a tally's name each time that tally goes up by one.
    tally: Callable[[Sequence[Event]], Iterable[tuple[Seat, str]]] | None = None
