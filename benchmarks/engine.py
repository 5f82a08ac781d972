"""Moves a second in random playouts: list the legal moves, pick one, apply it.

Dou Dizhu and Tichu run on the states that their strong players search with, which like RLCard list one move for each
pattern of ranks. As in a search, each position at the first lead is played out many times, with the unseen cards dealt
anew. That dealing is timed, as is RLCard's. OpenSpiel's is not, as it deals through one Python call a card. The other
climbing games run on the match itself with the plays that it offers, and the rest with their legal moves.
"""

from collections.abc import Callable
from importlib import import_module
from random import Random
from time import process_time
from typing import Any

import numpy as np

from engine.climbing.game import ClimbingGame
from engine.climbing.plays import offered_plays
from engine.climbing.sampling import redeal
from engine.doudizhu.match import Doudizhu
from engine.doudizhu.strong import DoudizhuModel
from engine.game import AnyGame, AnyState
from engine.games import all_games
from engine.options import Setup
from engine.tichu.strong import player, worlds

SLICES = 5  # Every engine is timed in turn, this many times over, so that a busy spell slows all alike.
SEARCHED_TOGETHER = player.WORLDS_A_STEP * player.CANDIDATES  # One step of Tichu's search.
MOST_MOVES = 300  # Of one playout of a whole match.

Playout = Callable[[], tuple[int, float]]  # Plays once, and gives its moves and the seconds they took.


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    known = all_games()
    if unknown := [key for key in games if key not in known]:
        raise ValueError(f"No game is named {unknown[0]!r}. The games are {', '.join(known)}.")
    keys = games or list(known)
    playouts = {key: _playout_of(known[key], Random(seed)) for key in keys}
    if "doudizhu" in keys or "tichu" in keys:
        playouts["rlcard"] = _rlcard(Random(seed))
    if "doudizhu" in keys:
        playouts["openspiel"] = _openspiel(Random(seed))
    rates = _rates(playouts, seconds=0.5 if quick else 3)
    figures = {f"{name}.moves_per_s": round(rate, 0) for name, rate in rates.items()}
    for key, peer in (("doudizhu", "rlcard"), ("doudizhu", "openspiel"), ("tichu", "rlcard")):
        if key in rates:
            figures[f"{key}.vs_{peer}"] = round(rates[key] / rates[peer], 2)
    return figures


def _rates(playouts: dict[str, Playout], seconds: float) -> dict[str, float]:
    moves, spent = dict.fromkeys(playouts, 0), dict.fromkeys(playouts, 0.0)
    for playout in playouts.values():
        playout()  # Loads whatever is loaded late.
    for done in range(1, SLICES + 1):
        for name, playout in playouts.items():
            while spent[name] < seconds * done / SLICES:
                made, took = playout()
                moves[name] += made
                spent[name] += took
    return {name: moves[name] / spent[name] for name in playouts}


def _playout_of(game: AnyGame, rng: Random) -> Playout:
    return {"doudizhu": _doudizhu, "tichu": _tichu}.get(game.key, _whole_match)(game, rng)


def _at_first_lead(game: AnyGame, rng: Random) -> Any:
    state: Any = game.start(game.default_setup(), game.seats[0], str(rng.random()))[0]
    while state.table.phase != "play":
        seat = state.waiting_on()[0]
        state, _ = state.apply(seat, game.choose(state.view(seat), rng))
    return state


def _doudizhu(game: AnyGame, rng: Random) -> Playout:
    def playouts() -> tuple[int, float]:
        match = _at_first_lead(game, rng)
        view = match.view(match.waiting_on()[0])
        started, moves = process_time(), 0
        model = DoudizhuModel(view, Doudizhu)
        sorter = model.sorter
        for _ in range(SEARCHED_TOGETHER):
            state = model.table.dealt([*map(sorter.hand, redeal(view, rng)[0])])
            while not state.out:
                plays = sorter.plays(state.hands[state.turn], state.top)
                state.play(rng.choice([*plays, None] if state.top else plays))
                moves += 1
        return moves, process_time() - started

    return playouts


def _tichu(game: AnyGame, rng: Random) -> Playout:
    draws = np.random.default_rng(rng.getrandbits(64))

    def playouts() -> tuple[int, float]:
        match = _at_first_lead(game, rng)
        view = match.view(match.waiting_on()[0])
        started, moves = process_time(), 0
        rounds = worlds.rounds_at(view, worlds.deal_unseen(view, draws, SEARCHED_TOGETHER))
        while (rows := np.flatnonzero(~rounds.over)).size:
            owners, legal = rounds.legal(rows)
            counts = np.bincount(owners)
            rounds.play(rows, legal[counts.cumsum() - counts + draws.integers(counts)])
            moves += rows.size
        return moves, process_time() - started

    return playouts


def _whole_match(game: AnyGame, rng: Random) -> Playout:
    players = min(game.seats, key=lambda count: abs(count - 4))

    def listed(state: AnyState, seat: int) -> Any:
        if not isinstance(game, ClimbingGame):
            return state.legal_moves(seat)
        view = state.view(seat)
        return [*view.choices, *[combo.move for combo in offered_plays(view)]]

    def playout() -> tuple[int, float]:
        started, moves = process_time(), 0
        state, _ = game.start(Setup(game.presets[0], players), players, str(rng.random()))
        while not state.over and moves < MOST_MOVES:
            if waiting := state.waiting_on():
                state, _ = state.apply(waiting[0], rng.choice(listed(state, waiting[0])))
                moves += 1
            elif timer := state.timer():
                state, _ = state.apply(None, timer.move)
            else:
                raise RuntimeError(f"A match of {game.key} waits for no seat and no timer")
        return moves, process_time() - started

    return playout


def _peer(module: str, package: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        raise SystemExit(
            f"This benchmark runs {package} beside hanpan, but it cannot be imported ({error}). "
            f"Install it with: pip install {package}"
        ) from None


def _rlcard(rng: Random) -> Playout:
    game = _peer("rlcard.games.doudizhu.game", "rlcard").DoudizhuGame()
    game.np_random.seed(rng.getrandbits(32))

    def playout() -> tuple[int, float]:
        started, moves = process_time(), 0
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(rng.choice(state["actions"]))
            moves += 1
        return moves, process_time() - started

    return playout


def _openspiel(rng: Random) -> Playout:
    game = _peer("pyspiel", "open_spiel").load_game("dou_dizhu")

    def playout() -> tuple[int, float]:
        state, moves = game.new_initial_state(), 0
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        started = process_time()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
        return moves, process_time() - started

    return playout
