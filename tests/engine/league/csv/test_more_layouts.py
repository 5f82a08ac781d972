"""Totals so far, a column for each day, fixed pairs, German headings, and standings beside the results."""

from datetime import date
from itertools import accumulate
from random import Random

import pytest

from tests.engine.league.csv.sheets import fault, refusal, results, warnings
from tests.engine.league.csv.test_workbooks import workbook

TICHU = ["03-07 tichu 1 Ann+Bob 1000, 2 Cho+Dee 600", "03-14 tichu 1 Bob+Dee 1100, 2 Ann+Cho -100"]
CASCADIA = ["03-07 cascadia 1 Ann 95, 2 Bob 88, 3 Cho 71", "03-14 cascadia 1 Cho 101, 2 Ann 90, 3 Bob 84"]
TWO_NIGHTS = "Date,Ann,Bob,Cho\n2026-03-07,95,88,71\n2026-03-14,90,84,101\n"


@pytest.mark.parametrize(
    "content",
    [
        "Player,2026-03-07,2026-03-14,Total,Played\nAnn,95,90,185,2\nBob,88,84,172,2\nCho,71,101,172,2\nDee,,,0,0",
        "2026년 기록\n이름,3월 7일,3월 14일,합계\nAnn,95,90,185\nBob,88,84,172\nCho,71,101,172\n합계,254,275,529",
        "Name,46088,46095\nAnn,95,90\nBob,88,84\nCho,71,101",
        ";07.03.2026;14.03.2026\nAnn;95;90\nBob;88;84\nCho;71;101",
        "Date,2026-03-07,2026-03-14\nGame,Cascadia,\nAnn,95,90\nBob,88,84\nCho,71,101",
        "Date,Player,Game 1,Game 2\n2026-03-07,Ann,95,\n,Bob,88,\n,Cho,71,\n2026-03-14,Ann,,90\n,Bob,,84\n,Cho,,101",
        workbook(
            Scores=[
                ["Rank", "Name", date(2026, 3, 7), date(2026, 3, 14)],
                *([1, "Ann", 95, 90], [2, "Bob", 88, 84], [2, "Cho", 71, 101]),
            ]
        ),
        "Runde;Datum;Ann;Bob;Cho;Summe\n1;Sa, 07.03.2026;95;88;71;254\n2;14. März 2026;90;84;101;275\nØ;;92,5;86;86;",
        "Datum;Spieler;Punkte;Platz\n07.03.2026;Ann;95;1\n;Bob;88;2\n;Cho;71;3\n14.03.2026;Ann;90;2\n;Bob;84;3\n;Cho;101;1",
        "Year,Month,Day,Ann,Bob,Cho\n2026,3,7,95,88,71\n,,14,90,84,101",
        "2026\n월,일,Ann,Bob,Cho\n3,7,95,88,71\n3,14,90,84,101",
        "Date,Ann,Bob,Cho,Length (min)\n2026-03-07,95,88,71,55\n2026-03-14,90,84,101,70",
        "Date,Ann place,Ann score,Bob score,Cho score\n2026-03-07,1,95,88,71\n2026-03-14,2,90,84,101",
        "No,Date,Ann,Bob,Cho\n1,2026-03-07,95,88,71\n2,2026-03-14,90,84,101\nBest,,95,88,101\nGames,,2,2,2",
        "Date,Ann,Bob,Cho,,Player,Total\n2026-03-07,95,88,71,,Ann,185\n2026-03-14,90,84,101,,Bob,172\n,,,,,Cho,172",
        TWO_NIGHTS + "\nPlayer,Points,Played,Wins\nAnn,185,2,1\nBob,172,2,0\nCho,172,2,1",
    ],
    ids=range(16),
)
def test_two_nights_of_cascadia_however_they_are_kept(content):
    assert results(content, game="cascadia") == CASCADIA


