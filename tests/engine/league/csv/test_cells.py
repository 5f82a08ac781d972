from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.league.csv.dates import spelling
from engine.league.csv.formulas import guarded, unguarded
from engine.league.csv.numbers import whole_number
from engine.refusal import Refusal

SEOUL = ZoneInfo("Asia/Seoul")


@pytest.mark.parametrize(
    ("cells", "number"),
    [
        (
            [
                "1020",
                "1,020",
                "1.020",
                "1 020",
                "1\u00a0020",
                "1\u202f020",
                "1'020",
                "1.020,00",
                "1,020.0",
                "1.020E+03",
            ],
            1020,
        ),
        (["7", "+7", "7,0", "7.00", "07", "７", "7점"], 7),
        (["-16", "−16", "–16", "- 16", "(16)", "16-", "'-16"], -16),
        (["1,234,567", "1.234.567"], 1234567),
        (["0", "-0", "0.000"], 0),
    ],
)
def test_whole_numbers_in_any_country(cells, number):
    assert {whole_number(cell) for cell in cells} == {number}


@pytest.mark.parametrize("cell", ["7,5", "1,02", "1.020.0", "1,020.5", "0.020", "1.25E+01", "--7", "-", "x", "9" * 99])
def test_anything_else_is_refused(cell):
    with pytest.raises(Refusal, match="not_whole"):
        whole_number(cell)


@pytest.mark.parametrize(
    "cell",
    [
        "2026-03-07 19:30",
        "2026-03-07T19:30:00",
        "2026-03-07T10:30:00.000Z",
        "2026-03-07T05:30-05:00",
        "2026-03-07 19:30:00 +0900",
        "2026/3/7 7:30 PM",
        "2026. 3. 7. 오후 7:30",
        "2026. 3. 7 오후 7:30:00",
        "2026-03-07 PM 7:30",
        "2026년 3월 7일 (토) 19시 30분",
        "2026년 3월 7일 토요일 오후 7:30",
        "07.03.2026 19:30",
        "07.03.2026, 19.30",
        "7 Mar 2026 19:30",
        "07-Mar-26 19:30",
        "Saturday, March 7, 2026 at 7:30\u202fp.m.",
        "20260307 19:30",
    ],
)
def test_one_evening_in_many_spellings(cell):
    spelled = spelling(cell)
    assert not spelled.open
    assert spelled.moment("mdy", SEOUL) == datetime(2026, 3, 7, 19, 30, tzinfo=SEOUL)


@pytest.mark.parametrize(
    ("cell", "hour"),
    [("2026-03-07", 12), ("2026. 3. 7.", 12), ("2026-03-07 12:00 AM", 0), ("2026-03-07 오후 12:00", 12)],
)
def test_noon_and_midnight(cell, hour):
    assert spelling(cell).moment("dmy", SEOUL) == datetime(2026, 3, 7, hour, tzinfo=SEOUL)


@pytest.mark.parametrize(
    "cell", ["2026-02-30", "2026-03-07 25:00", "2026-03-07 14:00 AM", "19:30", "3/7", "0026-03-07"]
)
def test_impossible_dates_are_refused(cell):
    with pytest.raises(Refusal, match="bad_date"):
        spelling(cell)


@pytest.mark.parametrize("text", ["=1+1", "+82", "-x", "@me", "＝1", "  =1", "\tx", "\rx", "'tis", "''", "'=1"])
def test_risky_text_is_guarded_and_comes_back(text):
    assert guarded(text) == f"'{text}"
    assert unguarded(guarded(text)) == text


def test_other_text_is_left_alone():
    assert guarded("O'Neil-2") == "O'Neil-2"
    assert unguarded("'tis") == "'tis"
