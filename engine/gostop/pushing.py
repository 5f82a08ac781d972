"""When the computer pushes a win instead of collecting it."""

from engine.gostop.moves import COLLECT, PUSH, Move
from engine.gostop.view import View

_USUAL_SWING = {False: 25.0, True: 40.0}  # Of a deal of Matgo, in points: without missions, and with them.
_SPREAD = 0.75  # A few huge deals make the swing of several grow faster than a square root.
_LIKELY_DEALS = 4  # Still to come, in a sitting with no set length.


def should_push(won: int, total: int, stakes: int, deals_left: int | None, swing: float, skill: float) -> bool:
    """Whether a push, which makes the next deal count `stakes` times, gives the better chance of finishing ahead.

    `skill` is what the player expects to gain in a deal, in swings. Dealing first is worth nothing.
    """
    if deals_left is None and won > swing / 2 and won > (stakes - 1) * skill * swing:
        return False  # With no set length the points matter too.
    later = (deals_left or _LIKELY_DEALS) - 1

    def chance(kept: int, factor: int) -> float:
        spread: float = (factor ** (1 / _SPREAD) + later) ** _SPREAD
        return (total + kept + (factor + later) * skill * swing) / spread

    return chance(0, stakes) > chance(won, 1)


def usual_swing(missions: bool) -> float:
    return _USUAL_SWING[missions]


def push_or_collect(view: View, skill: float = 0.0) -> Move:
    board, seat = view.board, view.board.mover
    half_lead = (view.tally[seat] - view.tally[board.opponents(seat)[0].seat]) // 2
    deals_left = board.rules.hands - view.number if board.rules.hands else None
    won, swing = board.if_stopped(seat).collected, usual_swing(board.rules.missions)
    return PUSH if should_push(won, half_lead, 2 * board.push_factor, deals_left, swing, skill) else COLLECT
