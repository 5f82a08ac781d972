"""Loading a whole league from one commit."""

import sqlite3

from data.league.results import filed_from
from data.league.snapshot import roster_in, seasons_in
from engine.league.csv.contents import Contents, by_file_id
from engine.league.league import League


def contents_of(connection: sqlite3.Connection, league: League) -> Contents:
    revision = connection.execute("SELECT max(revision) FROM leagues WHERE id = ?", (league.id,)).fetchone()[0]
    roster, seasons = roster_in(connection, league.id), seasons_in(connection, league.id)
    rows = connection.execute(
        "SELECT * FROM league_results WHERE league_id = ? ORDER BY played_at, number", (league.id,)
    )
    stored, erased = [], {}
    for row in rows:
        stored.append(filed_from(row))
        if row["label"] is None and row["label_key"]:
            erased[row["number"]] = row["label_key"]
    results = by_file_id(league, stored, roster)
    ids = {erased[filed.result.number]: label for label, filed in results.items() if filed.result.number in erased}
    return Contents(league.zone, revision or 0, roster, seasons, results, ids)
