from random import Random

import pytest

from engine.league.csv.contents import Contents
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import compare
from engine.league.csv.problems import BadFile
from tests.engine.league.csv.sheets import NOW, fault, refusal, results, warnings, worded
from tests.fuzz.noise import EFFORT, ODDITIES

TICHU = ["03-07 tichu 1 Ann+Bob 1000, 2 Cho+Dee 600", "03-07 tichu 1 Bob+Dee 1100, 2 Ann+Cho -100"]
FOUR = "\n2026-03-07,Ann,Bob,Cho,Dee,1000,600\n2026-03-07,Ann,Cho,Bob,Dee,-100,1100\n"
BESIDE = "\n2026-03-07,Ann,Bob,1000,Cho,Dee,600\n,Ann,Cho,-100,Bob,Dee,1100\n"
PAIRS = "\n2026-03-07,Ann & Bob,Cho / Dee,1000,600\n2026-03-07,Ann + Cho,Bob and Dee,-100,1100\n"
TICHU_SHEETS = [
    "date,red_1,red_2,gold_1,gold_2,red_score,gold_score" + FOUR,
    "Date,A1,A2,B1,B2,Score A,Score B" + FOUR,
    "Date,A1,A2,B1,B2,A,B" + FOUR,
    "When,team1Player1,team1Player2,team2Player1,team2Player2,team1Score,team2Score" + FOUR,
    "Datum,Player 1 (Team A),Player 2 (Team A),Player 1 (Team B),Player 2 (Team B),Points (A),Points (B)" + FOUR,
    "Date,North,South,East,West,NS score,EW score" + FOUR,
    "Date,Team A,,Team B,,Score 1,Score 2" + FOUR,
    "날짜,청팀1,청팀2,백팀1,백팀2,청팀 점수,백팀 점수" + FOUR,
    "봄 리그 기록\n\n일자,1팀 선수1,1팀 선수2,2팀 선수1,2팀 선수2,1팀점수,2팀점수" + FOUR,
    "Date,Player 1,Player 2,Score,Player 3,Player 4,Score" + BESIDE,
    "Date,Team A,,,Team B,,\n,Player 1,Player 2,Score,Player 1,Player 2,Score" + BESIDE,
    ",A팀,,,B팀,,\n날짜,선수1,선수2,점수,선수1,선수2,점수" + BESIDE,
    "Date,Team 1,Team 2,Score 1,Score 2" + PAIRS + "Total,,,900,1700\n",
    "Date,Home,Away,Home points,Away points" + PAIRS,
    "Date,Team 1,Team 2,Score\n2026-03-07,Ann & Bob,Cho & Dee,1000:600\n46088,Ann & Cho,Bob & Dee,-100 - 1100",
    "Date,Team 1,Team 2,Result\n2026-03-07,Ann & Bob,Cho & Dee,1000-600\n〃,Ann & Cho,Bob & Dee,-100-1100",
    "Date,Winner 1,Winner 2,Loser 1,Loser 2,Winning score,Losing score\n"
    "2026-03-07,Ann,Bob,Cho,Dee,1000,600\n2026-03-07,Bob,Dee,Ann,Cho,1100,-100",
    "Date,Team A,A1,A2,Team B,B1,B2,A score,B score,Winner,Notes\n"
    "2026-03-07,Otters,Ann,Bob,Owls,Cho,Dee,1000,600,Otters,total rout\n,Cats,Ann,Cho,Dogs,Bob,Dee,-100,1100,Team B,",
    "Date,Ann,Bob,Cho,Dee,Eve\n2026-03-07,1000,1000,600,600,\n2026-03-07,-100,1100,-100,1100,-",
    "Date,Name,Team,Pts\n2026-03-07,Ann,A,1000\n,Bob,,\n,Cho,B,600\n,Dee,,\n,Ann,A,-100\n,Cho,,\n,Bob,B,1100\n,Dee,,",
    "No,Date,Name,Score\n1,2026-03-07,Ann,1000\n2,,Bob,1000\n3,,Cho,600\n4,,Dee,600\n"
    "5,,Ann,-100\n6,,Bob,1100\n7,,Cho,-100\n8,,Dee,1100",
]


