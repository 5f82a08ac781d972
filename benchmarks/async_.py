"""How many waits for a person the conveniences of slow play remove from a Tichu round.

Each round is played twice on the product's own table code, by the normal computer's choices. The second time, forced
moves are made at once, everyone has automatic passes on, and a player who has just moved may queue going out. The
moves must come out the same. Bomb windows count as waits in neither.
"""

from datetime import UTC, datetime, timedelta
from random import Random

from engine.table import timing
from engine.table.clock import Clock
from engine.table.match import MadeBy, Match
from engine.table.settings import PersonalSettings
from engine.table.table import DAY, Player, Status, Table, TableOptions
from engine.tichu import GAME
from engine.tichu.combos import readings
from engine.tichu.orders import Plan, StandingOrder, may_queue_going_out
from engine.tichu.plays import bombs
from engine.tichu.view import FULL_HAND, TichuView, partner_of

Line = list[tuple[int | None, str]]


def _order_after_moving(view: TichuView) -> str:
    """From the view alone: go out at the first chance, unless the partner has called or still could."""
    partner = partner_of(view.me)
    partner_first = not view.out and (view.calls[partner] is not None or view.counts[partner] == FULL_HAND)
    # A bomb is kept for cutting in, and a Phoenix with two readings is a choice. Either takes a visit.
    if partner_first or not may_queue_going_out(view) or bombs(view.hand) or len(readings(view.hand)) > 1:
        return ""
    return str(StandingOrder.given(view, Plan.GO_OUT))


class _Round:
    """One slow round. `waits` counts the times that play stood still for someone who had to come back."""

    def __init__(self, seed: str, *, conveniences: bool) -> None:
        self.wall, self.orders, self.waits = datetime(2026, 1, 1, tzinfo=UTC), conveniences, 0
        table = Table(GAME.key, GAME.key, 0, 0, "en", TableOptions(GAME.default_setup().changed("rounds", 1), 3 * DAY))
        table.players = [Player(user_id, "") for user_id in range(1, 5)]
        settings = {user_id: PersonalSettings(auto_pass=conveniences) for user_id in range(1, 5)}
        self.match = Match(table, None, Clock(lambda: self.wall, 0, DAY), settings)
        self.match.start(seed)
        self._play()

    def _play(self) -> None:
        match, present = self.match, None
        while match.table.status is Status.PLAYING:
            timing.reschedule(match)
            waiting = match.state.waiting_on()
            seat = next((seat for seat in waiting if seat == present), waiting[0])
            turn = match.table.players[seat].turn
            if turn is not None and turn.auto_pass_at is not None:
                self.wall += timedelta(seconds=turn.auto_pass_at - match.clock.now())
                timing.keep_appointments(match)
                present = None
                continue
            self.waits += seat != present
            present = seat
            match.move(seat, GAME.choose(match.state.view(seat), Random(0)), MadeBy.PLAYER)
            if self.orders and match.running:
                match.set_order(seat, _order_after_moving(match.state.view(seat)))

    @property
    def line(self) -> Line:
        return [(step.seat, step.notation) for step in self.match.steps]

    @property
    def unaided_waits(self) -> int:
        """The waits of these same moves if a person had to make every one of them."""
        seats = [seat for seat, _ in self.line if seat is not None]
        return sum(seat != before for seat, before in zip(seats, [None, *seats], strict=False))


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    rounds, without, waits = 60 if quick else 400, 0, 0
    for number in range(rounds):
        deal = f"async {seed} {number}"
        plain, aided = _Round(deal, conveniences=False), _Round(deal, conveniences=True)
        if aided.line != plain.line:
            raise AssertionError(f"the conveniences changed the moves of deal {number}")
        without, waits = without + plain.unaided_waits, waits + aided.waits
    return {"waits_saved": 1 - waits / without, "waits_without": without / rounds, "waits_with": waits / rounds}
