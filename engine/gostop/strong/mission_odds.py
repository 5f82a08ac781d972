"""Missions for whole arrays of piles: what they multiply a win by now, and what they are likely to in the end."""

import numpy as np

from engine.gostop.cards import Kind
from engine.gostop.missions import Mission, MissionKind
from engine.gostop.strong import masks
from engine.gostop.strong.bits import ANIMALS, CUP, RIBBONS, bits_of, mask_of
from engine.search.network import Array

# The chance that a card which is in no pile ends in the winner's.
_HELD, _MONTH_HELD, _LOOSE, _RIVALS = 0.65, 0.55, 0.4, 0.25
_RACE_STEEPNESS = 4.0
_HIGHER_CAP = 4


def capped(points: Array, most: int, mission: Mission | None) -> Array:
    """A cap that suits ordinary deals would hide what a mission is worth."""
    most *= _HIGHER_CAP if mission else 1
    return points.clip(-most, most)


def progress(mission: Mission, piles: Array, cup_roles: tuple[bool, ...]) -> Array:
    if mission.kind is not MissionKind.RACE:
        return masks.count(piles & mask_of(mission.cards))
    if mission.name == Kind.JUNK:
        return masks.junk_count(piles, all(cup_roles))
    return masks.count(piles & (RIBBONS if mission.name == Kind.RIBBON else ANIMALS ^ CUP * any(cup_roles)))


def factors(mission: Mission, piles: Array, raced: Array, cup_roles: tuple[bool, ...]) -> Array:
    """`raced` is whether each pile's owner has won the race."""
    if mission.kind is MissionKind.RACE:
        return 1 + raced.astype(np.int64)
    by_progress = np.array([mission.factor(count) for count in range(len(mission.cards) + 1)])
    found: Array = by_progress[progress(mission, piles, cup_roles)]
    return found


def likely_factors(mission: Mission, piles: Array, hands: Array, raced: Array, cup_roles: tuple[bool, ...]) -> Array:
    """For each of two players, about what the mission will multiply their win by."""
    if mission.kind is MissionKind.RACE:
        share = progress(mission, piles, cup_roles) / mission.goal
        chance = 1 / (1 + np.exp(_RACE_STEEPNESS * (share[::-1] - share)))
        return 1 + np.where(raced.any(axis=0), raced, chance)
    places = piles, piles[::-1], hands, hands[::-1]
    chances = np.stack(
        [
            np.select(
                [*(cards & card != 0 for cards in places), masks.months(hands) & card != 0],
                [1, 0, _HELD, _RIVALS, _MONTH_HELD],
                _LOOSE,
            )
            for card in bits_of(mask_of(mission.cards))
        ]
    )
    likely: Array = (
        (1 + chances).prod(axis=0)
        if mission.kind is MissionKind.CARDS
        else 1 + (mission.factor(mission.goal) - 1) * np.sort(chances, axis=0)[-mission.goal :].prod(axis=0)
    )
    return likely
