"""Working out a game's standings and ratings from one commit, on a connection of its own, in a thread or a worker."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from data.league.results import decode_result
from data.league.snapshot import reading_league, roster_in, seasons_in
from engine.league.rankings import Rankings
from engine.league.result import PlayerId, Result
from engine.league.rivals import Rivals, rivals_of
from engine.league.totals import Totals

VERSION = 4  # Raise it when the arithmetic or the shape of Totals changes.
LAG = 100  # Stored totals leave out the newest results, which are the likeliest to be corrected.
REFRESH = 200  # With more results than this after the stored totals, newer ones are stored.

_TOTALS = msgspec.msgpack.Decoder(Totals)
_AFTER = (
    "FROM league_results INDEXED BY league_results_order"
    " WHERE league_id = ? AND game = ? AND (played_at, number) > (?, ?) AND state = 'confirmed'"
)


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """Totals to store, and the league's revision that they were worked out at."""

    revision: int
    last: tuple[int, int]
    totals: bytes


def _stored_totals(connection: sqlite3.Connection, league_id: int, game: str) -> Totals:
    sql = "SELECT book FROM league_books WHERE league_id = ? AND game = ? AND version = ?"
    row = connection.execute(sql, (league_id, game, VERSION)).fetchone()
    return Totals(game) if row is None else _TOTALS.decode(row[0])


def work_out(path: Path, league_id: int, game: str, most: int = -1) -> tuple[Rankings, Checkpoint | None] | None:
    """Add the results that came after the stored totals. None if there are `most` or more of them."""
    with reading_league(path, league_id) as connection:
        totals = _stored_totals(connection, league_id, game)
        after = (league_id, game, *totals.last)
        [waiting] = connection.execute(f"SELECT count(*) FROM (SELECT 1 {_AFTER} LIMIT ?)", (*after, most)).fetchone()
        if waiting == most:
            return None
        roster = roster_in(connection, league_id)
        seasons = seasons_in(connection, league_id)
        checkpoint = None
        rows = connection.execute(f"SELECT document {_AFTER} ORDER BY played_at, number", after)
        for added, (document,) in enumerate(rows, 1):
            totals.add(decode_result(document).merged(roster.merges), seasons)
            if waiting > REFRESH and added == waiting - LAG:
                [revision] = connection.execute("SELECT revision FROM leagues WHERE id = ?", (league_id,)).fetchone()
                checkpoint = Checkpoint(revision, totals.last, msgspec.msgpack.encode(totals))
        return Rankings(totals, roster, seasons), checkpoint


def catch_up(path: Path, league_id: int, game: str) -> Checkpoint | None:
    """However long it takes."""
    worked = work_out(path, league_id, game)
    return None if worked is None else worked[1]


def _results_of(path: Path, league_id: int, game: str, player: PlayerId) -> Iterator[Result]:
    """A player's results that count, in order, with merges applied."""
    with reading_league(path, league_id) as connection:
        roster = roster_in(connection, league_id)
        rows = connection.execute(
            "SELECT document FROM league_entries CROSS JOIN league_results USING (number)"
            " WHERE player_id IN (SELECT value FROM json_each(?)) AND league_id = ? AND game = ?"
            " AND state = 'confirmed' ORDER BY played_at, number",
            (str(roster.ids_of(player)), league_id, game),
        )
        for (document,) in rows:
            yield decode_result(document).merged(roster.merges)


def rivals(path: Path, league_id: int, game: str, player: PlayerId) -> Rivals:
    return rivals_of(player, _results_of(path, league_id, game, player))
