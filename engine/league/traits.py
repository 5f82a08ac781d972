"""What a game tells the league about itself, as `Game.league`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.events import Event, Seat


@dataclass(frozen=True, slots=True)
class Rate:
    """A statistic: how often the tally `hits` occurs among the tally `tries`. Its words are `<game>.rate.<hits>`."""

    hits: str
    tries: str


@dataclass(frozen=True, slots=True)
class Mark:
    """Something a player did that a score pad adds to their side's points. Its words are `<game>.mark.<name>`."""

    name: str
    points: int
    tallies: tuple[str, ...]
    sole: bool = False  # Only one player can earn any such mark in a deal.


@dataclass(frozen=True, slots=True)
class Traits:
    """Other names, checks of reported points, and what is counted for statistics."""

    aliases: tuple[str, ...] = ()  # English and Korean names besides the key.
    partners: bool = True  # Whether a side can ever have more than one player.
    zero_sum: bool = False  # All players' points add up to 0.
    point_step: int = 1  # Points are multiples of this.
    total_step: int = 1  # The sides' points usually add up to a multiple of this; otherwise it earns a warning.

    # For the score pad.
    target: int | None = None  # The score at which a match usually ends.
    target_option: str = "target"  # The option that sets it, unless `Game.separate_deals` tells the match's length.
    deal_total: int | None = None  # What two sides' points add up to in a usual deal, so that one can be left blank.
    deal_points: range = range(0)  # One side's points in such a deal.
    marks: tuple[Mark, ...] = ()

    # For statistics. Both functions yield a seat and a tally's name each time that tally goes up by one. `tally` gets
    # a whole match's events. For what no event tells, `tally_deal` gets the state after each event of kind `deal_end`.
    rates: tuple[Rate, ...] = ()
    tally: Callable[[Sequence[Event]], Iterable[tuple[Seat, str]]] | None = None
    tally_deal: Callable[[Any], Iterable[tuple[Seat, str]]] | None = None
    deal_end: str = ""

    @property
    def sweep(self) -> int | None:
        """In a game with a `deal_total`, what a side gets whose players all finish first. The other gets nothing."""
        return self.deal_total and 2 * self.deal_total
