"""A match: the public board, the seed, and the cards that lie face down."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self, TypeVar

from engine.events import Event, Seat
from engine.football.ball import LONGEST_FIELD_GOAL, kick_distance
from engine.football.cards import DEFENCES, OFFENCES, PUNTS, Call, Move, Toss
from engine.football.charts.editions import charts_named
from engine.football.charts.model import BadCharts
from engine.football.coach import special_call
from engine.football.events import Happened
from engine.football.referee import Referee
from engine.football.view import SEATS, Board, FootballView, Phase
from engine.game import Timer
from engine.refusal import IllegalMove
from engine.results import Side, placed
from engine.shuffle import Stream

T = TypeVar("T")
_SALT_SPAN = 1 << 52


def _with(pair: tuple[T, T], index: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if index else (value, pair[1])


@dataclass(frozen=True, slots=True)
class Match:
    """`routine_calls` and `salts` are each seat's, as its view describes them."""

    board: Board
    seed: str
    salts: tuple[int, int]
    calls: tuple[Call | None, Call | None] = (None, None)
    routine_calls: tuple[tuple[int, int], tuple[int, int]] = ((0, 0), (0, 0))

    @classmethod
    def seeded(cls, board: Board, seed: str) -> Self:
        stream = Stream(seed, "plans")
        return cls(board, seed, (stream.below(_SALT_SPAN), stream.below(_SALT_SPAN)))

    @classmethod
    def sampled(cls, view: FootballView, rng: Random) -> Self:
        match = cls.seeded(view.board, f"{rng.getrandbits(256):064x}")
        for seat in SEATS:
            if view.called[seat]:
                card = rng.choice(OFFENCES if seat == view.board.ball.seat else DEFENCES)
                match = replace(match, calls=_with(match.calls, seat, view.mine if seat == view.seat else card))
        if view.seat is None:
            return match
        counts = _with(match.routine_calls, view.seat, view.routine_calls)
        return replace(match, salts=_with(match.salts, view.seat, view.salt), routine_calls=counts)

    @property
    def over(self) -> bool:
        return self.board.phase is Phase.OVER

    def waiting_on(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if self.legal_moves(seat))

    def decision(self, seat: Seat) -> str:
        return f"{self.board.turn}.{int(self.calls[seat] is not None)}"

    def legal_moves(self, seat: Seat) -> tuple[Call, ...]:
        return self.board.choices(seat) if self.calls[seat] is None else ()

    def timer(self) -> Timer[Move] | None:
        return Timer(Toss(self.board.edition), 0) if self.board.phase is Phase.TOSS else None

    def default(self, seat: Seat) -> Call:
        ball = self.board.ball
        if seat != ball.seat:
            return Call.FOUR_THREE
        return special_call(self.board) or (Call.TACKLE if ball.to_go <= 3 or ball.down == 1 else Call.SHORT)

    def forced(self, seat: Seat) -> None:
        return None

    def view(self, seat: Seat | None) -> FootballView:
        called = (self.calls[0] is not None, self.calls[1] is not None)
        if seat is None:
            return FootballView(self.board, called)
        return FootballView(self.board, called, seat, self.calls[seat], self.routine_calls[seat], self.salts[seat])

    def result(self) -> tuple[Side, ...]:
        return placed(((seat,), self.board.scores[seat]) for seat in SEATS)

    def apply(self, seat: Seat | None, move: Move) -> tuple[Self, tuple[Event, ...]]:
        if seat is None or isinstance(move, Toss):
            return self._toss(seat, move)
        if move not in self.legal_moves(seat):
            raise refusal(self.view(seat), move)
        counts = self.routine_calls
        if move in OFFENCES or move in DEFENCES:
            if self.board.is_routine(seat):
                role = int(move in DEFENCES)
                counts = _with(counts, seat, _with(counts[seat], role, counts[seat][role] + 1))
            laid = (Event(Happened.CALLED, seat, cards=(move,), audience=()),)
            other = self.calls[1 - seat]
            if other is None:
                return replace(self, calls=_with(self.calls, seat, move), routine_calls=counts), laid
            referee = Referee(self.board, self.seed)
            referee.events += laid
            referee.snap(*((move, other) if move in OFFENCES else (other, move)))
        else:
            referee = Referee(self.board, self.seed)
            referee.decide(move)
        board, events = referee.finish()
        return replace(self, board=board, calls=(None, None), routine_calls=counts), events

    def _toss(self, seat: Seat | None, move: Move) -> tuple[Self, tuple[Event, ...]]:
        """The toss may name other charts than this host's, as it does when a record from elsewhere is replayed."""
        if seat is not None or not isinstance(move, Toss) or self.board.phase is not Phase.TOSS:
            raise IllegalMove("football.refusal.not_now")
        try:
            charts_named(move.charts)
        except BadCharts:
            raise IllegalMove("football.refusal.unknown_charts") from None
        referee = Referee(replace(self.board, edition=move.charts), self.seed)
        referee.toss()
        board, events = referee.finish()
        return replace(self, board=board), events


def refusal(view: FootballView, call: Call) -> IllegalMove:
    """Why a call that is not among the view's choices is refused."""
    board = view.board
    if view.mine is not None:
        return IllegalMove("football.refusal.already_called")
    if not view.choices:
        return IllegalMove("football.refusal.over" if board.phase is Phase.OVER else "football.refusal.not_your_turn")
    if not board.at_snap:
        return IllegalMove(f"football.choose.{board.phase}")
    if not view.attacking:
        return IllegalMove("football.refusal.defending")
    if call in DEFENCES:
        return IllegalMove("football.refusal.attacking")
    if board.phase is Phase.TWO_POINTS:
        return IllegalMove("football.refusal.two_points")
    if call in PUNTS:
        return IllegalMove("football.refusal.early_punt")
    if call is Call.FIELD_GOAL:
        return IllegalMove("football.refusal.too_far", yards=kick_distance(board.ball.spot), most=LONGEST_FIELD_GOAL)
    return IllegalMove("football.refusal.not_now")
