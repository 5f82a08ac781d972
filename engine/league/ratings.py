"""Ratings, by openskill's Bradley-Terry model on a scale like Elo's."""

from array import array
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Self

from engine.league.outcome import LEAVERS
from engine.league.result import PlayerId, Result

START_MU, START_SIGMA = 1500.0, 100.0
SETTLED_AFTER = 10
HISTORY_POINTS = 128


@dataclass(slots=True)
class Rating:
    """One player's rating in one game. The trace keeps a moment and a mu after every `stride`-th match."""

    mu: float = START_MU
    sigma: float = START_SIGMA
    matches: int = 0
    peak: float = START_MU
    rated_at: int = 0
    stride: int = 1
    trace: bytearray = field(default_factory=bytearray)

    @property
    def shown(self) -> str:
        return f"{self.mu:.0f}{'?' if self.matches < SETTLED_AFTER else ''}"

    def update(self, mu: float, sigma: float, moment: int) -> None:
        self.mu, self.sigma, self.rated_at, self.peak = mu, sigma, moment, max(mu, self.peak)
        self.matches += 1
        if self.matches % self.stride == 0:
            self.trace += array("d", (moment, mu)).tobytes()
            if self.matches == HISTORY_POINTS * self.stride:
                kept = self.history()[1::2]
                self.trace = bytearray(array("d", [value for point in kept for value in point]).tobytes())
                self.stride *= 2

    def history(self) -> list[tuple[int, float]]:
        """Evenly thinned to at most HISTORY_POINTS, and ending with the present rating."""
        values = array("d", self.trace)
        points = list(zip(map(int, values[::2]), values[1::2], strict=True))
        return points if self.matches % self.stride == 0 else [*points, (self.rated_at, self.mu)]


_NEWCOMER = Rating()
_SPARES: list[Any] = []


@cache
def _model() -> Any:
    # Imported late, since every game imports this package and most processes rate nothing.
    from openskill.models import BradleyTerryPart

    return BradleyTerryPart(mu=START_MU, sigma=START_SIGMA, beta=125, tau=5, window_size=16)


class _Teams(list[list[Any]]):
    """The model copies its input, at more cost than its arithmetic. Ours is scratch, and needs no copy."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


def _entered(rating: Rating) -> Any:
    """As the model's own kind of rating. These are used again, since each new one draws a random id."""
    try:
        entered = _SPARES.pop()
    except IndexError:
        entered = _model().rating()
    entered.mu, entered.sigma = float(rating.mu), float(rating.sigma)
    return entered


def rate(ratings: dict[PlayerId, Rating], result: Result) -> None:
    if len(result.sides) < 2 or result.no_show:
        return
    model, largest = _model(), max(result.sizes)
    teams, ranks, changing = _Teams(), [], []
    for side in result.sides:
        before = [ratings.get(member.player, _NEWCOMER) for member in side.members]
        # The model adds up a side's ratings, so a lone player is entered once for each opponent.
        teams.append(list(map(_entered, before * largest if len(before) == 1 else before)))
        leavers = [member for member in side.members if member.status in LEAVERS]
        ranks.append(len(result.sides) + 1 if leavers else side.place)
        changing.append(leavers or side.members)
    for side, team, members in zip(result.sides, model.rate(teams, ranks=ranks), changing, strict=True):
        for member, after in zip(side.members, team, strict=False):
            if members is side.members or member in members:
                if member.player not in ratings:
                    ratings[member.player] = Rating()
                ratings[member.player].update(after.mu, after.sigma, result.played_at)
    for team in teams:
        _SPARES.extend(team)
