"""The strong player: `matgo` where two play the deal, and `general` where more do."""

from random import Random

from engine.game import Budget
from engine.gostop import computer
from engine.gostop.board import Phase
from engine.gostop.cards import is_bonus
from engine.gostop.legal import chongtong_cards
from engine.gostop.moves import Move
from engine.gostop.view import View


def search(view: View, rng: Random, more: Budget) -> Move | None:
    board = view.board
    if (
        view.seat != board.mover
        or board.phase not in (Phase.PLAY, Phase.TAKE, Phase.GO_OR_STOP)
        or any(map(is_bonus, view.hand))
        or chongtong_cards(board, board.mover, view.hand)
    ):
        return computer.choose(view, rng)
    # Imported late, so that only the workers load NumPy and the networks.
    from engine.gostop.strong import general
    from engine.gostop.strong.matgo import player

    return general.choose(view, rng, more) if len(board.players) > 2 else player.choose(view, rng, more)
