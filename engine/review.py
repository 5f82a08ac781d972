"""Finds a player's costliest decisions, from their views alone.

Among many decisions some look bad by luck. So the worlds that cast suspicion on a move never count as proof: a suspect
is tried again, in fresh worlds, against the one alternative that looked best.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any

from engine.games import all_games
from engine.reviewer import Outcomes, Reviewer

MOST_NAMED = 3
# For each round of sifting: the most suspects that it keeps, and the steps that each of them gets.
SIFTING = ((30, 1), (14, 2))
MOST_PROVED, STEPS_OF_PROOF = 7, 8
SURE = 3.0  # Standard errors.
# The shares of the time by which the first look, and then the sifting, must end.
LOOKING_SHARE, SIFTING_SHARE = 0.6, 0.8


@dataclass(frozen=True, slots=True)
class Choice:
    """A move that a player made, with their view and the spectator's just before it."""

    number: int
    view: Any
    public: Any
    made: Any


@dataclass(frozen=True, slots=True)
class Mistake:
    """`better` is None if they should not have acted yet. `cost` is in points, on average."""

    choice: Choice
    better: Any
    cost: float


@dataclass(frozen=True, slots=True)
class Review:
    """The costliest first. `examined` is less than `choices` only if time ran out."""

    mistakes: tuple[Mistake, ...]
    examined: int
    choices: int
    cut_short: bool = False


@dataclass(frozen=True, slots=True)
class Trial:
    """One step for a worker. With no `alternatives`, the game proposes them."""

    game: str
    view: Any
    made: Any
    alternatives: tuple[Any, ...]
    seed: int


Gains = dict[Any, Outcomes]  # What each alternative gained over the move that was made, world by world.


def reviewer_of(game: str) -> Reviewer[Any, Any]:
    reviewer = all_games()[game].reviewer
    assert reviewer is not None
    return reviewer


def run_trial(trial: Trial) -> Gains:
    reviewer, rng = reviewer_of(trial.game), Random(trial.seed)
    alternatives = trial.alternatives or reviewer.alternatives(trial.view, trial.made, rng)
    if not alternatives:
        return {}
    made, *others = reviewer.try_out(trial.view, [trial.made, *alternatives], rng)
    return {
        move: Outcomes(_gaps(other.worths, made.worths), _gaps(other.points, made.points))
        for move, other in zip(alternatives, others, strict=True)
    }


def _gaps(these: Sequence[float], those: Sequence[float]) -> list[float]:
    return [this - that for this, that in zip(these, those, strict=True)]


def _least(gains: Sequence[float], world_weight: float) -> float:
    """The mean gain, less what luck could account for."""
    mean = fmean(gains)
    variance = fmean([(gain - mean) ** 2 for gain in gains])
    return mean - SURE * sqrt(variance / (len(gains) * world_weight))


@dataclass(slots=True)
class _Suspect:
    """A decision, and what the alternatives have gained so far."""

    choice: Choice
    gains: Gains = field(default_factory=dict)

    def add(self, found: Gains) -> None:
        """Alternatives that were not tried again are dropped."""
        known = {move: self.gains.get(move, Outcomes((), ())) for move in found}
        self.gains = {
            move: Outcomes([*known[move].worths, *new.worths], [*known[move].points, *new.points])
            for move, new in found.items()
        }

    def leaders(self) -> list[Any]:
        """The alternatives that gain by both measures, the strong player's favourite first."""
        ahead = [move for move, gains in self.gains.items() if min(map(fmean, gains)) > 0]
        return sorted(ahead, key=lambda move: -fmean(self.gains[move].worths))

    def cost(self) -> float:
        return next((fmean(self.gains[move].points) for move in self.leaders()), 0)


def _worst(suspects: Sequence[_Suspect], most: int, least_cost: float) -> list[_Suspect]:
    costly = [suspect for suspect in suspects if suspect.cost() >= least_cost / 2]
    return sorted(costly, key=lambda suspect: -suspect.cost())[:most]


async def review(
    game: str,
    choices: Sequence[Choice],
    rng: Random,
    run: Callable[[Trial], Awaitable[Gains]],
    spent: Callable[[], float],
) -> Review:
    """`run` gets `run_trial` done, and `spent` gives the share of the time allowed that has gone."""
    reviewer, cut_short = reviewer_of(game), False

    def has_time(share: float) -> bool:
        nonlocal cut_short
        in_time = spent() < share
        cut_short |= not in_time
        return in_time

    async def step(suspect: _Suspect, alternatives: Sequence[Any]) -> None:
        choice = suspect.choice
        suspect.add(await run(Trial(game, choice.view, choice.made, tuple(alternatives), rng.getrandbits(64))))

    async def prove(choice: Choice, better: Any) -> Mistake | None:
        fresh = _Suspect(choice)
        for done in range(1, STEPS_OF_PROOF + 1):
            if not has_time(1):
                return None
            await step(fresh, [better])
            if 2 * done >= STEPS_OF_PROOF and fresh.cost() < reviewer.least_cost / 2:
                return None
        sure = all(_least(gains, reviewer.world_weight) > 0 for gains in fresh.gains[better])
        return Mistake(choice, better, fresh.cost()) if sure and fresh.cost() >= reviewer.least_cost else None

    suspects: list[_Suspect] = []
    for choice in choices:
        if has_time(LOOKING_SHARE):
            suspects.append(_Suspect(choice))
            await step(suspects[-1], ())
    examined = len(suspects)
    for most, steps in SIFTING:
        suspects = _worst(suspects, most, reviewer.least_cost)
        for suspect in suspects * steps:
            if suspect.leaders() and has_time(SIFTING_SHARE):
                await step(suspect, suspect.leaders()[:2])
    worst = _worst(suspects, MOST_PROVED, reviewer.least_cost)
    proved = [await prove(suspect.choice, suspect.leaders()[0]) for suspect in worst]
    mistakes = sorted(filter(None, proved), key=lambda mistake: -mistake.cost)
    return Review(tuple(mistakes[:MOST_NAMED]), examined, len(choices), cut_short)
