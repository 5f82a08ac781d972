"""What the leagues know about one person: handing it over, and forgetting it."""

from typing import Any

import msgspec

from data.database import Reader, Transaction
from data.league import players
from data.league.erasing import erase_names
from data.league.results import select
from data.league.store import require_no_import
from engine.league.result import PlayerId

_THEIRS = "SELECT id, league_id FROM league_players WHERE user_id = ?"


async def _names(db: Reader, ids: list[PlayerId]) -> list[str]:
    """Present and former."""
    rows = await db.rows(
        "SELECT name FROM league_players WHERE id IN (SELECT value FROM json_each(?1)) AND NOT erased"
        " UNION SELECT name FROM league_former_names WHERE player_id IN (SELECT value FROM json_each(?1))",
        (str(ids),),
    )
    return [row["name"] for row in rows]


async def erase_person(tx: Transaction, user_id: int) -> None:
    """Remove their account, names and free text. Their results stay, as an anonymous player's, for others' sake."""
    await tx.run("DELETE FROM csv_uploads WHERE user_id = ?", (user_id,))
    theirs = await tx.rows(_THEIRS, (user_id,))
    ids = {league_id: (await players.roster(tx, league_id)).ids_of(player_id) for player_id, league_id in theirs}
    names = [*await _names(tx, [one for known_as in ids.values() for one in known_as]), str(user_id)]
    for player_id, league_id in theirs:
        await require_no_import(tx, league_id)
        for known_as in ids[league_id]:
            await players.anonymise(tx, league_id, known_as)
        await tx.run("UPDATE league_players SET claimed_by = NULL WHERE claimed_by = ?", (player_id,))
        await tx.run("UPDATE league_proposals SET reason = '' WHERE proposer = ?", (player_id,))
        await tx.run("UPDATE league_pads SET note = '' WHERE owner = ?", (player_id,))
        await tx.run("UPDATE league_audit SET reason = '' WHERE actor = ? AND reason != ''", (player_id,))
        await tx.run(
            "UPDATE league_results SET note = '' WHERE league_id = ? AND reporter = ? AND note != ''",
            (league_id, player_id),
        )
        await erase_names(tx, league_id, ids[league_id], names)


async def export_person(db: Reader, user_id: int) -> list[dict[str, Any]]:
    """For each league: their names, their results and the changes they made. Other players appear as numbers."""
    leagues = []
    for player_id, league_id in await db.rows(_THEIRS, (user_id,)):
        roster = await players.roster(db, league_id)
        ids = roster.ids_of(player_id)
        results = await select(
            db,
            "league_id = ? AND number IN"
            " (SELECT number FROM league_entries WHERE player_id IN (SELECT value FROM json_each(?)))",
            (league_id, str(ids)),
        )
        [league] = await db.rows("SELECT guild_id, name FROM leagues WHERE id = ?", (league_id,))
        changes = await db.rows("SELECT at, action, number, reason FROM league_audit WHERE actor = ?", (player_id,))
        nights = await db.rows(
            "SELECT document FROM club_nights WHERE league_id = ? AND document ->> 'organiser' = ?",
            (league_id, player_id),
        )
        leagues.append(
            {
                "server": league["guild_id"],
                "league": league["name"],
                "names": {str(one): roster.players[one].name for one in ids},
                "all_names": await _names(db, ids),
                "results": msgspec.json.decode(msgspec.json.encode(results)),
                "changes": [dict(change) for change in changes],
                "club_nights": [msgspec.json.decode(document) for (document,) in nights],
            }
        )
    return leagues
