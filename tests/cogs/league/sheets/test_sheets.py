from engine.league.csv.decoding import MOST_BYTES
from tests.cogs.league.club_league import ask, rows
from tests.engine.league.csv import test_reading
from tests.engine.league.csv.test_workbooks import workbook
from tests.simulator.club import answer_of, labels_of, said, text_of

CLEAN = test_reading.CLEAN.replace("2026-", "2025-")  # Before the simulator's today.


async def upload(club, content, member=None, **options):
    file = "results.csv", content.encode() if isinstance(content, str) else content
    return await ask(club, member or club.ann, "csv import", file=file, **options)


async def test_a_preview_survives_a_restart_and_an_export_imports_as_unchanged(club):
    preview = await upload(club, CLEAN.replace("Bob", "@everyone").encode("cp949"))
    assert all(part in text_of(preview) for part in ("CP949", "New results: 2", "New guests: 4 (똠양, Ann"))
    assert "@everyone" not in text_of(preview)
    assert labels_of(preview) == ["Import", "Cancel"]
    assert await rows(club) == {}

    await club.restart()
    await club.press(club.ann, preview, "Import")
    assert "2 added" in text_of(preview)
    assert (await rows(club))["똠양"][:2] == (1040, 1)
    assert await club.bot.db.value("SELECT count(*) FROM csv_uploads") == 0

    [file] = (await ask(club, club.bob, "csv export", semicolons=True)).attachments
    again = await upload(club, await file.read())
    assert "Unchanged: 2" in text_of(again)
    assert "Import" not in labels_of(again)


async def test_the_date_order_and_conflicts_are_settled_by_buttons(club):
    content = CLEAN.replace("2025-03-14", "08/03/2025").replace("2025-03-07", "07/03/2025")
    for points, labels in (("7", ["Import"]), ("9", ["Correct the conflicts", "Import"])):
        preview = await upload(club, content.replace("7,,,", f"{points},,,"))
        assert "Row 2, column played\\_at" in text_of(preview)
        for label in ("Day", *labels):
            await club.press(club.ann, preview, label)
    assert "0 added, 1 corrected" in text_of(preview)
    assert (await rows(club, "gostop"))["Ann"][0] == 9


async def test_a_preview_that_is_no_longer_true_is_shown_again_instead_of_stored(club):
    preview = await upload(club, CLEAN)
    await ask(club, club.ann, "league report", game="gostop", players="Ann, 호랑이", points="7 -7", time="2025-03-07")
    assert "changed in the meantime" in said(await club.press(club.ann, preview, "Import"))
    assert "Likely duplicates, skipped: 1 (G1)" in text_of(preview)
    assert await rows(club) == {}


async def test_refusals(club):
    assert "rganiser" in text_of(await upload(club, CLEAN, club.bob))
    assert "larger than 2 MB" in text_of(await upload(club, b"x" * (MOST_BYTES + 1)))

    club.locales[club.ann.id] = "ko"
    faults = await upload(club, CLEAN + "".join(f"X{number},2026-03-07,고스톱,,가,,일곱,,,\n" for number in range(30)))
    assert "8행 points 열: 정수가 아니에요" in text_of(faults)
    [file] = answer_of(await club.press(club.ann, faults, "전체 목록")).attachments
    assert len((await file.read()).splitlines()) == 30

    await club.wait(2 * 3600)
    assert "다시 올려" in said(await club.press(club.ann, faults, "취소"))


async def test_a_preview_that_is_cut_short_offers_the_full_list(club):
    more = "".join(f"G2,2025-03-07,gostop,,guest{number},,0,,,\n" for number in range(12))
    preview = await upload(club, CLEAN + more)

    [file] = answer_of(await club.press(club.ann, preview, "Full list")).attachments

    assert "guest11" not in text_of(preview)
    assert b"guest11" in await file.read()


async def test_doubts_are_settled_by_controls_that_survive_a_restart_and_can_be_taken_back(club):
    preview = await upload(club, "Date,@everyone,Bob,Cho\n2025-03-07,1,2,3")
    assert "Which was it?" in text_of(preview)
    await club.press(club.ann, preview, "Krass")
    await club.restart()
    await club.press(club.ann, preview, "Points")
    assert "#1 Cho (3)" in text_of(preview)

    for label in ("Change my answers", "Krass", "Places"):
        await club.press(club.ann, preview, label)
    assert "#2 Bob, #3 Cho" in text_of(preview)
    assert "@everyone" not in text_of(preview)
    await club.press(club.ann, preview, "Import")
    assert (await rows(club, "krass"))["Cho"][1] == 3


async def test_the_command_names_the_game_day_and_worksheet_of_a_workbook(club):
    content = workbook(One=[["Ann", "Bob", "Cho"], [7, -7]], Two=[["Ann", "Bob", "Cho"], [5, None, -5]])
    preview = await upload(club, content, game="맞고", date="2025-03-07", sheet="two")
    assert "Worksheets read: Two" in text_of(preview)
    assert "Row 2: 2025-03-07 Go-Stop · #1 Ann (5), #2 Cho (-5)" in text_of(preview)
    await club.press(club.ann, preview, "Import")
    assert set(await rows(club, "gostop")) == {"Ann", "Cho"}


async def test_a_missing_year_is_settled_by_a_button(club):
    preview = await upload(club, "Date,Ann,Bob\n3/19,7,-7\n", game="matgo")
    await club.press(club.ann, preview, "2025")
    assert "2025-03-19" in text_of(preview)
    await club.press(club.ann, preview, "Import")
    assert (await rows(club, "gostop"))["Ann"][0] == 7
