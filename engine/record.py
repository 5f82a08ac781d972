"""The record of a finished match, and the check that its deals were not picked."""

from dataclasses import dataclass

from engine.events import Event, Seat
from engine.game import AnyGame, AnyState
from engine.games import all_games
from engine.options import Setup
from engine.refusal import Refusal
from engine.results import Side
from engine.shuffle import SHUFFLED, commitment, match_seed, shuffle

FORMAT = 1


@dataclass(frozen=True, slots=True)
class RecordedMove:
    """A move and what it caused. The first of a record is the start, and has no notation."""

    seat: Seat | None
    notation: str
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Record:
    """`version` is the game's when the first move was made. Click ids are text, as they outgrow a float."""

    format: int
    game: str
    version: int
    setup: Setup
    names: tuple[str, ...]
    starting_players: int
    commitment: str
    secret: str
    click_ids: tuple[str, ...]
    moves: tuple[RecordedMove, ...]
    result: tuple[Side, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    """What was checked. `moves` is None if the record is of other rules, so that only its deals could be."""

    shuffles: int
    moves: int | None


class BadRecord(Exception):
    """The record does not hold. The message says where."""


def verify(record: Record) -> Verdict:
    if record.format > FORMAT:
        raise BadRecord(f"it has format {record.format}, which needs a newer hanpan")
    if commitment(record.secret) != record.commitment:
        raise BadRecord("the secret does not have the hash that was shown")
    if not all(click_id.isdecimal() and len(click_id) <= 20 for click_id in record.click_ids):
        raise BadRecord("a click id is not a number")
    seed = match_seed(record.secret, map(int, record.click_ids))
    shuffles = [event for move in record.moves for event in move.events if event.kind == SHUFFLED]
    for event in shuffles:
        if shuffle(seed, event.detail, event.number or 0, event.cards).cards != event.cards:
            raise BadRecord(f"shuffle {event.detail} {event.number} is not the one that the secret gives")
    if record.game not in all_games():
        raise BadRecord(f"this hanpan has no game named {record.game!r}")
    if not all_games()[record.game].has_rules_of(record.version):
        return Verdict(len(shuffles), None)
    _replay(record, seed)
    return Verdict(len(shuffles), len(record.moves) - 1)


def _entry(game: AnyGame, state: AnyState, seat: Seat) -> str | None:
    try:
        return str(game.entry(state.view(None), seat))
    except Refusal:
        return None


def _replay(record: Record, seed: str) -> None:
    game = all_games()[record.game]
    try:
        game.check(record.setup)
    except Refusal as refusal:
        raise BadRecord(f"its option {refusal.details['option']} is not valid") from None
    if record.starting_players not in game.seats or not record.moves:
        raise BadRecord("it does not start with a legal table")
    state, events = game.start(record.setup, record.starting_players, seed)
    seats = record.starting_players
    for number, move in enumerate(record.moves):
        if game.sitting and move.seat == seats and move.notation == _entry(game, state, seats):
            seats += 1
        if move.seat is not None and move.seat not in range(seats):
            raise BadRecord(f"move {number} is by seat {move.seat}, which does not exist")
        try:
            if number:
                state, events = state.apply(move.seat, game.read_move(move.notation))
        except Refusal as refusal:
            raise BadRecord(f"move {number} ({move.notation[:80]!r}) is refused: {refusal.reason}") from None
        if events != move.events:
            raise BadRecord(f"move {number} ({move.notation[:80]!r}) does not lead to what is recorded")
    if state.result() != record.result:
        raise BadRecord("the moves do not give the recorded result")
