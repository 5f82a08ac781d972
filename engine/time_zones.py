"""Reads a time zone as people type it: a city, a country, an abbreviation or an offset, in English or Korean."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from engine.refusal import Refusal

Zones = tuple[str, ...]  # Keys of the time zone database.

_LANGUAGES = ("en", "ko")
_MOST_NAMED = 5
_RULES_YEAR = 2037  # Far enough ahead that only the rules now in force apply.
_OFFSET = re.compile(
    r"(?P<etc>etc/)?(?:utc|gmt|ut)?(?P<sign>[-+])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?", re.ASCII
)
_FIXED = re.compile(r"Etc/GMT([-+])([1-9]\d?)")
_AREAS = ("Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
# Whoever says EST in July means New York's time. The database's own EST and MST never change their clocks.
_USUAL_NAMES = {
    "UTC": "UTC, GMT, UT, Z, GMT0, UCT, Universal, Zulu, Greenwich, Greenwich Mean Time, 그리니치 표준시, 협정 세계시",
    "Asia/Seoul": "KST, KR, Korea, 한국, Busan, 부산, Incheon, 인천",
    "Asia/Tokyo": "JST, Osaka, 오사카",
    "Asia/Shanghai": "CST, China, 중국, Beijing, 베이징, 북경",
    "Asia/Hong_Kong": "HKT",
    "Asia/Singapore": "SGT",
    "Asia/Manila": "PHT",
    "Asia/Bangkok": "ICT",
    "Asia/Ho_Chi_Minh": "Hanoi, 하노이",
    "Asia/Jakarta": "WIB",
    "Asia/Kolkata": "IST, Delhi, New Delhi, Mumbai, 뉴델리, 뭄바이",
    "Asia/Karachi": "PKT",
    "Asia/Jerusalem": "IST, IDT",
    "Asia/Riyadh": "AST",
    "Europe/Dublin": "IST",
    "Europe/London": "BST, UK, Britain, England, Scotland, Wales",
    "Europe/Lisbon": "WET, WEST, Portugal, 포르투갈",
    "Europe/Madrid": "Spain, 스페인",
    "Europe/Berlin": "CET, CEST, MET, MEZ",
    "Europe/Athens": "EET, EEST",
    "Europe/Moscow": "MSK",
    "Europe/Kyiv": "Ukraine, 우크라이나",
    "Africa/Lagos": "WAT",
    "Africa/Nairobi": "EAT",
    "Africa/Johannesburg": "SAST",
    "America/St_Johns": "NST, NDT",
    "America/Halifax": "AST, ADT",
    "America/Puerto_Rico": "AST",
    "America/New_York": "EST, EDT, ET, EST5EDT, Eastern, NYC, Boston, Miami, 미국 동부",
    "America/Chicago": "CST, CDT, CT, CST6CDT, Central, Dallas, Houston, 미국 중부",
    "America/Mexico_City": "CST",
    "America/Denver": "MST, MDT, MT, MST7MDT, Mountain",
    "America/Phoenix": "MST",
    "America/Los_Angeles": "PST, PDT, PT, PST8PDT, Pacific, LA, San Francisco, Seattle, 미국 서부",
    "America/Anchorage": "AKST, AKDT",
    "Pacific/Honolulu": "HST",
    "America/Sao_Paulo": "BRT",
    "Australia/Sydney": "AEST, AEDT, AET",
    "Australia/Brisbane": "AEST",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Darwin": "ACST",
    "Australia/Perth": "AWST",
    "Pacific/Auckland": "NZST, NZDT, NZT",
}


class UnclearZone(Refusal):
    """The text could mean any of `candidates`, whose clocks differ."""

    candidates: Zones = ()


def _key(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", name.casefold()) if char.isalnum())
    return unicodedata.normalize("NFC", bare)


def zone_label(zone: str) -> str:
    """What to show for a zone, which `read_zone` reads back. The database's `Etc/GMT-9` is nine hours ahead."""
    fixed = _FIXED.fullmatch(zone)
    return f"UTC{'+' if fixed[1] == '-' else '-'}{fixed[2]}" if fixed else zone


def city_name(zone: str, language: str) -> str:
    return str(Locale(language).time_zones.get(_babel_key(zone), {}).get("city", ""))


@cache
def _places() -> dict[str, tuple[str, ...]]:
    """Each inhabited zone, the best known first, with its older keys."""
    aliases, known = get_global("zone_aliases"), available_timezones()
    zones = sorted(zone for zone in known if zone.partition("/")[0] in _AREAS and aliases.get(zone) not in known)
    older = {zone: [old for old in aliases if aliases[old] == zone] for zone in zones}
    return {zone: tuple(older[zone]) for zone in (*_USUAL_NAMES, *zones) if zone in older}


def _babel_key(zone: str) -> str:
    """Babel files some cities under a former name, such as Calcutta."""
    return next((key for key in (zone, *_places().get(zone, ())) if key in get_global("meta_zones")), zone)