@pytest.mark.parametrize("content", TICHU_SHEETS, ids=range(len(TICHU_SHEETS)))
def test_two_matches_of_tichu_however_they_are_kept(content):
    assert results(content, game="tichu") == TICHU


GOSTOP = ["03-07 gostop 1 Ann 12, 2 Bob -5, 3 Cho -7", "03-14 gostop 1 Cho 9, 2 Ann -9"]
GOSTOP_SHEETS = [
    "Date,Game,Ann,Bob,Cho,Total,Notes\n2026-03-07,Go-Stop,12,-5,-7,0,close\n2026-03-14,,-9,,9,0,\n,,3,-5,2,0,",
    "고스톱 장부,,,,\n"
    "회차,날짜,Ann,Bob,Cho\n1,2026. 3. 7.,12,-5,-7\n2,2026. 3. 14.,-9,불참,9\n합계,,3,-5,2\n순위,,1,3,2",
    "Game,Matgo\n,Ann,Bob,Cho\n2026-03-07,12,-5,-7\n2026-03-14,-9,x,9\nKept by Ann,,,",
    "Go-Stop\nDate,Game,Ann,Bob,Cho,Winner\n2026-03-07,1,12,-5,-7,Ann\n2026-03-10,,,,,\n2026-03-14,2,-9,,9,Cho",
    "Go-Stop\nDate,Ann,Bob,Cho\n2026-03-07,12,-5,-7\n\nNext week\nDate,Cho,Ann,Dee,Eve\n2026-03-14,9,-9,,",
    "Go-Stop\nDate,Scores,,\n,Ann,Bob,Cho\n2026-03-07,12,-5,-7\n2026-03-14,-9,,9",
    "Go-Stop\nDate,Ann score,Bob score,Cho score\n2026-03-07,12,-5,-7\n2026-03-14,-9,,9",
    "Date,Game,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\n"
    "2026-03-07,gostop,Ann,12,Bob,-5,Cho,-7\n2026-03-14,gostop,Ann,-9,Cho,9,,",
    "Date,Game,Player,Score,Player,Score,Player,Score\n"
    "2026-03-07,gostop,Ann,12,Bob,-5,Cho,-7\n2026-03-14,gostop,Ann,-9,Cho,9,,",
    "날짜,종목,이름,점수\n2026-03-07,고스톱,Ann,12\n,,Bob,-5\n,,Cho,-7\n2026-03-14,,Ann,-9\n,,Cho,9\n합계,,Ann,3\n,,Bob,-5",
    "id,date,game,player,score\n1,2026-03-07,gostop,Ann,12\n,,,Bob,-5\n,,,Cho,-7\n2,2026-03-14,,Ann,-9\n,,,Cho,9",
    "id,date,game,player,score\n1,2026-03-07,gostop,Ann,12\n1,,,Bob,-5\n1,,,Cho,-7\n1,2026-03-14,,Ann,-9\n1,,,Cho,9",
    "Go-Stop\nPlayer,Points\n2026-03-07,\nAnn,12\nBob,-5\nCho,-7\n2026-03-14,\nAnn,-9\nCho,9",
]


@pytest.mark.parametrize("content", GOSTOP_SHEETS, ids=range(len(GOSTOP_SHEETS)))
def test_two_sittings_of_gostop_however_they_are_kept(content):
    assert results(content) == GOSTOP


@pytest.mark.parametrize(
    "content",
    [
        "Date,1st,2nd,3rd,4th,5th\n2026-03-07,Bob,Ann,Dee,Cho,",
        "Date,Winner,Second,Third,Fourth\n2026-03-07,Bob,Ann,Dee,Cho",
        "날짜,1등,2등,3등,4등\n2026-03-07,Bob,Ann,Dee,Cho",
        "Date,Ann,Bob,Cho,Dee\n2026-03-07,2nd,1st,4th,3rd",
        "Date,Player,Position\n2026-03-07,Ann,1\n,Bob,0\n,Cho,3\n,Dee,2",
        "Date,Player,Place\n2026-03-07,Ann,2nd\n,Bob,1st\n,Cho,4th\n,Dee,3rd",
    ],
)
def test_places_alone_will_do(content):
    assert results(content, game="dalmuti") == ["03-07 dalmuti 1 Bob, 2 Ann, 3 Dee, 4 Cho"]


