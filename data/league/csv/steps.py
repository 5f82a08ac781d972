"""Writing an approved import in short steps, so that the moves of every table get their turns in between.

One transaction stores all the steps, and from then on the import has happened. Each step is written and deleted in a
transaction of its own. Until the last is gone nobody reads or changes the league, and whoever needs it finishes them.
"""

import asyncio
import zlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from weakref import WeakKeyDictionary

import msgspec

from data.database import Database, Reader, Transaction
from data.documents import to_json
from data.league.bulk import queue_rows
from data.league.results import store_changes, store_new
from data.league.store import is_importing
from engine.league.csv.identity import Newcomer
from engine.league.csv.plan import ImportStep
from engine.league.filed import Filed, Source
from engine.league.names import name_key
from engine.league.result import PlayerId

_TURNS: WeakKeyDictionary[Database, asyncio.Lock] = WeakKeyDictionary()


_STEP = msgspec.msgpack.Decoder(ImportStep)


async def _reserve_players(tx: Transaction, count: int) -> PlayerId:
    """The first of so many ids that no other player will get."""
    await tx.run(
        "INSERT INTO sqlite_sequence SELECT 'league_players', 0"
        " WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'league_players')"
    )
    sql = "UPDATE sqlite_sequence SET seq = seq + ? WHERE name = 'league_players' RETURNING seq"
    return int(await tx.value(sql, (count,))) - count + 1


async def keep_steps(
    tx: Transaction, league_id: int, who: PlayerId | None, at: int, newcomers: int, steps: Sequence[bytes]
) -> None:
    first_player = await _reserve_players(tx, newcomers)
    spans = list(zip(accumulate(map(len, steps), initial=1), map(len, steps), strict=False))
    await tx.run(
        "INSERT INTO league_import_steps"
        " SELECT NULL, ?, ?, ?, ?, substr(?, value ->> 0, value ->> 1) FROM json_each(?)",
        (league_id, who, at, first_player, b"".join(steps), to_json(spans)),
    )


async def _admit(
    tx: Transaction, league_id: int, first_player: PlayerId, newcomers: dict[PlayerId, Newcomer]
) -> dict[PlayerId, PlayerId]:
    """Their real ids. An earlier step may have added them, and a member may have finished a match meanwhile."""
    ids = {player: first_player - 1 - player for player in newcomers}
    rows = [(ids[player], league_id, one.user_id, one.name, name_key(one.name)) for player, one in newcomers.items()]
    queue_rows(tx, "INSERT OR IGNORE INTO league_players (id, league_id, user_id, name, name_key) {rows}", rows)
    accounts = {one.user_id: player for player, one in newcomers.items() if one.user_id is not None}
    members = await tx.value(
        "SELECT json_group_array(json_array(user_id, league_players.id))"
        " FROM json_each(?) CROSS JOIN league_players ON user_id = value AND league_id = ?",
        (to_json(list(accounts)), league_id),
    )
    return ids | {accounts[user_id]: player for user_id, player in msgspec.json.decode(members)}


async def write_step(tx: Transaction, league_id: int) -> None:
    """The next one, if any is left."""
    row = await tx.row(
        "DELETE FROM league_import_steps WHERE id = (SELECT min(id) FROM league_import_steps WHERE league_id = ?)"
        " RETURNING actor, at, first_player, step",
        (league_id,),
    )
    if row is None:
        return
    step, who, at = _STEP.decode(zlib.decompress(row["step"])), row["actor"], row["at"]
    ids = await _admit(tx, league_id, row["first_player"], step.newcomers)

    def admitted(batch: list[Filed]) -> list[Filed]:
        return [replace(filed, result=filed.result.merged(ids)) for filed in batch]

    if step.corrections:
        await store_changes(tx, league_id, who, at, admitted(step.corrections), "correct", "", Source.IMPORT)
    if step.additions:
        await store_new(tx, league_id, who, at, admitted(step.additions))


async def finish_import(db: Database, league_id: int) -> None:
    """However many call this, at most one step at a time waits for the writers' lock."""
    while await is_importing(db, league_id):
        async with _TURNS.setdefault(db, asyncio.Lock()), db.writing() as tx:
            await write_step(tx, league_id)


async def leagues_importing(db: Reader) -> list[int]:
    return [row[0] for row in await db.rows("SELECT DISTINCT league_id FROM league_import_steps")]
