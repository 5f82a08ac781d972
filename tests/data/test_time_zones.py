from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest

from engine.refusal import Refusal
from engine.time_zones import UnclearZone, probably_meant, read_zone, suggest_zones, zone_label
from render.language import LANGUAGES, Words


def hours_ahead(zone):
    return tuple(datetime(2037, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() / timedelta(hours=1) for month in (1, 7))


@pytest.mark.parametrize(
    ("hours", "spellings"),
    [
        ((9, 9), "GMT+9|UTC+9|utc + 9|+09:00|+0900|+9|ＵＴＣ＋９|KST|seoul|서울|한국|Korea|대한민국|한국 표준시|Japan"),
        ((-5, -5), "UTC-5|GMT−5|-05:00|Panama"),
        ((-5, -4), "EST|edt|New York|뉴욕|america/new_york|US/Eastern|Eastern Time|Eastern Standard Time"),
        ((-8, -7), "PST|Los Angeles|Pacific Time"),
        ((5.5, 5.5), "UTC+5:30|+0530|India|Calcutta|콜카타"),
        ((5.75, 5.75), "GMT+5:45"),
        ((0, 0), "UTC|gmt|GMT+0|Etc/UTC|Etc/GMT+0|Greenwich Mean Time"),
        ((3, 3), "Istanbul|İstanbul|Asia/Istanbul|이스탄불|Turkey"),
        ((1, 2), "CET|Spain|Germany|Zürich|Central European Time"),
        ((-3, -3), "São Paulo|Buenos Aires"),
    ],
)
def test_a_zone_is_read_as_it_was_meant_and_is_suggested_first(hours, spellings):
    for typed in spellings.split("|"):
        assert hours_ahead(read_zone(typed)) == hours, typed
        assert suggest_zones(typed)[0] == read_zone(typed)


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        ("IST", {"Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"}),
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("MST", {"America/Denver", "America/Phoenix"}),
        ("미국", {"America/New_York", "America/Los_Angeles"}),
        ("UTC+9:30", {"Australia/Adelaide", "Australia/Darwin"}),
        ("Etc/GMT+9", {"UTC+9", "UTC-9"}),
    ],
)
def test_an_unclear_zone_is_refused_with_its_candidates(typed, among):
    with pytest.raises(UnclearZone) as refused:
        read_zone(typed)
    assert among <= set(map(zone_label, refused.value.candidates))
    assert among <= set(refused.value.details["zones"].split(", "))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("Narnia", "unknown"),
        ("", "unknown"),
        ("../etc", "unknown"),
        ("localtime", "unknown"),
        ("KST+1", "unknown"),
        ("Seou", "near"),
        ("UTC+15", "no_such_offset"),
        ("+5:10", "no_such_offset"),
    ],
)
def test_anything_else_is_refused_with_the_cause(typed, reason):
    with pytest.raises(Refusal) as refused:
        read_zone(typed)
    assert refused.value.reason == f"zone.{reason}"
    assert all(Words(language)(refused.value.reason, **refused.value.details) for language in LANGUAGES)


def test_every_full_name_and_every_label_reads_back():
    for zone in available_timezones():
        if "/" in zone:
            assert hours_ahead(read_zone(zone_label(zone))) == hours_ahead(zone), zone
    assert [zone for zone in suggest_zones("") if read_zone(zone_label(zone)) != zone] == []


def test_what_an_unread_key_was_probably_meant_to_be():
    stored = ["Etc/GMT+9", "Etc/GMT-5", "EST", "Etc/GMT-14", "Etc/GMT+0", "CET", "Asia/Seoul"]
    meant = ["UTC+9", "UTC-5", "America/New_York", None, None, None, None]
    assert [(zone := probably_meant(key)) and zone_label(zone) for key in stored] == meant
