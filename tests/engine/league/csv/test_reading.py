import pytest

from engine.league.csv.contents import Contents
from engine.league.csv.lines import ImportHints
from engine.league.csv.problems import BadFile
from engine.league.csv.sheet import read_sheet
from engine.league.filed import ResultState
from render.language import LANGUAGES, Words
from render.league.csv.report import remark_line
from render.plain import plain

HEADER = "result_id,played_at,game,side,player,discord_id,points,place,status,note"
CLEAN = f"""{HEADER}
T1,2026-03-14 19:00,tichu,A,똠양,,1020,,,
T1,2026-03-14 19:00,tichu,A,Ann,,1020,,,
T1,2026-03-14 19:00,tichu,B,호랑이,,-20,,,
T1,2026-03-14 19:00,tichu,B,Bob,,-20,,,
G1,2026-03-07 21:00,gostop,,Ann,,7,,,
G1,2026-03-07 21:00,gostop,,호랑이,,-7,,,
"""


def read(content, zone="UTC", **hints):
    return read_sheet(
        content.encode() if isinstance(content, str) else content, Contents(zone), ImportHints(**hints), 1_800_000_000
    )


def gist(sheet):
    return [entry.filed.result for entry in sheet.entries], sheet.names


def problems(content, **hints):
    with pytest.raises(BadFile) as caught:
        read(content, **hints)
    for problem in caught.value.problems:
        assert len({remark_line(problem, Words(language), plain) for language in LANGUAGES}) == len(LANGUAGES)
    return [(one.row, one.column, one.reason.rpartition(".")[2]) for one in caught.value.problems]


SAVED = {
    "mark": CLEAN.encode("utf-8-sig"),
    "utf-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "cp949": CLEAN.encode("cp949"),
    "semicolons": CLEAN.replace(",", ";").replace("1020", "1.020").replace(";7;", ";7,0;"),
    "sep line": "sep=;\r\n" + CLEAN.replace(",", ";"),
    "carriage returns": CLEAN.replace("\n", "\r"),
    "title": 'The "Otters; spring, 2026\n,,,\n\n' + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,,,,,,,\n\n"),
    "case": CLEAN.replace(HEADER, HEADER.upper().replace("_", " ")).replace("tichu", "TICHU").replace("T1", "t1", 1),
    "korean": CLEAN.replace(HEADER, "경기 번호,날짜,종목,팀,이름,디스코드 ID,점수,순위,상태,비고")
    .replace("tichu", "티츄")
    .replace("gostop", "맞고"),
    "padded": CLEAN.replace(",Ann,", ', "Ann" ,').replace(",", " , "),
    "other columns": "".join(f"x,{line}\n" for line in CLEAN.splitlines()),
    "written once": CLEAN.replace("2026-03-14 19:00,tichu,B", ",,B").replace("Bob,,-20", "Bob,,"),
    "header again": CLEAN.replace("G1", f"{HEADER}\nG1", 1),
    "one row settles the order": CLEAN.replace("2026-03-14", "3/14/2026").replace("2026-03-07", "3/7/2026"),
    "short years": CLEAN.replace("2026-03-14", "3/14/26").replace("2026-03-07", "3/7/26"),
    "three decimals": CLEAN.replace("20,,,", "20.000,,,").replace("7,,,", "7.000,,,"),
    "totals": CLEAN + "Total,,,,,,2000,,,\n",
    "units": CLEAN.replace("note\n", "note\n,,,,,,pts,,,\n"),
    "merged ids": CLEAN.replace("T1,2026-03-14 19:00,tichu,B", ",,,B"),
    "a game that we lack": CLEAN + "P1,2026-03-07,poker,,Zed,,1.5,,,\n",
    "other spellings": CLEAN.replace("gostop,,Ann", "gostop,, ＡＮＮ "),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_reads_like_the_clean_one(saved):
    assert gist(read(saved)) == gist(read(CLEAN))


def test_western_text_that_happens_to_be_valid_cp949_is_read_as_western():
    content = CLEAN.replace("똠양", "Åsa").replace("호랑이", "Cho").encode("cp1252")
    assert content.decode("cp949")
    assert (read(content).encoding, read(content).names[-1]) == ("windows-1252", "Åsa")
    assert read(content, encoding="cp949").names[-1] != "Åsa"


def test_an_open_order_of_day_and_month_is_asked_for_once():
    content = CLEAN.replace("2026-03-14", "08/03/2026").replace("2026-03-07", "07/03/2026")
    assert problems(content) == [(2, "played_at", "date_order")]
    assert read(content, date_order="dmy").entries[1] == read(CLEAN).entries[1]
    assert read(content, date_order="mdy").entries[1] != read(CLEAN).entries[1]


def test_times_are_in_league_time():
    assert gist(read(CLEAN, "Asia/Seoul")) == gist(read(CLEAN.replace(":00,", ":00+09:00,")))


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("Ann,,7", 'Ann,,"7,5"', (6, "points", "not_whole")),
        ("Ann,,1020", "Ann,,1.02E+03", (3, "points", "rounded")),
        ("Ann,,1020", "Ann,,1,020", (3, "place", "bad_place")),
        ("Ann,,1020", "Ann,,1025", (3, "points", "partners_differ")),
        ("Ann,,7", "Ann,,8", (6, "points", "zero_sum")),
        ("Ann,,7", "Ann,,", (6, "points", "no_points")),
        ("Ann,,7,", "Ann,,7,2", (6, "place", "some_places")),
        (",-20", ",-21", (2, "points", "step")),
        ("Bob", "ann", (5, "player", "twice")),
        ("Bob", "", (5, "player", "blank")),
        ("Bob", "b" * 65, (5, "player", "too_long")),
        ("B,Bob,,-20", "A,Bob,,1020", (2, "side", "two_sides")),
        ("gostop,,Ann", "poker,,Ann", (6, "game", "unknown_game")),
        ("21:00,gostop,,호", "22:00,gostop,,호", (7, "played_at", "rows_differ")),
        ("2026-03-07 21:00", "", (6, "played_at", "blank")),
        ("2026-03-07 21:00,gostop,,A", "46088.875,gostop,,A", (6, "played_at", "serial_date")),
        ("Ann,,7,,", "Ann,,7,,late", (6, "status", "bad_status")),
        ("Ann,,7,,,", 'Ann,,7,,,"never closed', (6, "", "bad_quotes")),
        ("Ann,,7,,,", "Ann,,7,,,one, two", (6, "", "extra_cells")),
        ("points", "Puntos", (2, "", "no_points")),
        ("note", "Points", (1, "points", "doubled_column")),
        ("Bob", "B\0b", (5, "", "not_text")),
    ],
)
def test_an_error_names_its_row_column_and_cause(old, new, found):
    assert problems(CLEAN.replace(old, new))[0] == found


