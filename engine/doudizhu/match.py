"""A match of Dou Dizhu: an auction for the three spare cards, and a stake that bombs double."""

from dataclasses import asdict
from typing import Self

from engine.climbing.cards import JOKERS, Cards
from engine.climbing.combos import Combo
from engine.climbing.match import Log
from engine.climbing.moves import Move, Pass
from engine.climbing.passloop import UNBEATABLE, PassLoop
from engine.climbing.view import Sheet
from engine.doudizhu.events import DoudizhuEvent
from engine.doudizhu.moves import Bid
from engine.doudizhu.patterns import DoudizhuKind
from engine.doudizhu.view import DoudizhuPhase, DoudizhuSheet, DoudizhuView
from engine.events import Event, Seat
from engine.refusal import IllegalMove
from engine.results import Side, placed
from engine.tuples import put

PLAYERS, DEALT, HIGHEST_BID = 3, 51, 3


def payments(stake: int, landlord: Seat | None, first_out: Seat | None) -> tuple[int, ...]:
    """Each seat's points for a round. The stake passes between the landlord and each peasant."""
    won = stake if first_out == landlord else -stake
    return tuple(2 * won if seat == landlord else -won for seat in range(PLAYERS))


class Doudizhu(PassLoop[DoudizhuView]):
    """The dealer bids first."""

    view_type = DoudizhuView
    first_out_ends_round = True

    def _shared_out(self, cards: Cards) -> Self:
        return self.holding(super()._shared_out(cards[:DEALT]).hands, cards[DEALT:])

    def begin(self, log: Log) -> Self:
        return self.showing(phase=DoudizhuPhase.AUCTION, waiting_on=(self.table.dealer,))

    def _choices(self, seat: Seat) -> tuple[Move, ...]:
        if self.table.phase != DoudizhuPhase.AUCTION:
            return super()._choices(seat)
        return Pass(), *map(Bid, range(self.table.bid + 1, HIGHEST_BID + 1))

    def _why_not(self, seat: Seat, move: Move) -> IllegalMove:
        if self.table.phase == DoudizhuPhase.AUCTION and isinstance(move, Bid):
            return IllegalMove("doudizhu.refusal.bid_too_low", bid=self.table.bid)
        return super()._why_not(seat, move)

    def _choose(self, seat: Seat, move: Move, log: Log) -> Self:
        if self.table.phase != DoudizhuPhase.AUCTION:
            return super()._choose(seat, move, log)
        stake = move.stake if isinstance(move, Bid) else 0
        log.append(Event(DoudizhuEvent.BID, seat, number=stake) if stake else Event(DoudizhuEvent.NO_BID, seat))
        bids = (*self.table.bids, (seat, stake))
        after = self.showing(bids=bids, waiting_on=((seat + 1) % PLAYERS,))
        match bids:
            case [*_, (landlord, 3)] | [*_, (landlord, 1 | 2), (_, 0), (_, 0)]:
                return after._crown(landlord, log)
            case [(_, 0), (_, 0), (_, 0)]:
                log.append(Event(DoudizhuEvent.REDEAL))
                return after._deal_again(self.table.round, log)
        return after

    def _crown(self, landlord: Seat, log: Log) -> Self:
        table, kitty = self.table, self.table.rules.arrange(self.stock)
        log.append(Event(DoudizhuEvent.LANDLORD, landlord, cards=kitty, number=table.bid))
        after = self.holding(put(self.hands, landlord, self.hands[landlord] + kitty))
        after = after.showing(landlord=landlord, kitty=kitty, shown=put(table.shown, landlord, kitty))
        return after._lead(landlord, log)

    def _after_play(self, seat: Seat, log: Log) -> Self:
        if self.table.trick[-1].combo.kind in self.table.rules.bombs:
            log.append(Event(DoudizhuEvent.DOUBLED, seat, number=self.table.stake))
        return super()._after_play(seat, log)

    def _fewest_to_beat(self, top: Combo) -> int:
        rocket_is_out = set(JOKERS).isdisjoint(self.table.played_cards)
        in_kind = UNBEATABLE if top.faces == JOKERS[1:] else top.size
        return UNBEATABLE if top.kind == DoudizhuKind.ROCKET else min(in_kind, 2 if rocket_is_out else 4)

    def score(self, order: tuple[Seat, ...]) -> tuple[int, ...]:
        return payments(self.table.stake, self.table.landlord, order[0])

    def _completed(self, sheet: Sheet) -> DoudizhuSheet:
        return DoudizhuSheet(**asdict(sheet), landlord=self.table.landlord, bid=self.table.bid, bombs=self.table.bombs)

    def _ends_match(self) -> bool:
        return self.table.round >= self.table.rules.rounds

    def result(self) -> tuple[Side, ...]:
        """A match of one deal is one against two."""
        table = self.table
        if table.rules.rounds > 1 or not table.history or table.landlord is None:
            return super().result()
        peasants = tuple(seat for seat in range(PLAYERS) if seat != table.landlord)
        return placed((side, table.totals[side[0]]) for side in ((table.landlord,), peasants))
