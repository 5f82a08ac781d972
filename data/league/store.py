"""Loading leagues, and numbering their changes."""

from sqlite3 import Row

from data.database import Reader, Transaction
from engine.league.league import League
from engine.league.names import name_key
from engine.refusal import Refusal

IMPORTING_SQL = "SELECT 1 FROM league_import_steps WHERE league_id = ? LIMIT 1"
# The leagues of servers that the bot was removed from. No chore touches them.
PAUSED_LEAGUES = "(SELECT id FROM removals CROSS JOIN leagues USING (guild_id))"


def _league(row: Row) -> League:
    return League(row["id"], row["guild_id"], row["name"], row["zone"], row["organiser_role_id"], row["channel_id"])


async def leagues_of(db: Reader, guild_id: int) -> list[League]:
    rows = await db.rows("SELECT * FROM leagues WHERE guild_id = ? ORDER BY name_key", (guild_id,))
    return [_league(row) for row in rows]


async def league_by_id(db: Reader, guild_id: int, league_id: int) -> League:
    """Ids arrive in controls, so the server is always checked too."""
    row = await db.row("SELECT * FROM leagues WHERE id = ? AND guild_id = ?", (league_id, guild_id))
    if row is None:
        raise Refusal("league.gone")
    return _league(row)


async def find_league(db: Reader, guild_id: int, name: str = "") -> League | None:
    row = await db.row("SELECT * FROM leagues WHERE guild_id = ? AND name_key = ?", (guild_id, name_key(name)))
    return None if row is None else _league(row)


async def default_league(tx: Transaction, guild_id: int) -> League:
    """The league that every server has without setting one up."""
    if league := await find_league(tx, guild_id):
        return league
    [row] = await tx.rows("INSERT INTO leagues (guild_id, name, name_key) VALUES (?, '', '') RETURNING *", (guild_id,))
    return _league(row)


async def next_revision(tx: Transaction, league_id: int, *, rebuild: bool = False) -> int:
    """Note a change. With `rebuild`, all standings and ratings are worked out afresh when next read."""
    if rebuild:
        await tx.run("DELETE FROM league_books WHERE league_id = ?", (league_id,))
    revision: int = await tx.value(
        "UPDATE leagues SET revision = revision + 1, rebuild_revision = iif(?, revision + 1, rebuild_revision)"
        " WHERE id = ? RETURNING revision",
        (rebuild, league_id),
    )
    return revision


async def is_importing(db: Reader, league_id: int) -> bool:
    """Whether the league holds only a part of an approved import so far. See `csv/steps.py`."""
    return bool(await db.value(IMPORTING_SQL, (league_id,)))


async def require_no_import(db: Reader, league_id: int) -> None:
    if await is_importing(db, league_id):
        raise Refusal("league.importing")
