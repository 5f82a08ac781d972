"""Typed days and times, in a league's time zone."""

import re
from datetime import date, datetime, time, timedelta

from engine.league.csv.dates import spelling
from engine.league.league import League
from engine.league.names import name_key
from engine.refusal import Refusal

_DAYS_AGO = {"today": 0, "오늘": 0, "yesterday": 1, "어제": 1}
_RELATIVE = re.compile(rf"({'|'.join(_DAYS_AGO)})(.*)|((?:오전 ?|오후 ?)?\d\d?(?::\d\d|시).*)")


def _local(league: League, typed: str, now: int) -> tuple[datetime, bool]:
    """The moment, and whether only a time of day was given."""
    text, today = name_key(typed), datetime.fromtimestamp(now, league.timezone).date()
    if relative := _RELATIVE.fullmatch(text):
        text = f"{today - timedelta(_DAYS_AGO.get(relative[1], 0))} {(relative[2] or relative[3] or '').strip()}"
    try:
        spelt = spelling(text)
    except Refusal:
        raise Refusal("league.typed.time", value=typed) from None
    if spelt.open:
        raise Refusal("league.typed.time", value=typed)
    moment = spelt.moment(next(iter(spelt.days)), league.timezone).astimezone(league.timezone)
    return moment, bool(relative and relative[3])


def read_time(league: League, typed: str | None, now: int) -> int:
    """In league time. A time alone is the last time it was that; today's date alone is noon, or now if earlier."""
    if not typed or not typed.strip():
        return now
    moment, time_only = _local(league, typed, now)
    if moment.timestamp() > now and time_only:
        moment -= timedelta(1)
    elif moment.time() == time(12) and moment.date() == read_day(league, "today", now):
        return min(now, int(moment.timestamp()))
    return int(moment.timestamp())


def read_day(league: League, typed: str, now: int) -> date:
    return _local(league, typed, now)[0].date()


def midnight(league: League, day: date) -> int:
    return int(datetime.combine(day, time(), league.timezone).timestamp())
