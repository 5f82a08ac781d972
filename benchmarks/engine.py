"""Moves a second in random playouts: list the legal moves, pick one, apply it.

Dou Dizhu and Tichu run on their playout states, which like RLCard list one move for each pattern of ranks. The other
climbing games run on the match itself with the plays that it offers, and the rest with their legal moves. Shuffling and
setting up a deal are timed for Dou Dizhu and RLCard, which lists its plays then. They are not timed for OpenSpiel,
which deals through one Python call a card. A Tichu playout is timed from a match whose exchange is over.
"""

from collections.abc import Callable
from importlib import import_module
from itertools import cycle
from random import Random
from time import process_time
from typing import Any

from engine.climbing.game import ClimbingGame
from engine.climbing.plays import offered_plays
from engine.doudizhu.patterns import pattern_of
from engine.doudizhu.playout import Playout as DoudizhuPlayout
from engine.doudizhu.rules import Rules as DoudizhuRules
from engine.game import AnyGame, AnyState
from engine.games import all_games
from engine.options import Setup
from engine.tichu.legality import WISHES
from engine.tichu.playout import Playout as TichuPlayout
from engine.tichu.view import Phase

SLICES = 5  # Every engine is timed in turn, this many times over, so that a busy spell slows all alike.
TICHU_DEALS = 300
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


def _doudizhu(game: AnyGame, rng: Random) -> Playout:
    rules = DoudizhuRules()
    cards = list(rules.pack)

    def playout() -> tuple[int, float]:
        started, moves = process_time(), 0
        rng.shuffle(cards)
        hands = pattern_of(cards[:20]), pattern_of(cards[20:37]), pattern_of(cards[37:])
        state = DoudizhuPlayout(rules.plays, hands, landlord=0, stake=1)
        while state.winner is None:
            state.play(rng.choice(state.moves()))
            moves += 1
        return moves, process_time() - started

    return playout


def _tichu(game: AnyGame, rng: Random) -> Playout:
    def exchanged() -> Any:
        match: Any = game.start(game.default_setup(), 4, str(rng.random()))[0]
        while match.table.phase is not Phase.PLAY:
            seat = match.waiting_on()[0]
            match, _ = match.apply(seat, match.default(seat))
        return match

    deals = cycle([exchanged() for _ in range(TICHU_DEALS)])

    def playout() -> tuple[int, float]:
        started, moves = process_time(), 0
        state, wish = TichuPlayout(next(deals)), rng.choice(WISHES)
        while not state.over:
            state.play(rng.choice(state.moves()), wish)
            moves += 1
        return moves, process_time() - started

    return playout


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
