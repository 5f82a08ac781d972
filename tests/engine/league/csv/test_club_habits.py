"""Dates without a year, running totals, and the questions of a form as headings."""

from datetime import UTC, datetime

import pytest

from tests.engine.league.csv.sheets import fault, read, refusal, results


def matgo(*days, title=""):
    return f"{title}\nDate,Ann,Bob\n" + "".join(f"{day},7,-7\n" for day in days)


def days_of(content, **answers):
    entries = read(content, game="matgo", **answers).entries
    return [f"{datetime.fromtimestamp(entry.filed.result.played_at, UTC):%Y-%m-%d}" for entry in entries]


@pytest.mark.parametrize(
    "day", ["3/19", "19/3", "3-19", "19.3.", "3월 19일 (목)", "19 Mar", "Thu March 19th", "3/19 19:30", "19-Mar"]
)
def test_a_missing_year_comes_from_the_answer_the_date_or_the_title_and_is_otherwise_asked_for(day):
    assert days_of(matgo(day, title="Spring 2026")) == ["2026-03-19"]
    assert days_of(matgo(day, title="Spring 2026"), date="2025-01-01") == ["2025-03-19"]
    assert days_of(matgo(day), year="2024") == ["2024-03-19"]
    assert refusal(matgo(day), game="matgo").question.options[:2] == ("2027", "2026")


@pytest.mark.parametrize("direction", [1, -1])
def test_a_sheet_runs_over_new_year_in_either_direction(direction):
    days = ["11/27", "12/18", "1/8", "1/15", "9/17"][::direction]
    wanted = ["2025-11-27", "2025-12-18", "2026-01-08", "2026-01-15", "2026-09-17"][::direction]
    assert days_of(matgo(*days, title="Season 2025/2026")) == wanted


def test_a_day_without_a_year_may_stand_above_its_results():
    sheet = "2026 맞고\n이름,점수\n3월 5일\n민수,7\n영희,-7\n3월 12일\n민수,-3\n영희,3\n"
    assert days_of(sheet) == ["2026-03-05", "2026-03-12"]


@pytest.mark.parametrize(("day", "reason"), [("3/5", "date_order"), ("2/29", "bad_date"), ("3.1", "bad_date")])
def test_a_day_that_is_in_doubt_or_not_in_that_year_is_not_guessed(day, reason):
    assert fault(matgo(day, "4/4"), game="matgo", year="2026")[::2] == (3, reason)


@pytest.mark.parametrize(
    "totals", [(252, 435, 705, 879), (90, 178, 248, 329), (5, 10, 15, 20), (100, 150, 320, 400)], ids=str
)
def test_a_running_total_under_a_plain_name_is_asked_about(totals):
    scores = ("90,85,77", "88,95,", "70,99,101", "81,,93")
    sheet = "Ann,Bob,Cho,Pot\n" + "".join(f"{row},{total}\n" for row, total in zip(scores, totals, strict=True))
    assert refusal(sheet, game="cascadia").question.heading == "Pot"
    assert results(sheet, game="cascadia", **{"column:Pot": "ignore"})[1] == "? cascadia 1 Bob 95, 2 Ann 88"


def test_a_player_who_keeps_improving_is_no_running_total():
    assert len(results("No,Ann,Bob\n1,60,80\n2,71,75\n3,85,90\n4,99,70\n", game="cascadia")) == 4


def test_the_questions_of_a_form_are_headings():
    sheet = (
        "Timestamp,Who was on team 1?,Who was on team 2?,Team 1 score,Team 2 score\n"
        '3/15/2026 21:04:11,"Ann, Bob","Cho, Dee",1020,680\n'
    )
    assert results(sheet, game="tichu") == ["03-15 tichu 1 Ann+Bob 1020, 2 Cho+Dee 680"]