def test_every_error_is_listed_with_rows_as_a_spreadsheet_numbers_them():
    content = "Title\n\n" + CLEAN.replace("points", "점수").replace("똠양,,1020,,,", '똠양,,x,,,"two\nlines"')
    assert problems(content.replace("Ann,,7", "Ann,,9")) == [(4, "점수", "not_whole"), (8, "점수", "zero_sum")]


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"", "empty"), (HEADER, "no_results"), (b"PK\x03\x04...", "workbook"), ("a,b\n1,2", "no_header")],
)
def test_a_file_with_nothing_to_read_says_why(content, reason):
    assert problems(content) == [(0, "", reason)]


def test_a_hopeless_file_is_not_read_to_its_end():
    found = problems(HEADER + "".join(f"\nx{row},2026-03-07,tichu,,Ann,,many" for row in range(5000)))
    assert (found[0], len(found)) == ((0, "", "gave_up"), 1001)


def test_a_wrong_named_encoding_is_refused_at_its_row():
    assert problems(CLEAN.encode("cp949"), encoding="utf-8") == [(2, "", "undecodable")]


def test_statuses_and_warnings():
    sheet = read(
        CLEAN.replace("똠양,,1020,,", "똠양,1.2E+17,1020,,기권").replace("-20", "-25").replace("-7,,", "-7,,VOID")
    )
    tichu, gostop = (entry.filed for entry in sheet.entries)
    assert [side.place for side in tichu.result.sides] == [2, 1]
    assert gostop.state is ResultState.VOID
    assert [warning.reason for warning in sheet.warnings] == ["csv.id_ignored", "league.check.odd_total"]


def test_the_discord_id_decides_and_need_stand_on_one_row_only():
    once = read(CLEAN.replace("gostop,,Ann,", "gostop,,Ann,id:42"))
    renamed = read(CLEAN.replace("gostop,,Ann,", "gostop,,Annie,42").replace("A,Ann,", "A,Ann,<@42>"))
    for sheet in (once, renamed):
        assert [(new.name, new.user_id) for new in sheet.newcomers.values()] == [
            ("Ann", 42),
            ("똠양", None),
            ("호랑이", None),
            ("Bob", None),
        ]


def test_a_name_that_fits_two_players_is_an_error():
    content = CLEAN.replace("A,Ann,", "A,Ann,id:1").replace("Bob,", "Ann,id:2")
    assert problems(content) == [(6, "player", "ambiguous_name")]
