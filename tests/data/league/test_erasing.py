import pytest

from data.league import merges, players, reports, season_changes, settings
from data.league.csv.importing import carry_out, plan_import
from data.league.privacy import erase_person
from data.league.seasons import seasons_of
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import Choices
from engine.league.redaction import Redaction, short_forms
from engine.league.season import SeasonRules
from tests.data.league.stored_league import ANN, BOB, BOSS, CHO, NOW

FILE = b"result_id,date,game,player,points,note\nzelda-1,2026-03-07,gostop,Zelda,7,go Zelda\nzelda-1,,,bob,-7,\n"


async def erase(stored, user_id):
    async with stored.db.writing() as tx:
        await erase_person(tx, user_id)


async def everything(db):
    tables = await db.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    return str([[tuple(row) for row in await db.rows(f"SELECT * FROM {name}")] for (name,) in tables]).lower()


async def test_no_row_keeps_a_name_that_the_erased_person_has_had(stored):
    user_id = 123456789012345678
    player = await stored.do(players.member, user_id, "Zelda")
    await stored.do(carry_out, BOSS, plan_import(stored.db.path, stored.league, FILE, ImportHints(), NOW), Choices())
    await stored.do(merges.merge, BOSS, await stored.do(players.add_guest, "김철수"), player)
    result = await stored.read("zelda ann vs cho dee")
    number = (await stored.do(reports.report, ANN, result, "ZELDA's bomb, 철수가 끝냄")).result.number
    await stored.do(reports.dispute, CHO, number, f"<@{user_id}> peeked")
    await stored.do(reports.confirm, BOSS, number)
    await stored.correct(CHO, number, "Quirke miscounted", points="900 500")
    other = (await stored.do(reports.report, BOB, await stored.read(), "zelda watched")).result.number
    season = await stored.do(season_changes.add_season, BOSS, "Zelda Cup", NOW - 10)
    await stored.do(season_changes.set_rules, BOSS, season.id, "tichu", SeasonRules(average=True))
    async with stored.db.writing() as tx:
        named = await settings.create_league(tx, stored.league.guild_id, BOSS, "Zelda's friends")
        await players.member(tx, named.id, user_id, "Élodie Quirke")
    await stored.do(players.member, user_id, "Zed")

    await erase(stored, user_id)

    dump = await everything(stored.db)
    assert [name for name in ("zelda", "철수", "quirke", "élodie", str(user_id)) if name in dump] == []
    assert (await stored.case(number)).filed.note == "[…]'s bomb, […]가 끝냄"
    assert (await stored.case(other)).filed.note == "[…] watched"
    assert (await seasons_of(stored.db, stored.league.id))[0].name.startswith("[…] Cup")
    assert plan_import(stored.db.path, stored.league, FILE, ImportHints(), NOW).new == []


async def test_a_part_of_a_name_stays_on_other_peoples_results(stored):
    await stored.do(players.member, 77, "Red Dragon")
    number = (
        await stored.do(reports.report, ANN, await stored.read(), "a dragon trick, said red dragon")
    ).result.number
    await erase(stored, 77)
    assert (await stored.case(number)).filed.note == "a dragon trick, said […]"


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