@pytest.mark.parametrize(
    "content",
    [
        "Date,A1,A2,B1,B2,Winner\n2026-03-07,Ann,Bob,Cho,Dee,B",
        "날짜,A팀,B팀,승리팀\n2026-03-07,Ann/Bob,Cho/Dee,B팀",
        "Date,Team 1,Team 2,Winner\n2026-03-07,Ann & Bob,Cho & Dee,Dee & Cho",
        "Date,Winners,Losers\n2026-03-07,Cho & Dee,Ann & Bob",
        "Date,Player,Result\n2026-03-07,Ann,L\n,Cho,W\n,Bob,L\n,Dee,W",
        "날짜,이름,팀,승패\n2026-03-07,Ann,청,패\n,Bob,청,패\n,Cho,백,승\n,Dee,백,승",
    ],
)
def test_a_winner_without_points_wins_by_nothing(content):
    assert results(content, game="tichu") == ["03-07 tichu 1 Cho+Dee 0, 2 Ann+Bob 0"]
    assert warnings(content, game="tichu") == [(0, "places_alone")]


def test_a_winner_breaks_a_tie_and_a_loser_pays_the_winner():
    assert results("Ann,Bob,Winner\n90,90,Bob", game="cascadia") == ["? cascadia 1 Bob 90, 2 Ann 90"]
    assert results("승자,패자,점수\nAnn,Bob,7", game="맞고") == ["? gostop 1 Ann 7, 2 Bob -7"]


def test_a_name_is_not_split_where_the_side_is_whole_without():
    content = 'Home,Away,Home score,Away score\n"Lee, J",Q&A,21,7'
    assert results(content, game="football") == ["? football 1 Lee, J 21, 2 Q&A 7"]


def test_rows_without_ids_are_grouped_by_their_places():
    rows = "".join(f"\n2026-03-07,{name},{index % 4 + 1}" for index, name in enumerate("ABCDEFGH"))
    assert [len(one.split(",")) for one in results("Date,Player,Rank" + rows, game="dalmuti")] == [4, 4]


DOUBTS = [
    ("Date,Ann,Bob\n2026-03-07,7,-7", {}, "game", "gostop", ["03-07 gostop 1 Ann 7, 2 Bob -7"]),
    (
        "Date,Player 1,Player 2,Player 3,Player 4,Score A,Score B" + FOUR,
        {"game": "tichu"},
        "partners",
        "adjacent",
        TICHU,
    ),
    ("Date,red1,red2,gold1,gold2,our score,their score" + FOUR, {"game": "tichu"}, "scores", "first", TICHU),
    ("Game,A,B,C\nkrass,1,2,3", {}, "numbers", "places", ["? krass 1 A, 2 B, 3 C"]),
    ("Game,A,B,C\nkrass,1,2,3", {}, "numbers", "points", ["? krass 1 C 3, 2 B 2, 3 A 1"]),
    ("Game,Name,Puntos\nmatgo,A,7\n,B,-7", {}, "column:Puntos", "points", ["? gostop 1 A 7, 2 B -7"]),
    ("Game,Jugador,Score\nmatgo,A,7\n,B,-7", {}, "column:Jugador", "name", ["? gostop 1 A 7, 2 B -7"]),
    ("Game,김,이,조\nkrass,9,8,7", {}, "column:조", "player", ["? krass 1 김 9, 2 이 8, 3 조 7"]),
    ("Game,Pot,A,B\nmatgo,5,7,-7\n,9,7,-7", {}, "column:Pot", "ignore", ["? gostop 1 A 7, 2 B -7"] * 2),
    (
        "Game,Name,Score\nmatgo,A,7\n,B,-7\n,C,3\n,D,-3",
        {},
        "group",
        "shortest",
        ["? gostop 1 A 7, 2 B -7", "? gostop 1 C 3, 2 D -3"],
    ),
]


