from contextlib import suppress
from datetime import date, datetime, time
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from engine.league.csv.problems import BadFile
from tests.engine.league.csv.sheets import fault, read, refusal, results, warnings

SHEET = "xl/worksheets/sheet1.xml"
MARCH = [["Date", "Game", "Ann", "Bob"], [date(2026, 3, 7), "Matgo", 7.0, -7]]
APRIL = [["Date", "Game", "Ann", "Cho"], [date(2026, 4, 4), "Matgo", -3, 3]]
FIRST = "03-07 gostop 1 Ann 7, 2 Bob -7"


def workbook(merged=(), hidden=(), epoch=None, **sheets):
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    book.epoch = epoch or book.epoch
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def edited(content, old, new, part=SHEET):
    file = BytesIO()
    with ZipFile(BytesIO(content)) as before, ZipFile(file, "w", ZIP_DEFLATED) as after:
        assert old in before.read(part)
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new, 1) if name == part else before.read(name))
    return file.getvalue()


@pytest.mark.parametrize(
    ("day", "epoch"),
    [(datetime(2026, 3, 7), None), (46088, None), (date(2026, 3, 7), CALENDAR_MAC_1904), (44626, CALENDAR_MAC_1904)],
)
def test_dates_as_excel_stores_them(day, epoch):
    content = workbook(epoch=epoch, S=[["Date", "Time", "Game", "Ann", "Bob"], [day, time(19, 30), "Matgo", 7, -7]])
    assert read(content).entries[0].filed.result.played_at == 1772911800


def test_merged_cells_under_a_title_and_a_game_in_the_name_of_the_worksheet():
    rows = [["봄 모임"], [], ["날짜", "팀", "이름", "점수"], [date(2026, 3, 7), "청", "Ann", 1000], [None, None, "Bob"]]
    rows += [[None, "백", "Cho", 600], [None, None, "Dee"]]
    content = workbook(["A1:D1", "A4:A7", "B4:B5", "B6:B7", "D4:D5", "D6:D7"], 티츄=rows)
    assert results(content) == ["03-07 tichu 1 Ann+Bob 1000, 2 Cho+Dee 600"]


def test_a_formula_is_its_saved_value_and_without_one_is_an_error():
    content = workbook(S=[MARCH[0], [date(2026, 3, 7), "Matgo", 7, "=-C2"], ["Total", None, "=SUM(C2:C2)"]])
    assert fault(content) == (2, "Bob", "no_value")
    assert results(edited(content, b"<f>-C2</f><v />", b"<f>-C2</f><v>-7</v>")) == [FIRST]


def test_a_fraction_is_not_taken_for_thousands():
    assert fault(workbook(S=[MARCH[0], [date(2026, 3, 7), "Matgo", 1.025, -1025]])) == (2, "Ann", "not_whole")


def test_every_worksheet_of_results_is_read_once_and_the_others_are_named():
    summary = [["Player", "Points", "Rank"], ["Ann", 4, 1], ["Cho", 3, 2], ["Bob", -7, 3]]
    members = [["Name", "Joined", "Born"], ["Ann", date(2020, 1, 1), date(1990, 1, 1)]]
    content = workbook(
        hidden=["Old"], Summary=summary, March=MARCH, April=APRIL, Copy=MARCH, Old=APRIL, Empty=[], Who=members
    )
    assert results(content) == [FIRST, "04-04 gostop 1 Cho 3, 2 Ann -3"]
    assert warnings(content) == [
        ("Copy", "copy_skipped"),
        ("Old", "worksheet_hidden"),
        ("Summary", "worksheet_skipped"),
        ("Who", "worksheet_skipped"),
    ]
    assert results(content, sheet="march") == [FIRST]
    assert fault(content, sheet="May") == (0, "", "no_worksheet")


def test_an_error_names_its_worksheet():
    [problem] = refusal(workbook(March=MARCH, April=[APRIL[0], ["soon", "Matgo", 1, -1]])).problems
    assert (problem.worksheet, problem.row, problem.column) == ("April", 2, "Date")


HOSTILE = {
    "entities": (b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><worksheet', "workbook_unsafe"),
    "nesting": (b"<sheetData>", b"<a>" * 10**5 + b"</a>" * 10**5 + b"<sheetData>", "workbook_unsafe"),
    "one long tag": (b"<sheetData>", b'<sheetData a="' + b"a" * 10**6 + b'">', "workbook_unsafe"),
    "unpacked size": (b"<sheetData>", b"<sheetData>" + b" " * 2**24, "workbook_too_large"),
    "many elements": (b"<sheetData>", b"<a/>" * 200_000 + b"<sheetData>", "workbook_too_large"),
    "wide rows": (b"</sheetData>", b'<row><c r="XFD3"/></row>' * 999 + b"</sheetData>", "workbook_too_large"),
    "far row": (b'<row r="2"', b'<row r="9999999999"', "workbook_too_large"),
    "cut short": (b"</worksheet>", b"", "workbook"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_workbook_is_refused(name):
    old, new, reason = HOSTILE[name]
    assert fault(edited(workbook(S=MARCH), old, new)) == (0, "", reason)


def test_worksheets_cannot_multiply_the_work_by_sharing_a_part():
    more = b"".join(b'<sheet name="s%d" sheetId="1" r:id="rId1"/>' % number for number in range(200))
    content = edited(workbook(S=MARCH * 50), b"</sheets>", more + b"</sheets>", "xl/workbook.xml")
    assert fault(content) == (0, "", "workbook_too_large")


def test_a_merge_over_the_whole_worksheet_costs_nothing():
    merge = b'</sheetData><mergeCells><mergeCell ref="A2:XFD1048576"/></mergeCells>'
    assert results(edited(workbook(S=MARCH), b"</sheetData>", merge)) == [FIRST]


def test_a_damaged_workbook_is_read_rightly_or_refused():
    rng, content = Random(1), workbook(S=MARCH)
    for _ in range(40):
        damaged = bytearray(content)
        damaged[rng.randrange(4, len(content))] ^= 0xFF
        with suppress(BadFile):
            assert results(bytes(damaged)) == [FIRST]
