"""Figures with their 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

Z = 1.96


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float


def mean(samples: Sequence[float]) -> Estimate:
    """Of two or more independent samples. The playings of one deal are not independent: give their mean as one."""
    freedom = len(samples) - 1
    student = Z + 2.4 / freedom + 3 / freedom**2 + 5.4 / freedom**4  # Close to Student's t, from one degree up.
    centre, margin = fmean(samples), student * stdev(samples) / sqrt(len(samples))
    return Estimate(centre, centre - margin, centre + margin)


def rate(successes: float, tries: int) -> Estimate:
    """Wilson's interval."""
    if not tries:
        return Estimate(0, 0, 1)
    share, pull = successes / tries, Z * Z / tries
    centre = (share + pull / 2) / (1 + pull)
    margin = Z * sqrt((share * (1 - share) + pull / 4) / tries) / (1 + pull)
    return Estimate(share, max(0, centre - margin), min(1, centre + margin))
