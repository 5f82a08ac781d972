"""The years of dates that a sheet writes without one."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import pairwise

_YEAR = re.compile(r"(?<!\d)(19[7-9]\d|20\d\d)(?:\s?[-–~/]\s?20\d\d)?(?!\d)")
_HALF_A_YEAR = 183


def year_in(texts: Iterable[str]) -> int | None:
    """The one year that they name. Of a span such as 2025/2026, it is the first."""
    years = {int(year) for text in texts for year in _YEAR.findall(text)}
    return years.pop() if len(years) == 1 else None


def years_on(days: Sequence[date]) -> list[int]:
    """For each of these days of one nominal year, how many New Years lie between the earliest and it.

    The sheet may run forwards or backwards, and a long leap against its direction is a New Year.
    """
    steps = [(after - before).days for before, after in pairwise(days)]
    forwards = sum(1 if step % 366 < _HALF_A_YEAR else -1 for step in steps if step) >= 0
    direction, counts = 1 if forwards else -1, [0]
    for step in steps:
        counts.append(counts[-1] + direction * (step * direction < -_HALF_A_YEAR))
    earliest = min(counts)
    return [count - earliest for count in counts[: len(days)]]
