"""Matgo against a greedy player, which takes the most valuable capture and always stops.

Each deal is played from both seats, by the strong player and, for comparison, by the normal one.
"""

from typing import cast

from benchmarks.duels.estimates import Estimate, mean, rate
from benchmarks.duels.trial import Player, Trial
from engine.events import Seat
from engine.gostop.moves import Move
from engine.gostop.sitting import Sitting
from engine.gostop.timeout import default_move
from engine.gostop.view import View
from engine.options import Setup

DEALS = 2000
SECONDS = 0.04


def greedy(view: View, seat: Seat) -> Move:
    return default_move(view)


def play(trial: Trial, deal: str, player: Player, rival: Player = greedy) -> list[tuple[int, bool | None]]:
    """From each seat, the player's points and whether it won, which is None after a draw."""
    setup, results = Setup(trial.game.presets[0], 2).changed("hands", 1), []
    for seat in (0, 1):
        board = cast(Sitting, trial.play(setup, deal, [rival, player] if seat else [player, rival])).deal.board
        winner = board.settlement.winner if board.settlement else None
        results.append((board.net(seat), None if winner is None else winner == seat))
    return results


def figures(pairs: list[list[tuple[int, bool | None]]], prefix: str = "") -> dict[str, Estimate]:
    decided = [won for pair in pairs for _, won in pair if won is not None]
    return {
        f"{prefix}wins": rate(sum(decided), len(decided)),
        f"{prefix}points_per_deal": mean([(first[0] + second[0]) / 2 for first, second in pairs]),
    }


def duel(trial: Trial) -> dict[str, Estimate]:
    strong = trial.strong(SECONDS)
    played = [(play(trial, deal, strong), play(trial, deal, trial.normal)) for deal in trial.deals(DEALS)]
    return figures([pair for pair, _ in played]) | figures([pair for _, pair in played], "normal_")