@pytest.mark.parametrize(
    "content",
    [
        "Date,Ann & Bob,Cho & Dee,Ann & Cho,Bob & Dee\n2026-03-07,1000,600,,\n2026-03-14,,,-100,1100",
        "Date,Team,Score\n2026-03-07,Ann & Bob,1000\n,Cho & Dee,600\n2026-03-14,Ann & Cho,-100\n,Bob & Dee,1100",
        "No,Date,Player,Partner,Score\n1,2026-03-07,Ann,Bob,1000\n1,,Cho,Dee,600\n2,2026-03-14,Ann,Cho,-100\n2,,Bob,Dee,1100",
        "Date,Player,Partner,Score\n2026-03-07,Ann,Bob,1000\n,Bob,Ann,1000\n,Cho,Dee,600\n,Dee,Cho,600\n"
        "2026-03-14,Ann,Cho,-100\n,Cho,Ann,-100\n,Bob,Dee,1100\n,Dee,Bob,1100",
        "Datum;Heim;Gast;Ergebnis\n07.03.2026;Ann und Bob;Cho und Dee;1000:600\n"
        "14.03.2026;Ann und Cho;Bob und Dee;-100:1100\n21.03.2026;Ann und Dee;Bob und Cho;",
        "Date,Winners,Losers,Score\n2026-03-07,Ann & Bob,Cho & Dee,1000:600\n2026-03-14,Bob & Dee,Ann & Cho,-100:1100",
    ],
    ids=range(6),
)
def test_pairs_however_they_are_kept(content):
    assert results(content, game="tichu") == TICHU


@pytest.mark.parametrize(
    "header", ["1. Platz,2. Platz,3. Platz,4. Platz", "Winner,Runner-up,3rd,Last", "1등,2등,3등,꼴찌"]
)
def test_places_under_other_names(header):
    assert results(f"{header}\nBob,Ann,Dee,Cho", game="dalmuti") == ["? dalmuti 1 Bob, 2 Ann, 3 Dee, 4 Cho"]


def test_wins_and_losses_under_the_names():
    assert results("Ann,Bob,Cho,Dee,Eve\nL,W,,L,W", game="tichu") == ["? tichu 1 Bob+Eve 0, 2 Ann+Dee 0"]


def test_a_match_that_is_listed_from_both_sides_is_read_once_and_a_rematch_twice():
    first, second = "Player,Opponent,Score,Opponent score\nAnn,Bob,21,7\n", "Bob,Ann,7,21\n"
    assert results(first + second, game="football") == ["? football 1 Ann 21, 2 Bob 7"]
    assert len(results(first + second + "Ann,Cho,3,0", game="football")) == 3


@pytest.mark.parametrize(
    ("game", "content", "expected"),
    [
        ("football", "Player,Opponent,Result\nAnn,Bob,W\nAnn,Cho,L", ["1 Ann 0, 2 Bob 0", "1 Cho 0, 2 Ann 0"]),
        ("football", "이름,상대,승패\nAnn,Bob,승\nBob,Ann,패", ["1 Ann 0, 2 Bob 0"]),
        ("football", "이름,상대,승패\nAnn,Bob,승\nBob,Ann,승", ["1 Ann 0, 2 Bob 0", "1 Bob 0, 2 Ann 0"]),
        ("football", "Player,Opponent,Result\nAnn,W,W", ["1 W 0, 2 Ann 0"]),
        ("football", "Player,Opponent,Result,Score\nAnn,Bob,L,21-7\nAnn,Bob,L,7-21", ["1 Bob 21, 2 Ann 7"] * 2),
        ("tichu", "Us,Them,Result\nAnn & Bob,Cho & Dee,L", ["1 Cho+Dee 0, 2 Ann+Bob 0"]),
        ("tichu", "Player,Partner,Opponent 1,Opponent 2,Result\nAnn,Bob,Cho,Dee,L", ["1 Cho+Dee 0, 2 Ann+Bob 0"]),
    ],
)
def test_a_win_or_a_loss_beside_an_opponent_is_the_first_sides(game, content, expected):
    assert results(content, game=game) == [f"? {game} {one}" for one in expected]


