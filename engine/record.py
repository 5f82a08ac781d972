"""The record of a finished match, and the check that its deals were not picked."""

from dataclasses import dataclass
from typing import Any

from engine.deals import MOST_AT_ONCE, Deals, DealStep
from engine.events import Event, Seat
from engine.game import AnyGame, AnyState
from engine.games import all_games
from engine.options import Setup
from engine.refusal import Refusal
from engine.results import Side
from engine.shuffle import SHUFFLED, commitment, deal_seed, match_seed, shuffle

FORMAT = 2
FIRST_FORMAT = 1  # A record with one deal at a time needs nothing of a later one.


@dataclass(frozen=True, slots=True)
class RecordedMove:
    """A move and what it caused. The start of the match, or of one of several deals, has no notation."""

    seat: Seat | None
    notation: str
    events: tuple[Event, ...]
    deal: int = 0  # Which of several that were played at once.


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
    at_once: int = 1


@dataclass(frozen=True, slots=True)
class Verdict:
    """What was checked. `moves` is None if the record is of other rules, so that only its deals could be."""

    shuffles: int
    moves: int | None


class BadRecord(Exception):
    """The record does not hold. The message says where, and for an illegal move the cause is its Refusal."""


def verify(record: Record) -> Verdict:
    if record.format > FORMAT:
        raise BadRecord(f"it has format {record.format}, which needs a newer hanpan")
    if commitment(record.secret) != record.commitment:
        raise BadRecord("the secret does not have the hash that was shown")
    if not all(click_id.isdecimal() and len(click_id) <= 20 for click_id in record.click_ids):
        raise BadRecord("a click id is not a number")
    seed = match_seed(record.secret, map(int, record.click_ids))
    shuffles = [(move.deal, event) for move in record.moves for event in move.events if event.kind == SHUFFLED]
    for deal, event in shuffles:
        if (
            shuffle(deal_seed(seed, deal) if deal else seed, event.detail, event.number or 0, event.cards).cards
            != event.cards
        ):
            raise BadRecord(f"shuffle {event.detail} {event.number} is not the one that the secret gives")
    if record.game not in all_games():
        raise BadRecord(f"this hanpan has no game named {record.game!r}")
    if not all_games()[record.game].has_rules_of(record.version):
        return Verdict(len(shuffles), None)
    _replay(record, seed)
    return Verdict(len(shuffles), len(record.moves) - 1)


def _entry(game: AnyGame, state: AnyState | Deals[Any], seat: Seat) -> str | None:
    try:
        return str(game.entry(state.view(None), seat))
    except Refusal:
        return None


def _start(game: AnyGame, record: Record, seed: str) -> tuple[AnyState | Deals[Any], tuple[Event, ...]]:
    players = record.starting_players
    if record.at_once == 1:
        return game.start(record.setup, players, seed)
    separate = game.separate_deals and game.separate_deals.length(record.setup, players)
    if not separate or not 1 < record.at_once <= MOST_AT_ONCE:
        raise BadRecord(f"its table cannot play {record.at_once} deals at once")
    step: DealStep[Any] = Deals(record.game, record.setup, players, seed, record.at_once).begin()
    return step.deals, step.events


def _apply(
    game: AnyGame, state: AnyState | Deals[Any], move: RecordedMove
) -> tuple[AnyState | Deals[Any], tuple[Event, ...]]:
    if not isinstance(state, Deals):
        return state.apply(move.seat, game.read_move(move.notation))
    if not move.notation and move.deal == state.due():
        step = state.begin()
    else:
        step = state.apply(move.deal, move.seat, game.read_move(move.notation))
    return step.deals, step.events


def _replay(record: Record, seed: str) -> None:
    game = all_games()[record.game]
    try:
        game.check(record.setup)
    except Refusal as refusal:
        raise BadRecord(f"its option {refusal.details['option']} is not valid") from None
    if record.starting_players not in game.seats or not record.moves:
        raise BadRecord("it does not start with a legal table")
    seats = record.starting_players
    state, events = _start(game, record, seed)
    for number, move in enumerate(record.moves):
        if game.sitting and move.seat == seats and move.notation == _entry(game, state, seats):
            seats += 1
        if bool(move.deal) != (record.at_once > 1):
            raise BadRecord(f"move {number} is in deal {move.deal}, which does not exist")
        if move.seat is not None and move.seat not in range(seats):
            raise BadRecord(f"move {number} is by seat {move.seat}, which does not exist")
        try:
            if number:
                state, events = _apply(game, state, move)
        except Refusal as refusal:
            raise BadRecord(f"move {number} ({move.notation[:80]!r}) is refused") from refusal
        if events != move.events:
            raise BadRecord(f"move {number} ({move.notation[:80]!r}) does not lead to what is recorded")
    if state.result() != record.result:
        raise BadRecord("the moves do not give the recorded result")
