"""The easy and the strong player. The normal one's mix of cards cannot be beaten, but it punishes no habit."""

from random import Random

from engine.football import coach, computer
from engine.football.cards import DEFENCES, OFFENCES, Call
from engine.football.matrix import solve
from engine.football.payoffs import draw_card
from engine.football.view import FootballView, Phase

_CHANCE_OF_A_REPEAT = 0.3


def easy(view: FootballView, rng: Random) -> Call | None:
    """It kicks by fixed rules, and picks any card."""
    if not view.choices:
        return None
    call = coach.choose(view, rng)
    return next((rng.choice(cards) for cards in (OFFENCES, DEFENCES) if call in cards), call)


def strong(view: FootballView, rng: Random) -> Call | None:
    """It solves the snap for an opponent who may repeat their last card, and otherwise plays perfectly."""
    board, call = view.board, computer.choose(view, rng)
    if call not in OFFENCES + DEFENCES or board.phase is not Phase.DOWN or (habit := _last_card(view)) is None:
        return call
    matrix = computer.snap_payoffs(board)
    repeat, free = _CHANCE_OF_A_REPEAT, 1 - _CHANCE_OF_A_REPEAT
    if view.attacking:
        leaning = [[free * entry + repeat * row[DEFENCES.index(habit)] for entry in row] for row in matrix]
    else:
        repeated = matrix[OFFENCES.index(habit)]
        leaning = [[free * entry + repeat * same for entry, same in zip(row, repeated, strict=True)] for row in matrix]
    return draw_card(solve(leaning), rng, attacking=view.attacking)


def _last_card(view: FootballView) -> Call | None:
    """The opponent's card at the snap before, if they are still on the same side of the ball."""
    last = view.board.last
    snaps = [reading for reading in last.readings if reading.defence] if last else []
    if not last or not snaps or last.seat != view.board.ball.seat:
        return None
    return Call(snaps[0].defence if view.attacking else snaps[0].card)