@pytest.mark.parametrize(("content", "given", "key", "answer", "expected"), DOUBTS)
def test_a_doubt_is_asked_about_and_the_answer_is_followed(content, given, key, answer, expected):
    question = refusal(content, **given).question
    assert (question.key, answer in question.options) == (key, True)
    assert results(content, **given, **{key: answer}) == expected


@pytest.mark.parametrize(
    ("content", "found"),
    [
        ("Date,Game,Ann,Bob\n2026-03-07,matgo,7,-7\n2026-03-08,matgo,7,seven", (3, "Bob", "not_whole")),
        ("Date,Game,Ann,Bob\n2026-03-07,matgo,7,-8", (2, "", "zero_sum")),
        ("Date,Game,Ann,ann\n2026-03-07,matgo,7,-7", (1, "Ann", "doubled_column")),
        ("Date,Game,Ann,Bob\n2026-03-07,poker,7,-7", (2, "Game", "unknown_game")),
        ("Game,A1,A2,B1,B2,Winner\ntichu,Ann,Bob,Cho,Dee,Zed", (2, "Winner", "unknown_winner")),
        ("Game,A1,A2,B1,B2\ntichu,Ann,Bob,Cho,Dee", (1, "", "no_outcome")),
        ("Game,Name,Score\nmatgo,A,7\n,B,-7\n,A,3\n,B,-4", (2, "", "no_grouping")),
        ("id,game,name,rank\n1,krass,A,0\n1,,B,1\n1,,C,2\n2,,A,1\n2,,B,2\n2,,C,3", (2, "rank", "bad_place")),
    ],
)
def test_an_error_names_the_cell_in_the_file(content, found):
    assert fault(content) == found


def test_whatever_is_skipped_or_taken_from_a_title_is_said():
    assert warnings(GOSTOP_SHEETS[1]) == [(0, "game_from_title"), (5, "totals_skipped"), (6, "totals_skipped")]
    content = "Game,Ann,Bob,Mood\nmatgo,7,-7,good\nChess,1,0,\nChess,0.5,0.5,"
    assert warnings(content) == [(0, "columns_left_out"), (3, "game_skipped")]


def test_a_result_that_equals_the_sums_above_it_is_still_a_result():
    assert len(results("Ann,Bob,Cho\n3,-3,\n4,-4,\n7,-7,\n1,,-1", game="gostop")) == 4


def test_a_small_file_cannot_hold_endless_scores(monkeypatch):
    monkeypatch.setattr("engine.league.csv.layouts.reading._LEAST_ROOM", 50)
    assert fault("Ann,Bob,Cho" + "\n7,-7,0" * 20, game="gostop") == (0, "", "too_many_cells")


def test_any_jumble_of_cells_is_read_or_refused_in_words():
    rng, sheets = Random(EFFORT), TICHU_SHEETS + GOSTOP_SHEETS + [doubt[0] for doubt in DOUBTS]
    pool = [cell for sheet in sheets for line in sheet.splitlines() for cell in line.split(",")] + list(ODDITIES)
    for _ in range(150 * EFFORT):
        table = [line.split(",") for line in rng.choice(sheets).splitlines()]
        for row in rng.choices(table, k=rng.randint(1, 3)):
            row[rng.randrange(len(row))] = rng.choice(pool)
        content, answers = "\n".join(map(",".join, table)).encode(errors="replace"), {}
        for _ in range(20):
            try:
                worded(compare(content, Contents(), ImportHints("utf-8", answers=answers), NOW).warnings)
                break
            except BadFile as bad:
                worded(bad.problems)
                if bad.question is None:
                    break
                assert bad.question.key not in answers
                answers[bad.question.key] = rng.choice(bad.question.options)
