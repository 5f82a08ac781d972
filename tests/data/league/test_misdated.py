from data.league.misdated import redate
from data.league.results import get_result


async def test_a_league_is_not_redated_in_the_middle_of_an_import(stored):
    number, db, league_id = await stored.enter(), stored.db, stored.league.id
    played_at = (await get_result(db, league_id, number)).result.played_at
    async with db.writing() as tx:
        await tx.run("INSERT INTO league_import_steps VALUES (1, ?, NULL, 0, 0, x'')", (league_id,))

    await redate(db, played_at - 86400)
    assert (await get_result(db, league_id, number)).result.played_at == played_at

    async with db.writing() as tx:
        await tx.run("DELETE FROM league_import_steps")
    await redate(db, played_at - 86400)
    assert (await get_result(db, league_id, number)).result.played_at == played_at - 86400
