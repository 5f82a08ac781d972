"""Telling what sort of thing a cell holds."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.league.csv.columns import squeezed
from engine.league.csv.dates import sheet_spelling, spelling
from engine.league.csv.grid import NOTHING
from engine.league.csv.numbers import whole_number
from engine.league.csv.pages import NO_VALUE
from engine.refusal import Refusal

_TOTAL = re.compile(
    r"(?:.{0,20}\s)?(?:(?:sub|grand)?-?totals?|sums?|averages?|avg|mean|net|balance|overall|standings?|rank|wins|계"
    r"|(?:zwischen|gesamt)?summe|gesamt|(?:durch)?schnitt|saldo)"
    r"\W*(?:\s.{0,20})?|.{0,20}(?:합계|총계|소계|누계|총점|총합|합산|누적|평균|순위).{0,20}|[σ∑ø]",
    re.IGNORECASE,
)
SERIAL = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")  # A spreadsheet's number for a day.
_AWAY = re.compile(r"[x×./]|-+|absent|away|out|dnp|fehlt|불참|결석|휴식|쉼", re.IGNORECASE)
_NUMERIC = re.compile(r"[-+−–('\s]*\d[\d.,'’\s]*(?:e[-+]?\d+)?[-)%점위등]?", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r"[&+/,;·、\n]|\s[au]nd\s")
_VERDICT = re.compile(r"[wld승패무]|win|won|loss|lost|draw", re.IGNORECASE)


def is_total(cell: str) -> bool:
    return _TOTAL.fullmatch(cell) is not None


def is_away(cell: str) -> bool:
    return not cell or bool(NOTHING.fullmatch(cell) or _AWAY.fullmatch(cell))


def is_numeric(cell: str) -> bool:
    return cell == NO_VALUE or _NUMERIC.fullmatch(cell[:40]) is not None or number(cell) is not None


def is_verdict(cell: str) -> bool:
    return _VERDICT.fullmatch(cell) is not None


def is_score(cell: str) -> bool:
    return is_numeric(cell) or is_verdict(cell)


def number(cell: str) -> int | None:
    try:
        return whole_number(cell)
    except Refusal:
        return None


def is_date(cell: str) -> bool:
    try:
        return bool(spelling(cell))
    except Refusal:
        return False


def lacks_year(cell: str) -> bool:
    """Whether it can be a day and a month. Outside a column of dates, 3-5 may as well be a score."""
    try:
        return not sheet_spelling(cell).has_year
    except Refusal:
        return False


def is_day(cell: str) -> bool:
    """With or without its year."""
    return is_date(cell) or lacks_year(cell)


def heads_day(heading: str) -> bool:
    return is_day(heading) or SERIAL.fullmatch(heading) is not None


def names_in(cell: str) -> list[str]:
    return [name for part in _BETWEEN_NAMES.split(cell) if (name := part.strip())]


def is_pair(cell: str) -> bool:
    return len(names_in(cell)) == 2


def is_one_of(cell: str, words: Sequence[str]) -> bool:
    return (squeezed(cell) or cell) in words


def are_places(numbers: Sequence[int | None]) -> bool:
    """From 0 or 1, with ties either as 1, 2, 2, 4 or as 1, 2, 2, 3."""
    ordered = sorted(one for one in numbers if one is not None)
    if not ordered or len(ordered) < len(numbers) or ordered[0] not in (0, 1):
        return False
    steps = enumerate(pairwise(ordered), ordered[0] + 1)
    return all(place in (before, before + 1, position) for position, (before, place) in steps)
