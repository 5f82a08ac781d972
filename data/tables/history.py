"""Reading a match's moves, whether they are still rows or have been packed. Nothing else reads them."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from data.database import Reader
from data.documents import to_json
from data.tables.packing import FIRST_STATE_LINE, MOVES_LINE, read_lines
from engine.events import Event, Seat
from engine.game import AnyGame, AnyState
from engine.record import FIRST_FORMAT, FORMAT, Record, RecordedMove
from engine.results import Side
from engine.shuffle import SHUFFLED, commitment
from engine.snapshots import decode_state
from engine.table.match import MadeBy, Match, Step
from engine.table.replay import Frame, require_finished

_DEAL = "deal"  # The purpose of the shuffle that begins a deal.
_STATES_AT_ONCE = 32  # So that reading a whole match holds up no click.


class StoredMove(NamedTuple):
    """Move 0 is the start. `version` is that of the state after it."""

    number: int
    seat: Seat | None
    notation: str
    made_by: MadeBy
    events: tuple[Event, ...]
    version: int
    deal: int

    def has(self, kind: str) -> bool:
        return any(event.kind == kind for event in self.events)


MOVES = msgspec.json.Decoder(list[StoredMove])


async def listed_rows(db: Reader, table_id: int) -> bytes:
    """The moves that are rows, as the JSON that a packed match has."""
    sql = "SELECT number, seat, notation, made_by, events, version, deal FROM moves WHERE table_id = ? ORDER BY number"
    return msgspec.json.encode([(*row[:4], msgspec.Raw(row[4]), *row[5:]) for row in await db.rows(sql, (table_id,))])


async def _packed(db: Reader, table_id: int) -> bytes | None:
    """Ask after reading rows. They are deleted only once it is there, so without it they were whole."""
    packed: bytes | None = await db.value("SELECT packed FROM tables WHERE id = ?", (table_id,))
    return packed


async def moves_of(db: Reader, table_id: int) -> list[StoredMove]:
    """In the order made."""
    listed = await listed_rows(db, table_id)
    if (packed := await _packed(db, table_id)) is not None:
        (listed,) = read_lines(packed, [MOVES_LINE])
    return MOVES.decode(listed)


async def states_after(db: Reader, game: AnyGame, table_id: int, moves: Sequence[StoredMove]) -> list[AnyState]:
    """The state of each move's deal, as it was stored. `moves` are in the order made."""
    numbers = [move.number for move in moves]
    sql = "SELECT snapshot FROM moves WHERE table_id = ? AND number IN (SELECT value FROM json_each(?)) ORDER BY number"
    rows, packed = await db.rows(sql, (table_id, to_json(numbers))), await _packed(db, table_id)
    if packed is None:
        snapshots = [zlib.decompress(row[0]) for row in rows]
    else:
        snapshots = list(read_lines(packed, [FIRST_STATE_LINE + number for number in numbers]))
    return [decode_state(game, snapshot, move.version) for move, snapshot in zip(moves, snapshots, strict=True)]


async def steps_of(db: Reader, match: Match) -> list[Step]:
    """Every step in the order made, from the start, each with the state of its deal after it. Hands are open."""
    moves, states = await moves_of(db, match.table.id), list[AnyState]()
    for start in range(0, len(moves), _STATES_AT_ONCE):
        states += await states_after(db, match.game, match.table.id, moves[start : start + _STATES_AT_ONCE])
    return [
        Step(move.number, move.seat, move.notation, move.made_by, move.events, state, move.deal)
        for move, state in zip(moves, states, strict=True)
    ]


async def record_of(db: Reader, match: Match, names: tuple[str, ...]) -> Record:
    require_finished(match)
    table, moves = match.table, await moves_of(db, match.table.id)
    return Record(
        format=FORMAT if table.at_once > 1 else FIRST_FORMAT,
        game=table.game,
        version=moves[0].version,
        setup=table.rules.setup,
        names=names,
        starting_players=table.starting_players,
        commitment=commitment(table.secret),
        secret=table.secret,
        click_ids=tuple(map(str, table.click_ids)),
        moves=tuple(RecordedMove(move.seat, move.notation, move.events, move.deal) for move in moves),
        result=match.state.result(),
        at_once=table.at_once,
    )


async def frame_of(db: Reader, match: Match, number: int) -> Frame:
    """Deals that were played side by side are replayed one after another."""
    require_finished(match)
    moves, number = await moves_of(db, match.table.id), max(0, min(number, match.table.move_number))
    order = sorted(moves, key=lambda move: move.deal)
    deals, shown = tuple(at for at, move in enumerate(order) if move.has(SHUFFLED)), order[number]
    (state,) = await states_after(db, match.game, match.table.id, [shown])
    # In a sitting, a seat exists from its first move on.
    seats = max(match.table.starting_players, *((move.seat or 0) + 1 for move in moves[: shown.number + 1]))
    return Frame(number, seats, state, shown.events, deals, shown.number, shown.deal)


async def makers(db: Reader, table_id: int) -> dict[Seat, Counter[MadeBy]]:
    """How many of each seat's moves came about in each way."""
    counts: dict[Seat, Counter[MadeBy]] = defaultdict(Counter)
    for move in await moves_of(db, table_id):
        if move.seat is not None:
            counts[move.seat][move.made_by] += 1
    return counts


async def deal_results(db: Reader, match: Match) -> list[tuple[Side, ...]]:
    """How a match of one deal at a time stood just before and after each deal was dealt, which may also end it."""
    if match.deals is not None:
        return []
    moves = await moves_of(db, match.table.id)
    dealt = {move.number for move in moves if any((one.kind, one.detail) == (SHUFFLED, _DEAL) for one in move.events)}
    around = [move for move in moves if move.number in dealt or move.number + 1 in dealt]
    return [state.result() for state in await states_after(db, match.game, match.table.id, around)]


async def public_events(db: Reader, table_id: int, deal: int) -> list[tuple[int, Event]]:
    """What everyone has heard of a deal, each with its move's number. Deal 0 is the last that was shuffled."""
    moves = await moves_of(db, table_id)
    first = 0 if deal else max((move.number for move in moves if move.has(SHUFFLED)), default=0)
    return [
        (move.number, event)
        for move in moves[first:]
        if move.deal == deal
        for event in move.events
        if event.audience is None
    ]
