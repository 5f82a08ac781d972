import pytest

from data.league import merges, players, reports, season_changes, settings
from data.league.csv.importing import Choices, carry_out, plan_import
from data.league.csv.lines import Hints
from data.league.privacy import erase_person
from data.league.seasons import seasons_of
from engine.league.redaction import Redaction, short_forms
from engine.league.season import TableRules
from tests.data.league.office import ANN, BOB, BOSS, CHO, NOW

FILE = b"result_id,date,game,player,points,note\nzelda-1,2026-03-07,gostop,Zelda,7,go Zelda\nzelda-1,,,bob,-7,\n"


async def erase(office, user_id):
    async with office.db.writing() as tx:
        await erase_person(tx, user_id)


async def everything(db):
    tables = await db.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    return str([[tuple(row) for row in await db.rows(f"SELECT * FROM {name}")] for (name,) in tables]).lower()


async def test_no_row_keeps_a_name_that_the_erased_person_has_had(office):
    user_id = 123456789012345678
    player = await office.do(players.member, user_id, "Zelda")
    await office.do(carry_out, BOSS, plan_import(office.db.path, office.league, FILE, Hints(), NOW), Choices())
    await office.do(merges.merge, BOSS, await office.do(players.add_guest, "김철수"), player)
    result = await office.read("zelda ann vs cho dee")
    number = (await office.do(reports.report, ANN, result, "ZELDA's bomb, 철수가 끝냄")).result.number
    await office.do(reports.dispute, CHO, number, f"<@{user_id}> peeked")
    await office.do(reports.confirm, BOSS, number)
    await office.correct(CHO, number, "Quirke miscounted", points="900 500")
    other = (await office.do(reports.report, BOB, await office.read(), "zelda watched")).result.number
    season = await office.do(season_changes.add_season, BOSS, "Zelda Cup", NOW - 10)
    await office.do(season_changes.set_rules, BOSS, season.id, "tichu", TableRules(average=True))
    async with office.db.writing() as tx:
        named = await settings.create_league(tx, office.league.guild_id, BOSS, "Zelda's friends")
        await players.member(tx, named.id, user_id, "Élodie Quirke")
    await office.do(players.member, user_id, "Zed")

    await erase(office, user_id)

    stored = await everything(office.db)
    assert [name for name in ("zelda", "철수", "quirke", "élodie", str(user_id)) if name in stored] == []
    assert (await office.case(number)).filed.note == "[…]'s bomb, […]가 끝냄"
    assert (await office.case(other)).filed.note == "[…] watched"
    assert (await seasons_of(office.db, office.league.id))[0].name.startswith("[…] Cup")
    assert plan_import(office.db.path, office.league, FILE, Hints(), NOW).new == []


async def test_a_part_of_a_name_stays_on_other_peoples_results(office):
    await office.do(players.member, 77, "Red Dragon")
    number = (
        await office.do(reports.report, ANN, await office.read(), "a dragon trick, said red dragon")
    ).result.number
    await erase(office, 77)
    assert (await office.case(number)).filed.note == "a dragon trick, said […]"


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Ann", "Ann, Joanna and the annual Ann이", "[…], Joanna and the annual […]이"),
        ("Élodie", "ÉLODIE, E\u0301lodie", "[…], […]"),
        ("a.*[b", "a.*[b axb", "[…] axb"),
        ("달토끼", "역시달토끼님이", "역시[…]님이"),
        ("p1", "p1 p12", "[…] p12"),
    ],
)
def test_only_the_name_goes(name, text, left):
    assert Redaction([name])(text) == left


def test_short_forms():
    assert short_forms(["Ann B. Lee", "김철수"]) == {"Ann", "Lee", "김철수", "철수"}
