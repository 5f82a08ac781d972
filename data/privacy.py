"""Everything stored about one person: handing it over, and forgetting it."""

from dataclasses import replace
from typing import Any

import msgspec

from data import preferences
from data.database import owe_scrub
from data.league import privacy as league_privacy
from data.tables import agreement, challenges, lobby, marks
from data.tables.match import Match
from data.tables.store import TableStore
from data.tables.table import Control, Ending, Player, Status


async def _table_ids(store: TableStore, user_id: int) -> list[int]:
    return [row[0] for row in await store.db.rows("SELECT table_id FROM members WHERE user_id = ?", (user_id,))]


async def _awaiting(store: TableStore, user_id: int) -> list[int]:
    """Rematches and fixtures name the people they wait for, who may never have sat down."""
    sql = "SELECT tables.id FROM tables, json_each(document, '$.expected') WHERE instr(document, ?1) AND value = ?1"
    return [row[0] for row in await store.db.rows(sql, (user_id,))]


async def export_person(store: TableStore, user_id: int) -> bytes:
    """As JSON. It holds their own moves, and nothing that is hidden from them."""
    tables: list[dict[str, Any]] = []
    for table_id in await _table_ids(store, user_id):
        table = (await store.load(table_id, salvage=True)).table
        seat = table.seat_of(user_id)
        sql = "SELECT notation FROM moves WHERE table_id = ? AND seat = ? ORDER BY number"
        tables.append(
            {
                "table": table.id,
                "game": table.game,
                "server": str(table.guild_id),
                "status": table.status,
                "seat": seat,
                "name": None if seat is None else table.players[seat].name,
                "moves": [row[0] for row in await store.db.rows(sql, (table_id, seat))],
            }
        )
    everything = {
        "discord_id": str(user_id),
        "settings": await preferences.personal(store.db, user_id),
        "tables": tables,
        "marks": await marks.export_person(store.db, user_id),
        "challenges": await challenges.export_person(store.db, user_id),
        "leagues": await league_privacy.export_person(store.db, user_id),
    }
    return msgspec.json.format(msgspec.json.encode(everything))


def _vacate(match: Match, user_id: int) -> None:
    table, seat = match.table, match.table.seat_of(user_id)
    table.expected = [other for other in table.expected if other != user_id]
    table.replaced = [other for other in table.replaced if other != user_id]
    table.fixture_teams.pop(user_id, None)
    table.handovers = [
        replace(one, user_id=None, name="") if one.user_id == user_id else one for one in table.handovers
    ]
    for player in table.players:
        if player.stands_for is not None and player.stands_for.user_id == user_id:
            player.stands_for = replace(player.stands_for, user_id=0, name="")
    if seat is not None and table.status is Status.LOBBY:
        lobby.leave(match, user_id)
    elif seat is not None:
        before = table.players[seat]
        control = Control.STAND_IN if table.status is Status.PLAYING and not before.departed else before.control
        table.players[seat] = Player(
            None, "", erased=True, departed=before.departed, control=control, stands_for=before.stands_for
        )
    table.pass_hosting_from(user_id)
    if table.status is Status.PLAYING and (not table.people() or match.snapshot is None):
        match.close(Ending.DESERTED)
    agreement.conclude(match)


async def erase_person(store: TableStore, user_id: int) -> None:
    """Their seats and results stay, with no name or id, so that others' matches and ratings are whole."""
    for table_id in {*await _table_ids(store, user_id), *await _awaiting(store, user_id)}:
        async with store.changing(table_id, salvage=True) as match:
            _vacate(match, user_id)
    async with store.db.writing() as tx:
        await league_privacy.erase_person(tx, user_id)
        await marks.erase_person(tx, user_id)
        await challenges.erase_person(tx, user_id)
        await tx.run("DELETE FROM people WHERE user_id = ?", (user_id,))
        await tx.run("DELETE FROM posts WHERE user_id = ?", (user_id,))
        owe_scrub(tx)
    await store.db.scrub()
