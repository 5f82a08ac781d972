"""Everything about a deal that lies face up. Seats are the table's, which stay the same for a whole sitting."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from engine.events import Seat
from engine.gostop.cards import Card, Cards, Role, distinct, junk_value, month, of_month
from engine.gostop.missions import Mission, MissionKind
from engine.gostop.rules import GoStopRules
from engine.gostop.scoring import Score, readings, score_pile
from engine.gostop.settlement import End, Settlement, draw_factor, settle_stop


class Phase(StrEnum):
    """What the mover is asked."""

    IN_OR_OUT = "in_or_out"
    PLAY = "play"
    TAKE = "take"  # The flipped card matches two different cards.
    CUP = "cup"
    GO_OR_STOP = "go_or_stop"
    PUSH = "push"  # The mover has stopped, and collects or pushes.
    ENDED = "ended"


class Call(StrEnum):
    """Something notable in a turn."""

    BONUS_HAND = "bonus_hand"
    BONUS_FLIP = "bonus_flip"
    SHAKE = "shake"
    BOMB = "bomb"
    TWO_CARD_BOMB = "two_card_bomb"
    FREE_FLIP = "free_flip"
    JJOK = "jjok"
    PPEOK = "ppeok"
    TTADAK = "ttadak"
    STACK = "stack"
    OWN_STACK = "own_stack"
    SWEEP = "sweep"
    LAST_TRIPLE = "last_triple"
    FIRST_PPEOK = "first_ppeok"
    PPEOK_CHAIN = "ppeok_chain"
    FIRST_TTADAK = "first_ttadak"


SALE = "sale"
SET_ASIDE = "set_aside"


@dataclass(frozen=True, slots=True)
class Stack:
    """Three field cards of a month, which the fourth takes together. A dealt stack has no owner."""

    month: int
    owner: Seat | None = None
    bonus: Cards = ()  # Buried in it; these are not in `Board.field`.


@dataclass(frozen=True, slots=True)
class Turn:
    """One player's turn so far."""

    seat: Seat
    bonus: Cards = ()  # Bonus cards laid down from the hand.
    played: Cards = ()  # One card, two or three for a bomb, none for a free flip.
    flipped_bonus: Cards = ()
    flipped: Card | None = None  # In Phase.TAKE it is on neither the field nor a pile.
    taken: Cards = ()  # All that reached the pile other than by stealing.
    stolen: tuple[tuple[Seat, Card], ...] = ()
    calls: tuple[Call, ...] = ()


@dataclass(frozen=True, slots=True)
class Player:
    """One player's side of the blanket."""

    seat: Seat
    held: int  # The size of the hand.
    pile: Cards = ()
    turns: int = 0  # Counts a turn from its play on.
    free_flips: int = 0
    shaken: tuple[int, ...] = ()  # Months.
    shown: Cards = ()  # Shaken cards that are still in the hand.
    bombs: int = 0  # Of three cards: those that double.
    ppeok_turns: tuple[int, ...] = ()
    go_score: int = 0  # The pile score at the latest Go.

    @property
    def turns_left(self) -> int:
        return self.held + self.free_flips


@dataclass(frozen=True, slots=True)
class Bystander:
    """Someone who was dealt cards but does not play: by choice, or forced out and free to sell brights."""

    seat: Seat
    chose: bool
    sold: Cards = ()


@dataclass(frozen=True, slots=True)
class Payment:
    """Points that change hands at once. `reason` is SALE, SET_ASIDE or a Call; each payer pays `points`."""

    reason: str
    seat: Seat
    payers: tuple[Seat, ...]
    points: int

    def net(self, seat: Seat) -> int:
        return self.points * (len(self.payers) if seat == self.seat else -(seat in self.payers))


