"""For three or more: a trained evaluation, corrected by playing out deals that fit what the seat has seen."""

from random import Random

from engine.game import Budget
from engine.gostop.board import Phase
from engine.gostop.legal import turn_moves
from engine.gostop.moves import GO, STOP, Move
from engine.gostop.strong.bits import BIT, Mask, mask_of
from engine.gostop.strong.evaluation import Evaluation
from engine.gostop.strong.playout import Playout, play_of
from engine.gostop.strong.questions import aftermath, worth_trying
from engine.gostop.strong.styles import RANK, Style, outcome, styles
from engine.gostop.strong.weights import TRAITS
from engine.gostop.strong.worlds import Worlds
from engine.gostop.view import View
from engine.search.refine import refine

World = tuple[list[Mask], list[Mask], list[Style]]

# In points.
_NOISE = 22.0
_ERROR_EARLY, _ERROR_LATE, _ERROR_OF_A_CALL = 1.2, 3.0, 8.0
_CAUTION = 3.0  # With no time to think, it stops.


def choose(view: View, rng: Random, more: Budget) -> Move:
    board = view.board
    worlds, now = Worlds(view, rng), Playout(board, RANK)
    me, places, bombs = now.mover, range(len(board.players)), board.rules.two_card_bomb
    practised = [Style(Evaluation.ahead(now, place).rate, bombs) for place in places]
    plain = [practised[me] if place == me else styles(bombs)[1] for place in places]

    def draw() -> World:
        return *worlds.draw(), rng.choice((practised, plain))

    evaluation, moves = Evaluation.of(now, worlds.spurned), turn_moves(board, view.hand)
    if board.phase is Phase.PLAY:
        plays = {play_of(move): move for move in worth_trying(moves, always_bomb=True)}
        opinions = {play: evaluation.rate(play, mask_of(view.hand), now.field, worlds.unseen) for play in plays}

        def worth(world: World, play: tuple[Mask, Mask, bool]) -> float:
            playout = now.dealt(world[0], world[1])
            playout.play(play)
            return outcome(playout, world[2], me)

        error = _ERROR_EARLY if now.left[me] > 5 else _ERROR_LATE
        return plays[refine(opinions, draw, worth, more, error=error, noise=_NOISE)]

    after = {move: aftermath(board, move) for move in moves}
    if board.phase is Phase.TAKE:
        stakes = {move: sum(TRAITS.get(name, 0) for name in evaluation.traits(BIT[str(move.take)])) for move in moves}
    else:
        stakes = {STOP: _CAUTION, GO: 0}
    return refine(
        stakes,
        draw,
        lambda world, move: outcome(after[move].dealt(world[0], world[1]), world[2], me),
        more,
        error=_ERROR_LATE if board.phase is Phase.TAKE else _ERROR_OF_A_CALL,
        noise=_NOISE,
    )
