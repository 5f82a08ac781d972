"""How often a review faults the strong player's own moves, and how many planted blunders it finds.

A blunder is planted by a rule that owes nothing to the search, so a few of them cost little.
"""

import asyncio
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

from benchmarks.duels.trial import Player, next_move
from engine.game import AnyGame, Level
from engine.games import all_games
from engine.gostop.board import Phase
from engine.gostop.cards import BRIGHTS
from engine.gostop.hints import marks, near_sets
from engine.gostop.legal import turn_moves
from engine.gostop.timeout import capture_of
from engine.gostop.view import View
from engine.options import Setup
from engine.review import Choice, Gains, Review, Trial, review, reviewer_of, run_trial
from engine.search.budget import steps
from engine.tichu.cards import DRAGON, PHOENIX
from engine.tichu.computer.calling import power
from engine.tichu.moves import Exchange, Grand, Play
from engine.tichu.plays import spare_first
from engine.tichu.view import TichuView, partner_of

Blunder = Callable[[Any], Any]  # From a view to a bad move, or to None where it has none to make.
HINT_STEPS = 12  # About what a hint has time for.
SECONDS, QUICK_SECONDS = 30, 2.5  # Of processor time for each table: once for strong play, and once for blunders.
TABLES = {
    "tichu": ("tichu", Setup("standard", 4).changed("rounds", 2)),
    "matgo": ("gostop", Setup("classic", 2).changed("hands", 3)),
    "gostop": ("gostop", Setup("classic", 3).changed("hands", 3)),
}


def hopeless_grand(view: TichuView) -> Grand | None:
    return Grand(True) if not view.answered[view.me] and power(view.hand) < 1 else None


def best_card_to_an_opponent(view: TichuView) -> Exchange | None:
    best = next((card for card in (PHOENIX, DRAGON) if card in view.hand), None)
    if best is None or not view.dealing or not view.answered[view.me]:
        return None
    return Exchange((best, *[card for card in spare_first(view.hand) if card != best][:2]))


def dragon_on_the_partner(view: TichuView) -> Play | None:
    top = view.trick[-1] if view.trick and not view.wish else None
    over_partner = top and top.seat == partner_of(view.me) and len(top.combo.cards) == 1 and top.combo.rank >= 13
    needless = len(view.hand) > 5 and not view.calls[view.me]
    return Play.of([DRAGON]) if over_partner and needless and DRAGON in view.hand else None


def spurned_set(view: View) -> Any:
    """A discard, when a card on the field would complete one's set and the rivals may yet take it."""
    board = view.board
    wanted = {card for near in near_sets(board) if near.seat == view.seat for card in near.missing} & set(board.field)
    plays = [move for move in turn_moves(board, view.hand) if move.cards] if board.phase is Phase.PLAY else []
    can_take = any(wanted & set(capture_of(board, move)) for move in plays if not _is_sure(view, move))
    return next((move for move in plays if not capture_of(board, move)), None) if can_take else None


def thrown_bright(view: View) -> Any:
    """A bright that matches nothing, when another card would capture."""
    board = view.board
    plays = [move for move in turn_moves(board, view.hand) if move.cards] if board.phase is Phase.PLAY else []
    thrown = [move for move in plays if move.cards[0] in BRIGHTS and not capture_of(board, move)]
    return thrown[0] if thrown and any(capture_of(board, move) for move in plays) else None


def _is_sure(view: View, move: Any) -> bool:
    return marks(view.board, view.board.mover, view.hand, move.cards[0]).sure


BLUNDERS: dict[str, tuple[Blunder, ...]] = {
    "tichu": (hopeless_grand, best_card_to_an_opponent, dragon_on_the_partner),
    "gostop": (spurned_set, thrown_bright),
}


def played(
    game: AnyGame, setup: Setup, seed: str, thought: int, blunder: Blunder | None = None
) -> tuple[list[Choice], int | None]:
    """The choices of a strong seat 0 among normal players, and the number of its one blunder, if it made one."""
    rng, reviewer = Random(seed), reviewer_of(game.key)
    state, _ = game.start(setup, setup.seats, seed)
    choices, planted = list[Choice](), None

    def first(view: Any, seat: int) -> Any:
        nonlocal planted
        move = blunder(view) if blunder and planted is None else None
        planted = planted if move is None else len(choices)
        move = move or game.think(view, seat, rng, Level.STRONG, steps(thought))
        if reviewer.can_judge(view, move):
            choices.append(Choice(len(choices), view, state.view(None), move))
        return move

    players: list[Player] = [first, *[lambda view, seat: game.choose(view, rng)] * (setup.seats - 1)]
    while not state.over:
        state, _ = state.apply(*next_move(state, players, cutting_in=False))
    return choices, planted


def reviewed(game: str, choices: Sequence[Choice], seconds: list[float] | None = None) -> Review:
    """With no limit on time. `seconds` collects the processor time of each step."""

    async def run(trial: Trial) -> Gains:
        started = process_time()
        gains = run_trial(trial)
        if seconds is not None:
            seconds.append(process_time() - started)
        return gains

    return asyncio.run(review(game, choices, Random(0), run, lambda: 0))


def _strong_figures(game: AnyGame, setup: Setup, seed: int, seconds: float) -> dict[str, float]:
    reviews, costs, until = list[Review](), list[float](), process_time() + seconds
    while not reviews or process_time() < until:
        choices, _ = played(game, setup, f"review:{seed}:{len(reviews)}", HINT_STEPS)
        reviews.append(reviewed(game.key, choices, costs))
    decisions, faulted = sum(one.choices for one in reviews), sum(len(one.mistakes) for one in reviews)
    return {
        "strong.decisions": decisions,
        "strong.faulted": faulted,
        "strong.faulted_share": faulted / decisions,
        "step_ms": 1000 * fmean(costs),
        "step_max_ms": 1000 * max(costs),
    }


def _blunder_figures(game: AnyGame, setup: Setup, seed: int, seconds: float, blunder: Blunder) -> dict[str, float]:
    found, costs, until, deal = list[bool](), list[float](), process_time() + seconds, 0
    while not found or process_time() < until:
        choices, planted = played(game, setup, f"blunder:{seed}:{(deal := deal + 1)}", 0, blunder)
        if planted is not None:
            found.append(planted in [one.choice.number for one in reviewed(game.key, choices, costs).mistakes])
    figures = {"planted": len(found), "found": sum(found), "review_seconds": sum(costs) / len(found)}
    return {f"{blunder.__name__}.{name}": value for name, value in figures.items()}


def measure(games: Sequence[str], seed: int, quick: bool) -> dict[str, float]:
    figures, seconds = dict[str, float](), QUICK_SECONDS if quick else SECONDS
    for table, (key, setup) in TABLES.items():
        if key in games:
            game, blunders = all_games()[key], BLUNDERS[key]
            played(game, setup, "warm-up", 0)
            found = _strong_figures(game, setup, seed, seconds)
            for blunder in blunders:
                found |= _blunder_figures(game, setup, seed, seconds / len(blunders), blunder)
            figures |= {f"{table}.{name}": value for name, value in found.items()}
    return figures
