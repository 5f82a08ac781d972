"""What the search must know of each game: how hands are sorted, what an ending is worth, and the trained weights."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from engine.climbing.cards import Cards
from engine.climbing.match import ClimbingMatch
from engine.climbing.passloop import PassLoop
from engine.climbing.sampling import redeal
from engine.climbing.strong.hands import Sorter
from engine.climbing.strong.playout import Playout
from engine.climbing.view import AnyView
from engine.events import Seat

_PLACE = 0.5  # From first to last. It settles the next round's tribute, and steadies the search.


class Model:
    """One search's. As it stands, it serves a game whose points depend only on the order of going out."""

    sorter_type: ClassVar[type[Sorter]] = Sorter
    parts: ClassVar[Mapping[str, float]] = {}  # With no trained weights, the playouts alone decide.
    traits: ClassVar[Mapping[str, float]] = {}
    unit: ClassVar[float] = 1  # The points that make a good round.

    def __init__(self, view: AnyView, match_type: type[ClimbingMatch[Any]]) -> None:
        assert issubclass(match_type, PassLoop)
        self.view, self.sorter = view, self.sorter_type(view)
        self.table = Playout(view, self.sorter, match_type.first_out_ends_round, self.roles())
        self._match = match_type(view, "", ())
        self._scores: dict[tuple[Seat, ...], Sequence[int]] = {}

    def roles(self) -> Sequence[str]:
        """By seat, the name under which its weights are kept. Empty if all seats play alike."""
        return ()

    def deal(self, rng: Random) -> Sequence[Cards]:
        """Hands that fit the view."""
        return redeal(self.view, rng)[0]

    def points(self, ended: Playout) -> Sequence[int]:
        if (order := ended.order) not in self._scores:
            self._scores[order] = self._match.score(order)
        return self._scores[order]

    def worth(self, ended: Playout, seat: Seat) -> float:
        points, rivals = self.points(ended), ended.rivals[seat]
        lead = points[seat] - sum([points[rival] for rival in rivals]) / len(rivals)
        return lead / self.unit - _PLACE * ended.order.index(seat) / (len(points) - 1)
