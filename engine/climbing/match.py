"""A whole match: deals, moves and score sheets. How a trick goes is left to a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Generic, Self

from engine.climbing import plays, sampling
from engine.climbing.cards import Cards, without
from engine.climbing.combos import Combo
from engine.climbing.events import Happened
from engine.climbing.moves import Deal, Move, Pass, Play
from engine.climbing.refusals import Reason
from engine.climbing.rules import ClimbingRules
from engine.climbing.view import ClimbingView, Phase, Sheet, Transfer, V
from engine.events import Event, Seat
from engine.game import Timer
from engine.refusal import IllegalMove
from engine.results import Side, places
from engine.shuffle import shuffle
from engine.tricks import Played, Trick
from engine.tuples import put

SCORE_SHEET_SECONDS = 8

Log = list[Event]


@dataclass(frozen=True)
class ClimbingMatch(ABC, Generic[V]):
    """`table` is the spectator's view. A seat's view is built up from it, so no other field can leak."""

    view_type: ClassVar[type[Any]] = ClimbingView

    table: V
    seed: str
    hands: tuple[Cards, ...]
    stock: Cards = ()  # Face down, top first.
    secrets: tuple[Transfer, ...] = ()

    # What each game says for itself.

    def begin(self, log: Log) -> Self:
        """Go on from the deal to the first decision."""
        return self._lead(self.table.dealer, log)

    @abstractmethod
    def score(self, order: tuple[Seat, ...]) -> tuple[int, ...]:
        """Each seat's points for a round that ends like this."""

    def _completed(self, sheet: Sheet) -> Sheet:
        """The score sheet with whatever else the game keeps of a round."""
        return sheet

    def next_dealer(self) -> Seat:
        return (self.table.dealer + 1) % self.table.players

    @abstractmethod
    def _ends_match(self) -> bool:
        """Whether the round just scored was the last."""

    def _merit(self, side: tuple[Seat, ...]) -> tuple[int, ...]:
        """What places the sides: the higher the better."""
        return (self.table.totals[side[0]],)

    @classmethod
    def _seated(cls, rules: ClimbingRules, draw: tuple[Seat, ...]) -> V:
        """The table before the first deal, given the seats in a random order."""
        table: V = cls.view_type.empty(rules, len(draw), dealer=draw[0])
        return table

    def _shared_out(self, cards: Cards) -> Self:
        """Deal all, one card at a time, starting with the dealer."""
        players, dealer = self.table.players, self.table.dealer
        return self.holding([cards[(seat - dealer) % players :: players] for seat in range(players)])

    @abstractmethod
    def _choices(self, seat: Seat) -> tuple[Move, ...]:
        """The legal moves, other than plays, of a seat that is waited on. The safest comes first."""

    @abstractmethod
    def _choose(self, seat: Seat, move: Move, log: Log) -> Self:
        """Make one of those moves."""

    def _why_not(self, seat: Seat, move: Move) -> IllegalMove:
        """The refusal of a move that is not one of them."""
        return IllegalMove(Reason.MUST_LEAD if move == Pass() and self.table.phase == Phase.PLAY else Reason.NOT_NOW)

    @abstractmethod
    def _after_play(self, seat: Seat, log: Log) -> Self: ...

    # The contract of a state.

    @classmethod
    def first(cls, rules: ClimbingRules, players: int, seed: str) -> tuple[Self, tuple[Event, ...]]:
        draw = shuffle(seed, "seats", 0, map(str, range(players)))
        log = [draw]
        return cls.dealt(cls._seated(rules, tuple(map(int, draw.cards))), seed, log), tuple(log)

    @classmethod
    def sampled(cls, view: V, rng: Random) -> Self:
        hands, stock = sampling.redeal(view, rng)
        secrets = tuple(transfer for transfer in view.transfers if not transfer.public)
        return cls(view.public(), f"{rng.getrandbits(128):032x}", hands, stock, secrets)

    @property
    def over(self) -> bool:
        return self.table.match_over

    def view(self, seat: Seat | None) -> V:
        table = self.table
        if seat is None:
            return table
        waited = seat in table.waiting_on
        return replace(
            table,
            seat=seat,
            hand=self.hands[seat],
            choices=self._choices(seat) if waited else (),
            transfers=table.transfers + tuple([moved for moved in self.secrets if seat in (moved.giver, moved.taker)]),
        )

    def waiting_on(self) -> tuple[Seat, ...]:
        return self.table.waiting_on

    def decision(self, seat: Seat) -> str:
        # Nothing changes a seat's choice while it is waited on, so the others' moves need not be counted.
        table = self.table
        role = "t" if seat in table.waiting_on else "w"
        return f"{table.deal}.{table.moves_made[seat]}.{table.phase[0]}{len(table.tricks)}{role}"

    def legal_moves(self, seat: Seat) -> list[Move]:
        if seat not in self.table.waiting_on:
            return []
        view = self.view(seat)
        return [*view.choices, *[combo.move for combo in plays.legal_plays(view)]]

    def default(self, seat: Seat) -> Move:
        view = self.view(seat)
        return view.choices[0] if view.choices else plays.offered_plays(view)[0].move

    def forced(self, seat: Seat) -> Move | None:
        return None

    def timer(self) -> Timer[Move] | None:
        return Timer(Deal(), SCORE_SHEET_SECONDS) if self.table.phase == Phase.OVER and not self.over else None

    def result(self) -> tuple[Side, ...]:
        if not self.table.history:
            return ()
        sides, totals = self.table.sides, self.table.totals
        found = places([self._merit(side) for side in sides])
        return tuple(Side(side, totals[side[0]], place) for side, place in zip(sides, found, strict=True))

    def apply(self, seat: Seat | None, move: Move) -> tuple[Self, tuple[Event, ...]]:
        log: Log = []
        after = self._next_round(move, log) if seat is None else self._seat_move(seat, move, log)
        return after, tuple(log)

    # The steps that games are made of.

    def showing(self, **changes: Any) -> Self:
        return type(self)(replace(self.table, **changes), self.seed, self.hands, self.stock, self.secrets)

    def holding(self, hands: Sequence[Sequence[str]], stock: Cards = ()) -> Self:
        """The same table with these hands and this stock."""
        table = replace(self.table, counts=tuple(map(len, hands)), stock=len(stock))
        return replace(self, table=table, hands=tuple(map(self.table.rules.arrange, hands)), stock=stock)

    def end_round(self, log: Log) -> Self:
        """Score the round as it lies."""
        table = self.table
        holders = [seat for seat in table.seating if table.counts[seat] and seat not in table.out]
        order = (*table.out, *sorted(holders, key=table.counts.__getitem__))
        return self.record(order, self.score(order), log)

    def record(self, order: tuple[Seat, ...], points: tuple[int, ...], log: Log) -> Self:
        """Write a round's sheet, and end the match if it is the last."""
        table = self.table
        totals = tuple(total + gain for total, gain in zip(table.totals, points, strict=True))
        sheet = self._completed(Sheet(table.round, order, points, totals, table.counts))
        log.append(Event(Happened.SCORED, order[0], number=table.round, detail=" ".join(map(str, points))))
        after = self.showing(phase=Phase.OVER, waiting_on=(), totals=totals, history=(*table.history, sheet))
        return after.with_winners()

    def with_winners(self) -> Self:
        """The match as it stands after a round, with its winners if that was the last."""
        if not self._ends_match():
            return self
        return self.showing(winners=tuple(seat for side in self.result() if side.place == 1 for seat in side.seats))

    @classmethod
    def dealt(cls, table: V, seed: str, log: Log) -> Self:
        shuffled = shuffle(seed, "deal", table.deal, table.rules.pack)
        match = cls(table, seed, ())._shared_out(shuffled.cards)
        log += [shuffled, Event(Happened.ROUND, number=table.round)]
        log += [Event(Happened.DEALT, at, cards=hand, audience=(at,)) for at, hand in enumerate(match.hands) if hand]
        return match.begin(log)

    def _deal_again(self, number: int, log: Log) -> Self:
        table = self.table
        cleared = table.empty(
            table.rules,
            table.players,
            round=number,
            deal=table.deal + 1,
            totals=table.totals,
            history=table.history,
            dealer=self.next_dealer(),
            standing=table.history[-1].order if table.history else (),
        )
        return self.dealt(cleared, self.seed, log)

    def _next_round(self, move: Move, log: Log) -> Self:
        if move != Deal() or self.timer() is None:
            raise IllegalMove(Reason.NOT_DUE)
        return self._deal_again(self.table.round + 1, log)

    def _seat_move(self, seat: Seat, move: Move, log: Log) -> Self:
        table = self.table
        if seat not in table.waiting_on:
            raise plays.why_not_asked(table, seat)
        moves_made = put(table.moves_made, seat, table.moves_made[seat] + 1)
        if isinstance(move, Play):
            combo = plays.checked_play(self.view(seat), move)
            return self._lay(seat, combo, move.at, moves_made, log)._after_play(seat, log)
        if move not in self._choices(seat):
            raise self._why_not(seat, move)
        return self.showing(moves_made=moves_made)._choose(seat, move, log)

    def _lay(self, seat: Seat, combo: Combo, at: int | None, moves_made: tuple[int, ...], log: Log) -> Self:
        table, hand, cards = self.table, self.hands[seat], combo.cards
        hand = without(hand, cards) if at is None else hand[:at] + hand[at + combo.size :]
        faces = table.rules.laid_out(combo)
        log.append(Event(Happened.PLAYED, seat, cards=faces, number=combo.rank, detail=combo.kind))
        if not hand:
            log.append(Event(Happened.OUT, seat, number=len(table.out) + 1))
        return self._with_hand(
            seat,
            hand,
            moves_made=moves_made,
            trick=(*table.trick, Played(seat, combo)),
            shown=put(table.shown, seat, without(table.shown[seat], cards)),
            out=table.out if hand else (*table.out, seat),
        )

    def _with_hand(self, seat: Seat, hand: Cards, **changes: Any) -> Self:
        table = replace(self.table, counts=put(self.table.counts, seat, len(hand)), **changes)
        return type(self)(table, self.seed, put(self.hands, seat, hand), self.stock, self.secrets)

    def _lead(self, seat: Seat, log: Log, *, because_of: Cards = ()) -> Self:
        """Start the first trick."""
        log.append(Event(Happened.LEADS, seat, cards=because_of))
        shown = put(self.table.shown, seat, self.table.shown[seat] + because_of)
        return self.showing(phase=Phase.PLAY, waiting_on=(seat,), duties=(), shown=shown)

    def _gather(self, winner: Seat, leader: Seat, log: Log) -> Self:
        table = self.table
        points = table.rules.points(card for played in table.trick for card in played.combo.cards)
        log.append(Event(Happened.WON_TRICK, winner, leader, number=points))
        tricks = (*table.tricks, Trick(table.trick, winner))
        return self.showing(trick=(), passed=(), tricks=tricks, waiting_on=(leader,))
