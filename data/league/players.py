"""Loading, adding and renaming a league's players."""

from data.database import Reader, Transaction
from data.league.store import next_revision, require_no_import
from engine.league.league import LONGEST_NAME, Actor, checked_name
from engine.league.names import name_key
from engine.league.result import PlayerId
from engine.league.roster import LeaguePlayer, Roster, anonymous_name

# The last column is `LeaguePlayer.unused`. The cheap tests come first, and settle it for nearly everyone.
ROSTER_SQL = """
    SELECT id, user_id, name, name_key, joined, erased, merged_into, claimed_by, CASE
        WHEN user_id IS NOT NULL OR erased OR merged_into IS NOT NULL THEN 0
        WHEN EXISTS (
            SELECT 1 FROM league_entries CROSS JOIN league_results USING (number)
            WHERE player_id = player.id AND league_id = ?1 AND state != 'void'
        ) THEN 0
        WHEN EXISTS (SELECT 1 FROM league_players WHERE merged_into = player.id) THEN 0
        ELSE id NOT IN (
            SELECT one.value FROM draws, json_each(document, '$.entries') AS entry,
                json_each(entry.value, '$.players') AS one WHERE league_id = ?1
            UNION SELECT CAST(key AS INTEGER) FROM league_fixtures, json_each(substitutes) WHERE league_id = ?1
        )
    END FROM league_players AS player WHERE league_id = ?1
"""


async def roster(db: Reader, league_id: int) -> Roster:
    return Roster(LeaguePlayer(*row) for row in await db.rows(ROSTER_SQL, (league_id,)))


async def _insert(tx: Transaction, league_id: int, user_id: int | None, name: str) -> PlayerId:
    player_id: int = await tx.value(
        "INSERT INTO league_players (league_id, user_id, name, name_key) VALUES (?, ?, ?, ?) RETURNING id",
        (league_id, user_id, name, name_key(name)),
    )
    return player_id


async def add_guest(tx: Transaction, league_id: int, name: str) -> PlayerId:
    return await _insert(tx, league_id, None, checked_name(name))


async def member(tx: Transaction, league_id: int, user_id: int, name: str, *, rename: bool = True) -> PlayerId:
    """The player with this account, added if new. `rename=False` is for a name that does not come from Discord."""
    name = name[:LONGEST_NAME]
    row = await tx.row("SELECT id, name FROM league_players WHERE user_id = ? AND league_id = ?", (user_id, league_id))
    if row is None:
        return await _insert(tx, league_id, user_id, name)
    if rename and name and name != row["name"]:
        await set_name(tx, league_id, row["id"], name)
    return int(row["id"])


async def set_name(tx: Transaction, league_id: int, player_id: PlayerId, name: str) -> None:
    tx.queue("INSERT OR IGNORE INTO league_former_names SELECT id, name FROM league_players WHERE id = ?", (player_id,))
    await tx.run("UPDATE league_players SET name = ?, name_key = ? WHERE id = ?", (name, name_key(name), player_id))
    await next_revision(tx, league_id)


async def acting_player(tx: Transaction, league_id: int, actor: Actor) -> PlayerId | None:
    """Every change that a person makes passes here, so none lands in the middle of an import."""
    if actor.user_id is None:
        return None
    await require_no_import(tx, league_id)
    return await member(tx, league_id, actor.user_id, actor.name)


async def anonymise(tx: Transaction, league_id: int, player_id: PlayerId) -> None:
    await set_name(tx, league_id, player_id, anonymous_name(player_id))
    await tx.run("DELETE FROM league_former_names WHERE player_id = ?", (player_id,))
    await tx.run(
        "UPDATE league_players SET user_id = NULL, erased = 1, joined = 0, claimed_by = NULL WHERE id = ?", (player_id,)
    )


async def add_anonymous(tx: Transaction, league_id: int) -> PlayerId:
    """A player for a seat whose person was erased before the match ended."""
    player_id = await _insert(tx, league_id, None, "")
    await anonymise(tx, league_id, player_id)
    return player_id


async def named_otherwise(db: Reader, guild_id: int, user_id: int, name: str) -> list[int]:
    """The server's leagues that know this member by another name."""
    rows = await db.rows(
        "SELECT league_id FROM league_players JOIN leagues ON leagues.id = league_id"
        " WHERE user_id = ? AND guild_id = ? AND league_players.name != ?",
        (user_id, guild_id, name),
    )
    return [row["league_id"] for row in rows]
