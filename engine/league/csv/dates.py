"""Dates and times as people spell them. Where the order of day and month is open, the whole file must settle it."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from engine.refusal import Refusal

DATE_ORDERS = ("dmy", "mdy", "ymd")
_YEARS = range(1970, 2200)
_LONGEST = 60
_NOON = time(12)
_MONTH_NAMES = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_GERMAN_MONTH_NAMES = (
    *("januar", "februar", "märz", "april", "mai", "juni"),
    *("juli", "august", "september", "oktober", "november", "dezember"),
)
_MONTHS = {
    name[:length]: str(month)
    for names in (_MONTH_NAMES, _GERMAN_MONTH_NAMES)
    for month, name in enumerate(names, 1)
    for length in range(3, 10)
} | {"mrz": "3"}
_ANY_YEAR = "2000"  # It has a 29 February.

_WEEKDAY = re.compile(
    r"\(?\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|[a-z]+tag|mittwoch|(?:mo|di|mi|do|fr|sa|so)\b)\.?\)?,?"
    r"|\([월화수목금토일]\)|[월화수목금토일]요일"
)
_TIME = re.compile(
    r"""(?:,?\ at\ |,?\ |t)
    (?P<before>오전|오후|[ap]m)?\ ?
    (?P<hour>\d{1,2})
    (?:[:.h](?P<minute>\d\d)(?:[:.](?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?
      |시(?:\ ?(?P<bun>\d\d?)분)?(?:\ ?(?P<cho>\d\d?)초)?
      |(?=\ ?[ap]\.?m))
    \ ?(?P<after>[ap]\.?m\.?)?
    \ ?(?P<zone>z|utc|gmt|kst)?\ ?(?:(?P<sign>[-+−])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?)?$""",
    re.VERBOSE,
)
_NUMBERS = re.compile(r"(\d{1,4}) ?([-/.년]) ?(\d\d?) ?[-/.월] ?(\d{1,4}) ?[.일]?")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)")
_NAMED = (
    re.compile(r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[- /]?(?P<month>[a-zä]{3,9})\.?[-, /]*(?P<year>\d\d|\d{4})"),
    re.compile(r"(?P<month>[a-zä]{3,9})\.?[- /](?P<day>\d\d?)(?:st|nd|rd|th)?[-, /]+(?P<year>\d\d|\d{4})"),
)
_NUMBERS_NO_YEAR = re.compile(r"(\d\d?) ?(?:[-/]|\.(?=.*\.$)) ?(\d\d?)\.?")  # 3.1 may be what is left of 3.10.
_KOREAN_NO_YEAR = re.compile(r"(\d\d?) ?월 ?(\d\d?) ?일?")
_NAMED_NO_YEAR = (
    re.compile(r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[- /]?(?P<month>[a-zä]{3,9})\.?"),
    re.compile(r"(?P<month>[a-zä]{3,9})\.?[- /](?P<day>\d\d?)(?:st|nd|rd|th)?"),
)
_SERIAL = re.compile(r"\d{5}(?:[.,]\d+)?")


@dataclass(frozen=True, slots=True)
class Spelling:
    """A cell's time, and the day that it means under each order that makes sense of it."""

    days: dict[str, date]
    time: time
    has_year: bool = True

    @property
    def open(self) -> bool:
        return len(set(self.days.values())) > 1

    def moment(self, order: str, zone: tzinfo, year: int | None = None) -> datetime:
        day = self.days[order] if year is None else self.days[order].replace(year=year)
        return datetime.combine(day, self.time, self.time.tzinfo or zone).astimezone(UTC)


def spelling(cell: str) -> Spelling:
    """Of a date with its year."""
    if not (spelled := sheet_spelling(cell)).has_year:
        raise Refusal("csv.bad_date", value=cell)
    return spelled


def sheet_spelling(cell: str) -> Spelling:
    """The year may be left out."""
    if len(cell) <= _LONGEST:
        text = " ".join(_WEEKDAY.sub(" ", unicodedata.normalize("NFKC", cell).casefold()).split())
        if _SERIAL.fullmatch(text):
            raise Refusal("csv.serial_date", value=cell)
        for read in (_days, _days_without_year):
            if days := read(text):
                return Spelling(days, _NOON, read is _days)
            if (clock := _TIME.search(text)) and (days := read(text[: clock.start()])):
                with suppress(ValueError):
                    return Spelling(days, _time(clock), read is _days)
    raise Refusal("csv.bad_date", value=cell)


def orders_that_fit(spellings: Iterable[Spelling]) -> list[str]:
    """The orders that make sense of the most cells."""
    readable = [order for spelled in spellings for order in spelled.days]
    most = max(map(readable.count, DATE_ORDERS))
    return [order for order in DATE_ORDERS if readable.count(order) == most]


def _time(clock: re.Match[str]) -> time:
    hour, half = int(clock["hour"]), clock["before"] or clock["after"]
    if half:
        afternoon = half.startswith(("p", "오후"))
        if hour > (23 if afternoon else 12):
            raise ValueError(hour)
        hour = hour % 12 + 12 * afternoon
    zone = None
    if clock["sign"]:
        offset = timedelta(hours=int(clock["hours"]), minutes=int(clock["minutes"] or 0))
        zone = timezone(offset if clock["sign"] == "+" else -offset)
    elif clock["zone"]:
        zone = timezone(timedelta(hours=9)) if clock["zone"] == "kst" else UTC
    minute, second = int(clock["minute"] or clock["bun"] or 0), int(clock["second"] or clock["cho"] or 0)
    return time(hour, minute, second, int((clock["fraction"] or "").ljust(6, "0")[:6]), zone)


def _days(text: str) -> dict[str, date]:
    readings: dict[str, tuple[str, str, str]] = {}
    if compact := _COMPACT.fullmatch(text):
        readings = dict.fromkeys(DATE_ORDERS, (compact[1], compact[2], compact[3]))
    elif numbers := _NUMBERS.fullmatch(text):
        first, mark, second, third = numbers.groups()
        readings = {"dmy": (third, second, first), "mdy": (third, first, second), "ymd": (first, second, third)}
        if len(first) == 4 or mark == "년":
            readings = dict.fromkeys(DATE_ORDERS, readings["ymd"])
        elif len(third) == 4 and mark == ".":
            readings = dict.fromkeys(DATE_ORDERS, readings["dmy"])
    elif named := _NAMED[0].fullmatch(text) or _NAMED[1].fullmatch(text):
        readings = dict.fromkeys(DATE_ORDERS, (named["year"], _MONTHS.get(named["month"], "0"), named["day"]))
    return {order: day for order, reading in readings.items() if (day := _day(*reading))}


def _days_without_year(text: str) -> dict[str, date]:
    readings: dict[str, tuple[str, str]] = {}
    if numbers := _NUMBERS_NO_YEAR.fullmatch(text):
        readings = dict.fromkeys(DATE_ORDERS, (numbers[1], numbers[2])) | {"dmy": (numbers[2], numbers[1])}
    elif korean := _KOREAN_NO_YEAR.fullmatch(text):
        readings = dict.fromkeys(DATE_ORDERS, (korean[1], korean[2]))
    elif named := _NAMED_NO_YEAR[0].fullmatch(text) or _NAMED_NO_YEAR[1].fullmatch(text):
        readings = dict.fromkeys(DATE_ORDERS, (_MONTHS.get(named["month"], "0"), named["day"]))
    return {order: day for order, reading in readings.items() if (day := _day(_ANY_YEAR, *reading))}


def _day(year: str, month: str, day: str) -> date | None:
    full = int(year) + (2000 if len(year) == 2 else 0)
    with suppress(ValueError):
        return date(full, int(month), int(day)) if full in _YEARS else None
    return None
