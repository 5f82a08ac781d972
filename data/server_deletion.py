"""Deleting all that is stored of a server, a little at a time so that no move waits."""

from data.database import Database, Reader, owe_scrub

ROWS_AT_ONCE = 200
_OF_SERVER = "guild_id = ?"
_OF_LEAGUES = "league_id IN (SELECT id FROM leagues WHERE guild_id = ?)"

# A table, its key, which rows, and how many at once. What refers to a row goes with it, so the many come first.
_STEPS = (
    ("league_import_steps", "id", _OF_LEAGUES, 1),
    ("club_nights", "id", _OF_LEAGUES, ROWS_AT_ONCE),
    ("draws", "id", _OF_LEAGUES, 1),
    ("league_cards", "message_id", _OF_LEAGUES, ROWS_AT_ONCE),
    ("league_boards", "league_id, game, channel_id", _OF_LEAGUES, ROWS_AT_ONCE),
    ("tables", "id", f"open AND {_OF_SERVER}", 1),
    ("tables", "id", f"NOT open AND {_OF_SERVER}", 1),
    ("challenges", "id", _OF_SERVER, ROWS_AT_ONCE),
    ("csv_uploads", "id", _OF_LEAGUES, 1),
    ("league_books", "league_id, game", _OF_LEAGUES, 1),
    ("league_results", "league_id, number", _OF_LEAGUES, ROWS_AT_ONCE),
    ("league_audit", "id", _OF_LEAGUES, ROWS_AT_ONCE),
    (
        "league_entries",
        "player_id, number",
        f"player_id IN (SELECT id FROM league_players WHERE {_OF_LEAGUES})",
        ROWS_AT_ONCE,
    ),
    ("league_omissions", "league_id, table_id", _OF_LEAGUES, ROWS_AT_ONCE),
    ("league_fixtures", "id", _OF_LEAGUES, ROWS_AT_ONCE),
    ("leagues", "id", _OF_SERVER, 1),
    ("seekers", "guild_id, user_id, opener", _OF_SERVER, ROWS_AT_ONCE),
    ("habits", "channel_id, opener", _OF_SERVER, ROWS_AT_ONCE),
    ("servers", "guild_id", _OF_SERVER, 1),
    ("removals", "guild_id", _OF_SERVER, 1),
)


async def has_begun(db: Reader, guild_id: int) -> bool:
    return bool(await db.value("SELECT deleting FROM removals WHERE guild_id = ?", (guild_id,)))


async def delete_server(db: Database, guild_id: int) -> None:
    """People's own settings, marks and records stay. After a stop, calling this again finishes the work."""
    async with db.writing() as tx:
        await tx.run("UPDATE removals SET deleting = 1 WHERE guild_id = ?", (guild_id,))
    for table, key, condition, count in _STEPS:
        sql = f"DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {condition} LIMIT ?) RETURNING 1"
        deleted = count
        while deleted == count:
            async with db.writing() as tx:
                deleted = len(await tx.rows(sql, (guild_id, count)))
                owe_scrub(tx)
    await db.scrub()
