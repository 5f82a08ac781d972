"""Reading one commit on a connection of its own, as a thread or a worker must."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from data.league.players import ROSTER_SQL
from data.league.seasons import SEASONS_SQL, season_from
from data.league.store import IMPORTING_SQL
from engine.league.roster import LeaguePlayer, Roster
from engine.league.season import Season
from engine.refusal import Refusal


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)) as connection:
        connection.row_factory = sqlite3.Row
        connection.execute("BEGIN")
        yield connection


def importing_in(connection: sqlite3.Connection, league_id: int) -> bool:
    # The command line reads a database without upgrading it.
    upgraded = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'league_import_steps'").fetchone()
    return bool(upgraded and connection.execute(IMPORTING_SQL, (league_id,)).fetchone())


@contextmanager
def reading_league(path: Path, league_id: int) -> Iterator[sqlite3.Connection]:
    """Refuses a league that holds only a part of an import."""
    with reading(path) as connection:
        if importing_in(connection, league_id):
            raise Refusal("league.importing")
        yield connection


def roster_in(connection: sqlite3.Connection, league_id: int) -> Roster:
    return Roster(LeaguePlayer(*row) for row in connection.execute(ROSTER_SQL, (league_id,)))


def seasons_in(connection: sqlite3.Connection, league_id: int) -> list[Season]:
    return [season_from(row) for row in connection.execute(SEASONS_SQL, (league_id,))]
