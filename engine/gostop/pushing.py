"""When the computer pushes a win instead of collecting it."""

from math import sqrt

from engine.gostop.moves import COLLECT, PUSH, Move
from engine.gostop.view import View

# For a sitting with no set length.
_LIKELY_DEALS = 4
_SMALL_WIN = 20


def should_push(won: int, total: int, stakes: int, deals_left: int | None) -> bool:
    """Whether a push, which makes the next deal count `stakes` times, gives the better chance of finishing ahead.

    Either player is as likely to win a deal, whoever deals. So a push gives up `won` only to widen the swing to come.
    """
    if deals_left is None and won > _SMALL_WIN:
        return False  # With no set length the points matter too.
    later = (deals_left or _LIKELY_DEALS) - 1
    return total / sqrt(stakes**2 + later) > (total + won) / sqrt(1 + later)


def push_or_collect(view: View) -> Move:
    board, seat = view.board, view.board.mover
    half_lead = (view.tally[seat] - view.tally[board.opponents(seat)[0].seat]) // 2
    deals_left = board.rules.hands - view.number if board.rules.hands else None
    pushes = should_push(board.if_stopped(seat).collected, half_lead, 2 * board.push_factor, deals_left)
    return PUSH if pushes else COLLECT
