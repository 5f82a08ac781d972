"""What must be found again in a database that an earlier version wrote."""

from data.league.csv.export import export
from data.league.store import find_league
from engine.table.table import Status
from render.language import Words
from render.screen import Submit
from render.table import wording
from render.table.seals import controls_of, seal


def _buttons(match):
    """The move behind each button that is posted, by its seal."""
    scene, seats = wording.scene_of(match.table, Words("en")), range(len(match.table.players))
    return {
        seal(match, seat, deal, button): button.effect.notation
        for seat in seats
        if match.table.status is Status.PLAYING and match.table.players[seat].decides
        for deal in match.open_deals()
        for button in controls_of(match, seat, scene, deal).buttons()
        if isinstance(button.effect, Submit)
    }


async def facts(bot):
    tables = {}
    for (table_id,) in await bot.db.rows("SELECT id FROM tables"):
        match = await bot.store.load(table_id)
        table = match.table
        tables[str(table_id)] = {
            "is": [table.game, table.status, table.move_number, [player.name for player in table.players]],
            "buttons": _buttons(match),
        }
    league = await find_league(bot.db, table.guild_id)
    return {"tables": tables, "results": export(bot.db.path, league, "results").decode("utf-8-sig").splitlines()}
