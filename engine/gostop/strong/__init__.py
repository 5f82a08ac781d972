"""The strong player: `matgo` where two play the deal, and `general` where more do."""

from random import Random

from engine.game import Budget
from engine.gostop import computer
from engine.gostop.board import Phase
from engine.gostop.cards import is_bonus
from engine.gostop.legal import chongtong_cards
from engine.gostop.moves import Move
from engine.gostop.strong.questions import Searcher
from engine.gostop.view import View


def is_searched(view: View) -> bool:
    """Other decisions are made by rule."""
    board = view.board
    return (
        view.seat == board.mover
        and board.phase in (Phase.PLAY, Phase.TAKE, Phase.GO_OR_STOP)
        and not any(map(is_bonus, view.hand))
        and not chongtong_cards(board, board.mover, view.hand)
    )


def searcher(view: View, rng: Random) -> Searcher:
    # Imported late, so that only the workers load NumPy and the networks.
    from engine.gostop.strong.general import GeneralSearcher
    from engine.gostop.strong.matgo.player import MatgoSearcher

    return GeneralSearcher(view, rng) if len(view.board.players) > 2 else MatgoSearcher(view, rng)


def search(view: View, rng: Random, more: Budget) -> Move | None:
    return searcher(view, rng).choose(more) if is_searched(view) else computer.choose(view, rng)
