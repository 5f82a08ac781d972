"""Reading one commit on a connection of its own, as a thread or a worker must."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from data.league.players import ROSTER_SQL, Player, Roster
from data.league.seasons import SEASONS_SQL, season_from
from engine.league.season import Season


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)) as connection:
        connection.row_factory = sqlite3.Row
        connection.execute("BEGIN")
        yield connection


def roster_in(connection: sqlite3.Connection, league_id: int) -> Roster:
    return Roster(Player(*row) for row in connection.execute(ROSTER_SQL, (league_id,)))


def seasons_in(connection: sqlite3.Connection, league_id: int) -> list[Season]:
    return [season_from(row) for row in connection.execute(SEASONS_SQL, (league_id,))]
