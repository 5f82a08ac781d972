"""Numbers after a restore. Buttons on Discord still carry those that were given out since the backup."""

import secrets
import sqlite3
from pathlib import Path

from data.database import Reader
from data.health import is_sound, number_in, running_time

_MARGIN = 1000
_BLIND_LEAP = range(100_000, 10_000_000)
_HIGHEST = (
    "SELECT max(seq) FROM sqlite_sequence",
    "SELECT max(revision) FROM tables",
    "SELECT max(revision) FROM leagues",
    "SELECT max(number) FROM league_results",
    "SELECT max(document ->> 'step') FROM league_pads",
    "SELECT max(document ->> 'rulings_made') FROM draws",
)


def _highest(path: Path) -> int:
    return int(max(number_in(path, sql) or 0 for sql in _HIGHEST))


def unused_from(backup: Path, replaced: Path) -> int:
    """A number beyond those in use.

    Only a sound database that is ahead of the backup can say how far they went. Without one the leap is long, and it
    is random, so that restoring one backup twice does not give the same numbers, whatever the wall clock says.
    """
    before, since = _highest(backup), _highest(replaced)
    if since >= before and running_time(replaced) >= running_time(backup) and is_sound(replaced):
        return (since // _MARGIN + 2) * _MARGIN
    return max(before, since) + secrets.choice(_BLIND_LEAP)


def skip_to(connection: sqlite3.Connection, floor: int) -> None:
    """Have every new id, and every count by which a control is known to be stale, lie above `floor`."""
    connection.execute("DELETE FROM sqlite_sequence")
    for sql in (
        "INSERT INTO sqlite_sequence SELECT name, ?1 FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'",
        "REPLACE INTO notes VALUES ('numbers_from', ?1)",
        "UPDATE leagues SET revision = ?1",
        "UPDATE league_pads SET document = json_set(document, '$.step', ?1)",
        "UPDATE tables SET revision = ?1, document = json_set(document, '$.revision', ?1) WHERE open",
        "UPDATE draws SET document = json_set(document, '$.rulings_made', ?1)",
        "UPDATE draw_fixtures SET document = json_set(document, '$.notices', (document ->> 'notices') + ?1)",
        "UPDATE draw_posts SET notices = notices + ?1 WHERE fixture_id",
    ):
        connection.execute(sql, (floor,))


async def last_result_number(db: Reader, league_id: int) -> int:
    """The league's next result is numbered one more than this."""
    last = await db.value("SELECT max(number) FROM league_results WHERE league_id = ?", (league_id,))
    floor = await db.value("SELECT value FROM notes WHERE name = 'numbers_from'")
    return max(int(last or 0), int(floor or 0))
