"""The moves of a finished match: its record, and the frames of its replay."""

import zlib

import msgspec

from data.database import Reader
from engine.events import Event
from engine.record import FORMAT, Record, RecordedMove
from engine.shuffle import SHUFFLED, commitment
from engine.snapshots import decode_state
from engine.table.match import Match
from engine.table.replay import Frame, require_finished


def _events(stored: str) -> tuple[Event, ...]:
    return msgspec.json.decode(stored, type=tuple[Event, ...])


async def record_of(db: Reader, match: Match, names: tuple[str, ...]) -> Record:
    require_finished(match)
    table = match.table
    sql = "SELECT seat, notation, events, version FROM moves WHERE table_id = ? ORDER BY number"
    rows = await db.rows(sql, (table.id,))
    return Record(
        format=FORMAT,
        game=table.game,
        version=rows[0]["version"],
        setup=table.rules.setup,
        names=names,
        starting_players=table.starting_players,
        commitment=commitment(table.secret),
        secret=table.secret,
        click_ids=tuple(map(str, table.click_ids)),
        moves=tuple(RecordedMove(row["seat"], row["notation"], _events(row["events"])) for row in rows),
        result=match.state.result(),
    )


async def frame_of(db: Reader, match: Match, number: int) -> Frame:
    require_finished(match)
    table_id, number = match.table.id, max(0, min(number, match.table.move_number))
    (row,) = await db.rows("SELECT * FROM moves WHERE table_id = ? AND number = ?", (table_id, number))
    sql = "SELECT number FROM moves WHERE table_id = ? AND instr(events, ?) ORDER BY number"
    deals = tuple(deal["number"] for deal in await db.rows(sql, (table_id, f'"kind":"{SHUFFLED}"')))
    state = decode_state(match.game, zlib.decompress(row["snapshot"]), row["version"])
    # In a sitting, a seat exists from its first move on.
    sql = "SELECT max(seat) FROM moves WHERE table_id = ? AND number <= ?"
    seats = max(match.table.starting_players, (await db.value(sql, (table_id, number)) or 0) + 1)
    return Frame(number, seats, state, _events(row["events"]), deals)
