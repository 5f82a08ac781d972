"""A run of deals with a tally, at which people come and go. This is the game's state."""

from dataclasses import dataclass, replace
from typing import Any

from engine.events import Event, Seat
from engine.gostop import legal
from engine.gostop.board import Board, Phase
from engine.gostop.deal import Deal, Step, advance, offer_push
from engine.gostop.dealing import answer, new_deal, playing_order
from engine.gostop.events import Happened, tell
from engine.gostop.moves import FLIP, NEXT, Move, Verb
from engine.gostop.rules import rules_for
from engine.gostop.settlement import MOST_PUSHES, End
from engine.gostop.timeout import default_move
from engine.gostop.view import Member, Presence, View
from engine.options import Setup
from engine.refusal import IllegalMove
from engine.results import Side, placed
from engine.shuffle import shuffle
from engine.tuples import put

Outcome = tuple["Sitting", tuple[Event, ...]]


@dataclass(frozen=True, slots=True)
class Sitting:
    """The deal on the table, which stays there once it has ended, and everyone who has sat down."""

    setup: Setup
    seed: str
    deal: Deal
    members: tuple[Member, ...]
    number: int = 1
    settled: Board | None = None
    decisions: tuple[int, ...] = ()  # By seat; one that is missing has had none.
    separate: bool = False  # It is one of several deals that are played side by side, and none follows it.
    others_open: bool = False  # It has ended before some of those.

    @property
    def over(self) -> bool:
        board = self.deal.board
        ended = board.phase is Phase.ENDED and not self.others_open
        return ended and (self.number == board.rules.hands or len(self._staying()) < 2)

    def waiting_on(self) -> tuple[Seat, ...]:
        return self.view(None).waiting_on

    def decision(self, seat: Seat) -> str:
        return str(self._decisions_of(seat))

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        return legal.legal_moves(self.view(seat))

    def apply(self, seat: Seat | None, move: Move) -> Outcome:
        if seat is None:
            raise IllegalMove("gostop.refusal.not_seated")
        legal.check(self.view(seat), move)
        moved, events = self._move(seat, move)
        moved, paid = moved._pay_set_aside()
        moved, dealt = moved._deal_when_ready()
        moved, paid_after_dealing = moved._pay_set_aside()  # The last deal may be drawn as it is dealt.
        decisions = tuple(
            self._decisions_of(other) + (other == seat or self._situation(other) != moved._situation(other))
            for other in range(len(moved.members))
        )
        return replace(moved, decisions=decisions), events + paid + dealt + paid_after_dealing

    def timer(self) -> None:
        return None

    def default(self, seat: Seat) -> Move:
        return default_move(self.view(seat))

    def forced(self, seat: Seat) -> Move | None:
        board = self.deal.board
        if board.settlement:
            return NEXT if seat == self.view(None).pusher else None
        return FLIP if board.phase is Phase.PLAY and board.mover == seat and not board.player(seat).held else None

    def view(self, seat: Seat | None) -> View:
        board = self.deal.board
        hand = () if seat is None or board.phase is Phase.ENDED else self.deal.hand(seat)
        return View(seat, hand, self.setup, self.number, board, self.members, self.settled, self.over, self.separate)

    def result(self) -> tuple[Side, ...]:
        unpaid = self.deal.board.unpaid
        totals = [one.total + (unpaid.net(seat) if unpaid else 0) for seat, one in enumerate(self.members)]
        return placed(((seat,), total) for seat, total in enumerate(totals) if self.members[seat].deals or total)

    def _decisions_of(self, seat: Seat) -> int:
        return self.decisions[seat] if seat < len(self.decisions) else 0

    def _situation(self, seat: Seat) -> tuple[object, ...]:
        """The public facts that decide what a seat is being asked, other than its own moves."""
        if seat >= len(self.members) or self.members[seat].presence is Presence.GONE:
            return self.legal_moves(seat)
        board = self.deal.board
        begun, ended = board.phase is not Phase.IN_OR_OUT, board.phase is Phase.ENDED
        return self.deal.shuffle, begun, ended, self.over, board.mover == seat

    def _staying(self) -> list[Seat]:
        return [seat for seat, member in enumerate(self.members) if member.presence is not Presence.GONE]

    def _with_member(self, seat: Seat, **changes: Any) -> "Sitting":
        member = replace(self.members[seat] if seat < len(self.members) else Member(), **changes)
        return replace(self, members=put(self.members, seat, member))

    def _move(self, seat: Seat, move: Move) -> Outcome:
        match move.verb:
            case Verb.JOIN:
                return self._with_member(seat, presence=Presence.JOINING), (tell(Happened.JOINED, seat),)
            case Verb.NEXT:
                return self._with_member(seat, ready=True), (tell(Happened.READY, seat),)
            case Verb.STAY:
                return self._with_member(seat, leaving=False), (tell(Happened.STAYING, seat),)
            case Verb.LEAVE if self.deal.board.phase is Phase.ENDED or self.members[seat].presence is Presence.JOINING:
                return self._with_member(seat, presence=Presence.GONE, ready=False), (tell(Happened.LEFT, seat),)
            case Verb.LEAVE:
                return self._with_member(seat, leaving=True), (tell(Happened.LEAVING, seat),)
            case Verb.IN | Verb.OUT:
                return self._book(answer(self.deal, move.verb is Verb.IN, self.seed), self.deal.board)
            case _:
                step = advance(self.deal, seat, move)
                return self._book(offer_push(step) if self._may_push(step[0].board) else step, self.deal.board)

    def _may_push(self, after: Board) -> bool:
        """Whether this move was a Stop, and the same two will play another deal."""
        stopped = after.settlement and after.settlement.end is End.STOP and self.deal.board.phase is not Phase.PUSH
        if not (stopped and after.rules.push and after.pushes < MOST_PUSHES):
            return False
        last = self.separate or self.number == after.rules.hands or any(one.leaving for one in self.members)
        return not last and len(after.seats) == len(self._staying()) == 2

    def _pay_set_aside(self) -> Outcome:
        """Pay the last win that was pushed, once it is certain that the same two will not play for it."""
        board = self.deal.board
        if board.settlement is None or (unpaid := board.unpaid) is None:
            return self, ()
        if not self.over and (self.waiting_on() or set(self._staying()) == set(board.seats)):
            return self, ()
        board = replace(board, payments=(*board.payments, unpaid))
        members = tuple(replace(one, total=one.total + unpaid.net(seat)) for seat, one in enumerate(self.members))
        paid = tell(Happened.PAID, unpaid.seat, number=unpaid.points, detail=unpaid.reason)
        return replace(self, deal=replace(self.deal, board=board), members=members, settled=board), (paid,)

    def _book(self, step: Step, before: Board | None) -> Outcome:
        """Take a step of the deal, and bring the tally up to date with it."""
        deal, events = step
        board, members = deal.board, list(self.members)
        for seat, member in enumerate(members):
            if change := board.net(seat) - (before.net(seat) if before else 0):
                members[seat] = replace(member, total=member.total + change)
        if board.settlement is None:
            return replace(self, deal=deal, members=tuple(members)), events
        for seat, member in enumerate(members):
            if member.presence is Presence.HERE:
                presence = Presence.GONE if member.leaving else Presence.HERE
                wins = member.wins + (seat == board.settlement.winner)
                members[seat] = Member(presence, member.total, member.deals + 1, wins)
                events += (tell(Happened.LEFT, seat),) if member.leaving else ()
        return replace(self, deal=deal, members=tuple(members), settled=board), events

    def _deal_when_ready(self) -> Outcome:
        board = self.deal.board
        if board.settlement is None or self.separate or self.over or self.waiting_on():
            return self, ()
        winner, staying = board.settlement.winner, self._staying()
        order = playing_order(staying, board.dealer if winner is None else winner)
        deal, events = new_deal(
            rules_for(self.setup, len(order)),
            order,
            self.seed,
            self.deal.shuffle + 1,
            draws=board.settlement.next_draws,
            must_play=tuple(bystander.seat for bystander in board.bystanders if bystander.chose),
            pushes=board.next_pushes,
            set_aside=board.unpaid,
        )
        members = tuple(
            replace(member, presence=Presence.HERE, ready=False) if seat in staying else member
            for seat, member in enumerate(self.members)
        )
        dealt = tell(Happened.DEALT, order[0], number=self.number + 1)
        return replace(self, members=members, number=self.number + 1)._book((deal, (dealt, *events)), None)


def begin(setup: Setup, players: int, seed: str) -> Outcome:
    drawn = shuffle(seed, "dealer", 1, map(str, range(players)))
    order = playing_order(list(range(players)), int(drawn.cards[0]))
    deal, events = new_deal(rules_for(setup, players), order, seed, 1)
    dealt = tell(Happened.DEALT, order[0], number=1)
    return Sitting(setup, seed, deal, (Member(),) * players)._book((deal, (drawn, dealt, *events)), None)


def begin_alone(setup: Setup, members: tuple[Member, ...], seed: str, number: int, settled: Board | None) -> Outcome:
    """One of several deals that are played side by side."""
    seats = [seat for seat, member in enumerate(members) if member.presence is Presence.HERE]
    order = playing_order(seats, seats[(number - 1) % len(seats)])
    deal, events = new_deal(rules_for(setup, len(order)), order, seed, 1)
    sitting = Sitting(setup, seed, deal, members, number, settled, separate=True)
    return sitting._book((deal, (tell(Happened.DEALT, order[0], number=number), *events)), None)
