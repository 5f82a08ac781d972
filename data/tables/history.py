"""The moves of a finished match: its record, and the frames of its replay."""

import zlib
from collections import Counter, defaultdict

import msgspec

from data.database import Reader
from engine.events import Event, Seat
from engine.game import AnyState
from engine.record import FIRST_FORMAT, FORMAT, Record, RecordedMove
from engine.results import Side
from engine.shuffle import SHUFFLED, commitment
from engine.snapshots import decode_state
from engine.table.match import MadeBy, Match, Step
from engine.table.replay import Frame, require_finished

_SHUFFLED = f'"kind":"{SHUFFLED}"'
_DEAL = "deal"  # The purpose of the shuffle that begins a deal.


def _events(stored: str) -> tuple[Event, ...]:
    return msgspec.json.decode(stored, type=tuple[Event, ...])


async def _state_after(db: Reader, match: Match, number: int) -> AnyState:
    sql = "SELECT snapshot, version FROM moves WHERE table_id = ? AND number = ?"
    ((snapshot, version),) = await db.rows(sql, (match.table.id, number))
    return decode_state(match.game, zlib.decompress(snapshot), version)


async def steps_of(db: Reader, match: Match) -> list[Step]:
    """Every step in the order made, from the start, each with the state of its deal after it. Hands are open."""
    sql = "SELECT number, seat, notation, made_by, events, deal, version, snapshot FROM moves WHERE table_id = ?"
    rows = await db.rows(f"{sql} ORDER BY number", (match.table.id,))
    return [
        Step(number, seat, notation, MadeBy(made_by), _events(events), state, deal)
        for number, seat, notation, made_by, events, deal, version, snapshot in rows
        for state in [decode_state(match.game, zlib.decompress(snapshot), version)]
    ]


async def record_of(db: Reader, match: Match, names: tuple[str, ...]) -> Record:
    require_finished(match)
    table = match.table
    sql = "SELECT seat, notation, events, version, deal FROM moves WHERE table_id = ? ORDER BY number"
    rows = await db.rows(sql, (table.id,))
    return Record(
        format=FORMAT if table.at_once > 1 else FIRST_FORMAT,
        game=table.game,
        version=rows[0]["version"],
        setup=table.rules.setup,
        names=names,
        starting_players=table.starting_players,
        commitment=commitment(table.secret),
        secret=table.secret,
        click_ids=tuple(map(str, table.click_ids)),
        moves=tuple(RecordedMove(row["seat"], row["notation"], _events(row["events"]), row["deal"]) for row in rows),
        result=match.state.result(),
        at_once=table.at_once,
    )


async def frame_of(db: Reader, match: Match, number: int) -> Frame:
    """Deals that were played side by side are replayed one after another."""
    require_finished(match)
    table_id, number = match.table.id, max(0, min(number, match.table.move_number))
    sql = "SELECT number, instr(events, ?) FROM moves WHERE table_id = ? ORDER BY deal, number"
    order = await db.rows(sql, (_SHUFFLED, table_id))
    deals, move_number = tuple(at for at, (_, dealt) in enumerate(order) if dealt), order[number][0]
    (row,) = await db.rows("SELECT events, deal FROM moves WHERE table_id = ? AND number = ?", (table_id, move_number))
    state = await _state_after(db, match, move_number)
    # In a sitting, a seat exists from its first move on.
    sql = "SELECT max(seat) FROM moves WHERE table_id = ? AND number <= ?"
    seats = max(match.table.starting_players, (await db.value(sql, (table_id, move_number)) or 0) + 1)
    return Frame(number, seats, state, _events(row["events"]), deals, move_number, row["deal"])


async def makers(db: Reader, table_id: int) -> dict[Seat, Counter[MadeBy]]:
    """How many of each seat's moves came about in each way."""
    counts: dict[Seat, Counter[MadeBy]] = defaultdict(Counter)
    sql = "SELECT seat, made_by, count(*) FROM moves WHERE table_id = ? AND seat NOT NULL GROUP BY seat, made_by"
    for seat, made_by, count in await db.rows(sql, (table_id,)):
        counts[seat][MadeBy(made_by)] = count
    return counts


async def deal_results(db: Reader, match: Match) -> list[tuple[Side, ...]]:
    """How a match of one deal at a time stood just before and after each deal was dealt, which may also end it."""
    if match.deals is not None:
        return []
    sql = "SELECT number, events FROM moves WHERE table_id = ? AND instr(events, ?)"
    dealt = [
        number
        for number, events in await db.rows(sql, (match.table.id, _SHUFFLED))
        if any((event.kind, event.detail) == (SHUFFLED, _DEAL) for event in _events(events))
    ]
    numbers = sorted({*dealt, *(number - 1 for number in dealt if number)})
    return [(await _state_after(db, match, number)).result() for number in numbers]


async def public_events(db: Reader, table_id: int, deal: int) -> list[tuple[int, Event]]:
    """What everyone has heard of a deal, each with its move's number. Deal 0 is the last that was shuffled."""
    rows = await db.rows(
        "SELECT number, events FROM moves WHERE table_id = ?1 AND deal = ?2 AND (?2 OR number >="
        " (SELECT coalesce(max(number), 0) FROM moves WHERE table_id = ?1 AND instr(events, ?3))) ORDER BY number",
        (table_id, deal, _SHUFFLED),
    )
    return [(number, event) for number, events in rows for event in _events(events) if event.audience is None]
