"""Everything stored about one person: handing it over, and forgetting it."""

from typing import Any

import msgspec

from data import preferences
from data.database import owe_scrub
from data.league import privacy as league_privacy
from data.tables import career_backlog, careers, challenges, dm, history, marks, seekers
from data.tables.store import TableStore
from engine.table.erasure import vacate


async def _table_ids(store: TableStore, user_id: int) -> list[int]:
    return [row[0] for row in await store.db.rows("SELECT table_id FROM members WHERE user_id = ?", (user_id,))]


async def _awaiting(store: TableStore, user_id: int) -> list[int]:
    """Rematches and fixtures name the people they wait for, who may never have sat down."""
    sql = "SELECT tables.id FROM tables, json_each(document, '$.expected') WHERE instr(document, ?1) AND value = ?1"
    return [row[0] for row in await store.db.rows(sql, (user_id,))]


async def export_person(store: TableStore, user_id: int) -> bytes:
    """As JSON. It holds their own moves, and nothing that is hidden from them."""
    await career_backlog.work_off(store, user_id)
    tables: list[dict[str, Any]] = []
    for table_id in await _table_ids(store, user_id):
        table = (await store.load(table_id, salvage=True)).table
        seat = table.seat_of(user_id)
        moves = [] if seat is None else await history.moves_of(store.db, table_id)
        tables.append(
            {
                "table": table.id,
                "game": table.game,
                "server": None if table.in_dm else str(table.guild_id),
                "status": table.status,
                "seat": seat,
                "name": None if seat is None else table.players[seat].name,
                "remarks": [remark.text for remark in table.remarks if remark.user_id == user_id],
                "moves": [move.notation for move in moves if move.seat == seat],
            }
        )
    everything = {
        "discord_id": str(user_id),
        "settings": await preferences.personal(store.db, user_id),
        "tables": tables,
        "dm_rules": await dm.export_rules(store.db, user_id),
        "record": await careers.export_person(store.db, user_id),
        "marks": await marks.export_person(store.db, user_id),
        "challenges": await challenges.export_person(store.db, user_id),
        "pings": await seekers.export_person(store.db, user_id),
        "leagues": await league_privacy.export_person(store.db, user_id),
    }
    return msgspec.json.format(msgspec.json.encode(everything))


async def erase_person(store: TableStore, user_id: int) -> None:
    """Their seats and results stay, with no name or id, so that others' matches and ratings are whole."""
    async with store.db.writing() as tx:
        await seekers.erase_person(tx, user_id)  # First, so that no new lobby comes to wait for them.
        deleted = await dm.erase_person(tx, user_id)
        owe_scrub(tx)
    store.on_deletion(deleted)
    for table_id in {*await _table_ids(store, user_id), *await _awaiting(store, user_id)}:
        async with store.changing(table_id, salvage=True) as match:
            vacate(match, user_id)
    async with store.db.writing() as tx:
        await league_privacy.erase_person(tx, user_id)
        await marks.erase_person(tx, user_id)
        await careers.erase_person(tx, user_id)
        await challenges.erase_person(tx, user_id)
        await tx.run("DELETE FROM people WHERE user_id = ?", (user_id,))
        await tx.run("DELETE FROM posts WHERE user_id = ?", (user_id,))
        owe_scrub(tx)
    await store.db.scrub()