@pytest.mark.parametrize(
    ("game", "content", "key", "answer", "expected"),
    [
        ("cascadia", TWO_NIGHTS.replace("90,84,101", "185,172,172"), "totals", "running", CASCADIA),
        ("cascadia", "Name,2026-03-07,2026-03-14\nAnn,95,185\nBob,88,172\nCho,71,172", "totals", "running", CASCADIA),
        ("cascadia", "누적 점수\n" + TWO_NIGHTS, "totals", "each", CASCADIA),
        (
            "tichu",
            "Date,Ann,Bob,Cho,Dee,Eve\n2026-03-07,1000,1000,600,600,0\n2026-03-14,900,2100,500,1700,0",
            "totals",
            "running",
            TICHU,
        ),
        ("cascadia", "Date,Ann,Bob,Cho,Dee\n2026-03-07,95,88,71,0\n2026-03-14,90,84,101,0", "zeros", "away", CASCADIA),
        (
            "cascadia",
            "2026-03-07\nName,R1,R2,Total\nAnn,50,45,95\nBob,40,48,88\nCho,30,41,71",
            "column:Total",
            "points",
            CASCADIA[:1],
        ),
        (
            "cascadia",
            "Name,R1,R2,Total\nAnn,95,90,185\nBob,88,84,172\nCho,71,101,172",
            "column:Total",
            "ignore",
            ["?" + one[5:] for one in CASCADIA],
        ),
        (
            "tichu",
            "Hand,Ann & Bob,Cho & Dee\n1,165,35",
            "column:Hand",
            "id",
            ["? tichu 1 Ann+Bob 165, 2 Cho+Dee 35"],
        ),
    ],
    ids=range(8),
)
def test_a_doubt_is_asked_about_and_the_answer_is_followed(game, content, key, answer, expected):
    question = refusal(content, game=game).question
    assert (question.key, answer in question.options) == (key, True)
    assert results(content, game=game, **{key: answer}) == expected


@pytest.mark.parametrize("seed", range(10))
def test_a_ledger_of_balances_is_told_from_its_results(seed):
    rng, hands = Random(seed), []
    for _ in range(20):
        stake = rng.randint(3, 20)
        hands.append(rng.sample([2 * stake, -stake, -stake], 3))
    balances = zip(*map(accumulate, zip(*hands, strict=True)), strict=True)
    plain, ledger = ("Ann,Bob,Cho" + "".join(f"\n{a},{b},{c}" for a, b, c in rows) for rows in (hands, balances))
    assert refusal(ledger, game="gostop").question.key == "totals"
    assert results(ledger, game="gostop", totals="running") == results(plain, game="gostop")


def test_unknown_headings_over_one_row_for_each_player_are_not_taken_for_players():
    content = "Fecha,Jugador,Puntos,Puesto\n2026-03-07,Ann,95,2\n2026-03-07,Bob,98,1"
    assert refusal(content, game="cascadia").question.heading == "Jugador"


@pytest.mark.parametrize(
    "content",
    ["Rank,Player,Played,Won,Points\n1,Ann,5,4,8\n2,Bob,5,3,6", ",Ann,Bob,Cho\nAnn,,21,14\nBob,7,,3\nCho,10,17,"],
)
def test_standings_and_cross_tables_are_not_taken_for_results(content):
    assert fault(content, game="cascadia") == (1, "", "summary")


def test_a_slip_under_a_day_names_its_cell_and_a_skipped_table_is_said():
    assert fault("Name,2026-03-07,2026-03-14\nAnn,7,5\nBob,-7,x5", game="matgo") == (3, "2026-03-14", "not_whole")
    assert warnings(TWO_NIGHTS + "Player,Total\nAnn,185", game="cascadia") == [(4, "summary_skipped")]


def test_days_are_never_taken_for_players():
    assert fault("Name,2026-03-07,2026-03-14\n,95,90\n,88,84", game="cascadia") == (2, "2026-03-07", "blank")
