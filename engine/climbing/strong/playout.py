"""The rest of a round of the pass loop, with a quick way of playing it. The order of ranks stays as it is."""

from collections.abc import Sequence
from typing import Self

from engine.climbing.strong.hands import Group, Hand, Sorter
from engine.climbing.view import AnyView
from engine.events import Seat

# In leads.
_LEAD = 0.9
_ALARM = 3.0
_TRICK_POINT = 0.06
_JUNK = 0.6


class Playout:
    """Changes in place, and trusts its caller. A move is a group, or None for a pass."""

    def __init__(self, view: AnyView, sorter: Sorter, first_out_ends_round: bool, roles: Sequence[str]) -> None:
        """The public table, with no hands yet."""
        rules, seats, seating = view.rules, range(view.players), view.seating
        self.sorter, self.last_out = sorter, 1 if first_out_ends_round else view.players - 1
        self.following = [seating[(seating.index(seat) + 1) % view.players] for seat in seats]
        self.rivals = [[other for other in seats if not view.allied(seat, other)] for seat in seats]
        self.roles, self.hands = roles, list[Hand]()
        self.turn, self.top = view.waiting_on[0], sorter.group(view.top) if view.top else None
        self.maker = view.trick[-1].seat if view.trick else self.turn
        self.passed, self.out, self.bombs = view.passed, view.out, view.bombs
        self.won = [rules.points(view.won(seat)) or 0 for seat in seats]
        self.pot = sum(rules.points(played.combo.cards) or 0 for played in view.trick)

    def dealt(self, hands: Sequence[Hand]) -> Self:
        """A copy with these hands."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.hands, twin.won = list(hands), self.won[:]
        return twin

    @property
    def order(self) -> tuple[Seat, ...]:
        holders = [seat for seat, hand in enumerate(self.hands) if hand.size]
        return (*self.out, *sorted(holders, key=lambda seat: self.hands[seat].size))

    def holder_after(self, seat: Seat) -> Seat:
        seat = self.following[seat]
        while seat in self.out:
            seat = self.following[seat]
        return seat

    def play(self, move: Group | None) -> None:
        seat = self.turn
        self.turn = following = self.holder_after(seat)
        if move:
            self.hands[seat] = hand = self.sorter.after(self.hands[seat], move)
            self.top, self.maker, self.passed = move, seat, ()
            self.pot += move.points
            self.bombs += move.form is None
            if not hand.size:
                self.out = (*self.out, seat)
        elif following == self.maker or following in self.passed:
            self.won[self.maker] += self.pot
            self.top, self.pot, self.passed = None, 0, ()
            self.turn = self.holder_after(self.maker) if self.maker in self.out else self.maker
        else:
            self.passed = (*self.passed, seat)

    def finish(self) -> Self:
        while len(self.out) < self.last_out:
            self.play(self.follow(self.top) if self.top else self.lead())
        return self

    def choose(self) -> Group | None:
        return self.follow(self.top) if self.top else self.lead()

    def _holds(self, group: Group) -> bool:
        """Whether no rival can answer. Looking at the made-up hands stands in for counting the last few cards."""
        return not any(self.sorter.replies(self.hands[rival], group) for rival in self.rivals[self.turn])

    def _runs_out(self, hand: Hand) -> bool:
        return len(hand.groups) <= 3 and sum([not self._holds(group) for group in hand.groups]) <= 1

    def lead(self) -> Group:
        seat, hands = self.turn, self.hands
        groups, rivals = hands[seat].groups, self.rivals[seat]
        if len(groups) == 1:
            return groups[0]
        if self._runs_out(hands[seat]):
            return next(filter(self._holds, groups))
        following = self.holder_after(seat)
        if hands[following].size == 1 and following not in rivals:
            return next((group for group in groups if group.size == 1), groups[0])
        fatal = [hands[rival].size for rival in rivals]
        for group in groups:
            if (group.size > 2 or group.size not in fatal) and group.form is not None:
                return group
        return max(groups, key=lambda group: (group.form is not None, group.height))

    def follow(self, top: Group) -> Group | None:
        seat, hands, sorter = self.turn, self.hands, self.sorter
        hand, rivals = hands[seat], self.rivals[seat]
        if not (replies := sorter.replies(hand, top)):
            return None
        if len(hand.groups) <= 4:
            for reply in replies:
                rest = sorter.after(hand, reply)
                if not rest.size or (self._holds(reply) and self._runs_out(rest)):
                    return reply
        reply = replies[0]
        loss = sorter.after(hand, reply).cost - hand.cost
        lets_out = top.size == hands[following := self.holder_after(seat)].size and following in rivals
        if lets_out and top.size <= 2 and following != self.maker and (top.cost > 0 or self.maker in rivals):
            return max(replies, key=lambda group: (group.form is not None, group.strength))
        if self.maker not in rivals:
            return reply if top.cost > _JUNK and loss < -_JUNK / 2 and hands[self.maker].size > 2 else None
        lead = _ALARM if 0 < hands[self.maker].size <= 3 else _LEAD + _TRICK_POINT * self.pot
        return reply if loss < lead * min(1, 0.6 - reply.cost / 2) else None
