"""Putting a backup in the database's place. Discord, and the players, remember what happened after it."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import msgspec

from data import backups, numbering, private_files
from data.documents import new_secret, to_json
from data.health import examine
from data.schema import DatabaseUnusable, upgrade
from data.startup import OWE_SCRUB, claim, restrict_files
from engine.table.table import Notice, Status, Table


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Returns where the replaced database went, if there was one. It is moved whole, as it may be damaged."""
    version = examine(backup).schema
    if backup.resolve() == database.resolve():
        raise DatabaseUnusable(f"{backup} is the database itself.")
    lock = claim(database)
    staged = database.with_name(f"{database.name}.restoring")
    try:
        floor = numbering.unused_from(backup, database)
        backups.copy_database(backup, staged)
        with closing(sqlite3.connect(staged)) as connection, connection:
            upgrade(connection, version)
            connection.execute("DELETE FROM notes")
            connection.execute(OWE_SCRUB)
            numbering.skip_to(connection, floor)
            _retire_secrets(connection)
            _reopen_tables(connection, floor)
            _publish_again(connection)
        kept = _set_aside(database, now)
        staged.replace(database)
        restrict_files(database)
    finally:
        staged.unlink(missing_ok=True)
        lock.release()
    return kept


def _retire_secrets(connection: sqlite3.Connection) -> None:
    """A rematch may have been played since. A challenge may have been tried, or have shown its secret."""
    connection.create_function("new_secret", 0, new_secret)
    connection.execute(
        "UPDATE tables SET document = json_set(document, '$.rematch_secret', new_secret()) WHERE NOT EXISTS"
        " (SELECT 1 FROM tables AS next WHERE next.id = tables.document ->> 'rematch_id' AND next.snapshot NOT NULL)"
    )
    connection.execute("UPDATE challenges SET closed = 1, hash_key = NULL")
    connection.execute("DELETE FROM erased_tries")


def _reopen_tables(connection: sqlite3.Connection, floor: int) -> None:
    (now,) = connection.execute("SELECT now FROM clock").fetchone()
    for table_id, document in connection.execute("SELECT id, document FROM tables WHERE open").fetchall():
        table = msgspec.json.decode(document, type=Table)
        if table.status is Status.LOBBY:
            table.secret = new_secret()
        else:
            table.restored = True
            for player in table.people():
                player.notice, player.notices = Notice.RESTORED, player.notices + floor
                if player.turn is not None:  # They believe that they have moved already.
                    player.turn.since = player.turn.noticed_at = now
        connection.execute("UPDATE tables SET document = ? WHERE id = ?", (to_json(table), table_id))


def _publish_again(connection: sqlite3.Connection) -> None:
    """The messages on Discord show a later state than the backup."""
    connection.execute("UPDATE tables SET published = 0 WHERE open")
    connection.execute("UPDATE league_boards SET digest = ''")
    under_way = "SELECT id FROM draws WHERE stage IN ('sign_up', 'running')"
    connection.execute(f"UPDATE draw_posts SET published = 0 WHERE draw_id IN ({under_way})")


def _set_aside(database: Path, now: datetime) -> Path | None:
    kept, existed = backups.unused_name(database, "replaced", f"{now:%Y%m%d-%H%M%S}"), database.exists()
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{suffix}")).exists():
            private_files.make_folder(kept.parent)
            part.replace(f"{kept}{suffix}")
    return kept if existed else None