@dataclass(frozen=True, slots=True)
class Board:
    """A deal as a spectator sees it."""

    rules: GoStopRules
    players: tuple[Player, ...]  # In playing order, the dealer first.
    field: Cards
    stock: int
    phase: Phase
    mover: Seat
    stacks: tuple[Stack, ...] = ()
    gukjin: Role | None = None  # The cup's fixed role.
    gos: tuple[Seat, ...] = ()  # Who said each Go.
    draws: int = 0  # Drawn deals in a row before this one.
    last: Turn | None = None  # The turn under way, or else the one before.
    bystanders: tuple[Bystander, ...] = ()
    must_play: tuple[Seat, ...] = ()  # They chose to sit out the deal before.
    payments: tuple[Payment, ...] = ()
    settlement: Settlement | None = None
    mission: Mission | None = None
    race_winner: Seat | None = None
    pushes: int = 0  # Since a settlement was last collected.
    set_aside: Payment | None = None  # By the latest of them.

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players)

    @property
    def dealer(self) -> Seat:
        return self.players[0].seat

    @property
    def draw_factor(self) -> int:
        return draw_factor(self.rules, self.draws)

    @property
    def push_factor(self) -> int:
        return 1 << self.pushes

    @property
    def unpaid(self) -> Payment | None:
        """The win that is neither collected nor void, and so is paid if the sitting ends now."""
        won = self.if_stopped(self.mover) if self.phase is Phase.PUSH else self.settlement
        if any(payment.reason == SET_ASIDE for payment in self.payments):
            return None
        if won is None or won.winner is None:
            return self.set_aside
        if self.phase is Phase.PUSH or won.end is End.PUSHED:
            return Payment(SET_ASIDE, won.winner, tuple(share.seat for share in won.shares), won.collected)
        return None

    @property
    def next_pushes(self) -> int:
        """The pushes that will multiply the deal after this one, which has ended."""
        return self.pushes + bool(self.settlement and self.settlement.end is End.PUSHED) if self.unpaid else 0

    @property
    def choices(self) -> Cards:
        """The field cards between which the flipped card must choose, in Phase.TAKE."""
        flipped = self.last.flipped if self.last and self.phase is Phase.TAKE else None
        return self.takes(flipped) if flipped else ()

    def player(self, seat: Seat) -> Player:
        return next(player for player in self.players if player.seat == seat)

    def opponents(self, seat: Seat) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.seat != seat)

    def with_player(self, changed: Player) -> Self:
        return replace(self, players=tuple(changed if old.seat == changed.seat else old for old in self.players))

    def stack(self, number: int) -> Stack | None:
        return next((stack for stack in self.stacks if stack.month == number), None)

    def matches(self, card: Card) -> Cards:
        return of_month(self.field, month(card))

    def takes(self, card: Card) -> Cards:
        """The two different field cards between which this card would choose, or none if there is no choice."""
        matches = self.matches(card)
        return matches if len(matches) == 2 and len(distinct(matches)) == 2 else ()

    def score(self, seat: Seat) -> Score:
        """The live pile score."""
        return score_pile(self.player(seat).pile, self.gukjin, self.rules.rain_chodan)

    def readings(self, seat: Seat) -> tuple[Score, ...]:
        return readings(self.player(seat).pile, self.gukjin, self.rules.rain_chodan)

    def needs(self, seat: Seat) -> int:
        """The pile score at which this player next goes out."""
        return max(self.rules.target, self.player(seat).go_score + 1)

    def mission_progress(self, seat: Seat) -> int:
        """A race that was won stays won."""
        if self.mission is None:
            return 0
        if seat == self.race_winner:
            return self.mission.goal
        return self.mission.progress(self.player(seat).pile, self.gukjin)

    def mission_is_lost(self, seat: Seat) -> bool:
        """Whether the others have put it out of this player's reach. Only junk can be stolen back."""
        mission = self.mission
        if mission is None or mission.kind is MissionKind.RACE:
            return self.race_winner not in (None, seat)
        gone = [card for other in self.opponents(seat) for card in other.pile if not junk_value(card, self.gukjin)]
        return mission.factor(sum(card not in gone for card in mission.cards)) == 1

    def mission_factor(self, seat: Seat) -> int:
        if self.mission is None or self.race_winner not in (None, seat):
            return 1
        return self.mission.factor(self.mission_progress(seat))

    def if_stopped(self, seat: Seat) -> Settlement:
        """The settlement if this player, who has reached the target, stopped now."""
        player = self.player(seat)
        piles = {other: self.readings(other) for other in self.seats}
        return settle_stop(
            self.rules,
            seat,
            piles,
            gos=self.gos,
            shakes=len(player.shaken),
            bombs=player.bombs,
            draws=self.draws,
            mission_factor=self.mission_factor(seat),
            pushes=self.pushes,
        )

    def net(self, seat: Seat) -> int:
        """What this seat has won or lost in the deal so far."""
        return sum(payment.net(seat) for payment in self.payments) + (
            self.settlement.net(seat) if self.settlement else 0
        )

    def face_up(self) -> Cards:
        """Every card that is neither in a hand nor in the stock."""
        flipped = (self.last.flipped,) if self.phase is Phase.TAKE and self.last and self.last.flipped else ()
        buried = tuple(card for stack in self.stacks for card in stack.bonus)
        return self.field + flipped + buried + tuple(card for player in self.players for card in player.pile)
