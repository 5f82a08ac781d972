"""Go-Stop and Matgo as a league sees them."""

from collections.abc import Iterator

from engine.events import Seat
from engine.gostop.events import Happened
from engine.gostop.settlement import End
from engine.gostop.sitting import Sitting
from engine.league.traits import Rate, Traits


def _tally(sitting: Sitting) -> Iterator[tuple[Seat, str]]:
    board = sitting.settled
    if board is None or (settlement := board.settlement) is None:
        return
    for seat in (player.seat for player in board.players):
        went, won = seat in board.gos, seat == settlement.winner
        share = next((share for share in settlement.shares if share.seat == seat), None)
        facts = {
            "deals": True,
            "deals_won": won,
            "offered": went or (won and settlement.end in (End.STOP, End.PUSHED)),
            "went": went,
            "go_won": went and won,
            "gobak": seat == settlement.gobak,
            "deals_lost": share is not None,
        }
        yield from ((seat, name) for name, true in facts.items() if true)
        yield from ((seat, bak.value) for bak in (share.baks if share else ()))


TRAITS = Traits(
    aliases=("matgo", "고스톱", "맞고", "고도리"),
    partners=False,
    zero_sum=True,
    rates=(
        Rate("deals_won", "deals"),
        Rate("went", "offered"),
        Rate("go_won", "went"),
        Rate("gobak", "went"),
        Rate("pibak", "deals_lost"),
        Rate("gwangbak", "deals_lost"),
    ),
    deal_end=Happened.ENDED,
    tally_deal=_tally,
)
