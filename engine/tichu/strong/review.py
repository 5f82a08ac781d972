"""The strong player's playouts, for a move that a person made and for the moves that it would have considered."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.reviewer import Outcomes
from engine.search.network import Array
from engine.tichu import legality
from engine.tichu.cards import Cards
from engine.tichu.combos import readings
from engine.tichu.moves import Exchange, Grand, Move, Pass, Play, Tichu
from engine.tichu.strong import beliefs, calls, catalogue, partnership, player, worlds
from engine.tichu.strong.networks import CALL_CHANCE, trained
from engine.tichu.strong.rounds import GIFT_ORDER, GIFTS, Rounds
from engine.tichu.view import TichuView, partner_of

ALTERNATIVES = 3
ROUNDS_A_STEP = 192
NEEDED_CALL = 0.9  # With less `calls.caution` than this, the match asks for calls that lose points.


def alternatives(view: TichuView, made: Move, rng: Random) -> list[Move | None]:
    if isinstance(made, Tichu):
        return [None] if calls.caution(view) >= NEEDED_CALL else []
    if view.dealing:
        own = player.choose(view, rng, lambda: False)
        return [] if own == made else [own]
    combos = partnership.moves_allowed(view)
    moves: list[Move] = [
        Pass() if combo is None else Play.reading(combo, player.wish_with(view, combo)) for combo in combos
    ]
    numbers = np.array([catalogue.PASS if combo is None else catalogue.number_of(combo) for combo in combos])
    table = worlds.rounds_at(view, worlds.deal_unseen(view, np.random.default_rng(rng.getrandbits(64)), 1))
    logs, chance = player.weigh(trained(), table, numbers)
    liked = [
        at for at in np.argsort(-logs, kind="stable") if player.is_endgame(view) or logs[at] > player.LEAST_LOG_CHANCE
    ]
    found: list[Move | None] = [moves[at] for at in liked if numbers[at] != _number_of(view, made)][:ALTERNATIVES]
    last_chance = isinstance(made, Play) and legality.may_call_tichu(view) and not view.calls[partner_of(view.me)]
    return [*found, Tichu()] if last_chance and chance > CALL_CHANCE * calls.caution(view) else found


def try_out(view: TichuView, moves: Sequence[Move | None], rng: Random) -> list[Outcomes]:
    networks, draws, count = trained(), np.random.default_rng(rng.getrandbits(64)), ROUNDS_A_STEP // len(moves)
    draw = (
        worlds.deal_unseen(view, draws, count) if view.dealing else beliefs.likely_worlds(networks, view, draws, count)
    )
    rounds = worlds.rounds_at(view, draw).copies(np.tile(np.arange(count), len(moves)))
    rows = np.arange(len(rounds.over)).reshape(len(moves), count)
    for own, move in zip(rows, moves, strict=True):
        if move in (Grand(True), Tichu()):
            rounds.stakes[own, view.me] = 1 if move == Tichu() else 2
        elif isinstance(move, Play | Pass):
            rounds.play(own, np.full(count, _number_of(view, move)))
    if view.dealing:
        _exchange(view, rounds, [move.cards if isinstance(move, Exchange) else view.given for move in moves])
    elif view.turn != view.me:  # A call may be made on another's turn.
        rounds.turn[:] = view.turn
    worths, margins = player.played_on(networks, view, rounds)
    return [Outcomes(worths[own].tolist(), margins[own].tolist()) for own in rows]


def _number_of(view: TichuView, move: Move) -> int:
    return catalogue.number_of(legality.checked_play(view, move)) if isinstance(move, Play) else catalogue.PASS


def _exchange(view: TichuView, rounds: Rounds, given: Sequence[Cards]) -> None:
    """The policy chooses every card but those `given`, of which each equal share of the rounds has its own."""
    rows: Array = np.arange(len(rounds.over))
    rounds.gifts[:], rounds.turn[:] = 0, 0
    for gift in range(GIFTS):
        if gift % 4 == view.me and all(given):
            numbers = [catalogue.number_of(readings([cards[GIFT_ORDER[gift // 4] - 1]])[0]) for cards in given]
            rounds.play(rows, np.repeat(numbers, len(rows) // len(given)))
        else:
            trained().move(rounds, rows)