def _names_by_trust() -> Iterator[list[tuple[str, str]]]:
    places, locales = _places(), [Locale(language) for language in _LANGUAGES]
    yield [(name, zone) for zone, names in _USUAL_NAMES.items() for name in names.split(", ")]
    keys = [(key, zone) for zone, older in places.items() for key in (zone, *older)]
    cities = [(city_name(zone, language), zone) for zone in places for language in _LANGUAGES]
    yield keys + cities + [(zone.rpartition("/")[2], zone) for zone in places]
    countries, regions = get_global("zone_territories"), get_global("meta_zones")
    yield [(locale.territories.get(countries.get(zone), ""), zone) for zone in places for locale in locales]
    yield [(name, zone) for zone in places if countries.get(zone) == "US" for name in ("US", "USA", "America")]
    yield [(name, zone) for key, zone in keys if (name := key.rpartition("/")[2]) not in ("North", "South", "East")]
    for zones in (_USUAL_NAMES, places):  # Eastern Time is New York's before it is Panama's.
        yield [
            (name, zone)
            for zone in zones
            for locale in locales
            for name in locale.meta_zones.get(regions.get(_babel_key(zone)), {}).get("long", {}).values()
        ]


@cache
def _names() -> dict[str, Zones]:
    """A name keeps the meanings that its most trusted source gives it."""
    names: dict[str, Zones] = {}
    for pairs in _names_by_trust():
        found: dict[str, dict[str, None]] = {}
        for name, zone in pairs:
            found.setdefault(_key(name), {})[zone] = None
        names |= {key: tuple(zones) for key, zones in found.items() if key and key not in names}
    return names


@cache
def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    """Week by week, for a year."""
    start, info = datetime(_RULES_YEAR, 1, 1, tzinfo=UTC), ZoneInfo(zone)
    return tuple((start + timedelta(weeks=week)).astimezone(info).utcoffset() for week in range(52))


def _one_of_each_clock(zones: Iterable[str]) -> Zones:
    clocks: dict[object, str] = {}
    for zone in zones:
        clocks.setdefault(_offsets(zone), zone)
    return tuple(clocks.values())


def _at_offset(offset: timedelta) -> Zones:
    """The database has fixed zones only for whole hours."""
    hours, part = divmod(offset, timedelta(hours=1))
    if part:
        return _one_of_each_clock(zone for zone in _places() if offset in _offsets(zone))
    return () if not -12 <= hours <= 14 else (f"Etc/GMT{-hours:+}",) if hours else ("UTC",)


def _as_offset(typed: str) -> Zones | None:
    text = re.sub("[−–—]", "-", "".join(unicodedata.normalize("NFKC", typed).casefold().split()))
    if not (found := _OFFSET.fullmatch(text)):
        return None
    offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
    offset = offset if found["sign"] == "+" else -offset
    # The database means the opposite of what `Etc/GMT+9` seems to say, and people copy it with either in mind.
    return tuple(dict.fromkeys(_at_offset(offset) + _at_offset(-offset))) if found["etc"] else _at_offset(offset)


def _meanings(typed: str) -> Zones:
    if (zones := _as_offset(typed)) is not None:
        return zones
    return (
        () if re.search(r"[-+−] ?\d", typed) else _one_of_each_clock(_names().get(_key(typed).removeprefix("etc"), ()))
    )


def suggest_zones(typed: str) -> Zones:
    """What the text could mean, then what it could be the start or a part of. With no text, the best known zones."""
    if (zones := _as_offset(typed)) is not None:
        return zones
    key = _key(typed)
    names = sorted((name for name in _names() if key in name), key=lambda name: not name.startswith(key))
    return tuple(dict.fromkeys([*_meanings(typed), *(zone for name in names for zone in _names()[name])]))


def _listed(zones: Zones) -> str:
    return ", ".join(map(zone_label, zones[:_MOST_NAMED])) + ", …" * (len(zones) > _MOST_NAMED)


def read_zone(typed: str) -> str:
    """The key of the zone that was meant. Part of a name is never taken for the whole."""
    zones = _meanings(typed)
    if len(zones) == 1:
        return zones[0]
    if zones:
        reason = "zone.reversed" if all(map(_FIXED.fullmatch, zones)) else "zone.unclear"
        refusal = UnclearZone(reason, zone=typed, zones=_listed(zones))
        refusal.candidates = zones
        raise refusal
    if _as_offset(typed) is not None:
        raise Refusal("zone.no_such_offset", zone=typed)
    if _key(typed) and (near := suggest_zones(typed)):
        raise Refusal("zone.near", zone=typed, zones=_listed(near))
    raise Refusal("zone.unknown", zone=typed)


def probably_meant(stored: str) -> str | None:
    """For a key that was stored just as it was typed: the zone that its author most likely had in mind, if another."""
    if fixed := _FIXED.fullmatch(stored):
        return next(iter(_at_offset(timedelta(hours=int(fixed[1] + fixed[2])))), None)
    return {"EST": "America/New_York", "MST": "America/Denver"}.get(stored)


def zone_of_locale(locale: str) -> str | None:
    """The zone of the country that a language such as "ko" or "en-GB" points to, if it has one main zone."""
    language, _, territory = locale.partition("-")
    territory = territory or get_global("likely_subtags").get(language, "").rpartition("_")[2]
    zones = get_global("territory_zones").get(territory, ())
    return str(zones[0]) if 0 < len(zones) <= 2 and zones[0] in available_timezones() else None
