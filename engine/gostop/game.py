"""Go-Stop as the table machinery sees it."""

from collections.abc import Mapping
from dataclasses import asdict
from random import Random

from engine.events import Event, Seat
from engine.game import Budget, Game, Scoring
from engine.gostop import computer, strong
from engine.gostop.board import Phase
from engine.gostop.cards import deck, sort_hand, without
from engine.gostop.deal import Deal
from engine.gostop.events import Happened
from engine.gostop.league import TRAITS
from engine.gostop.legal import legal_moves
from engine.gostop.moves import COLLECT, JOIN, LEAVE, STAY, Move, read_move
from engine.gostop.review import GoStopReviewer
from engine.gostop.rules import OPTIONS, PRESETS, rules_for
from engine.gostop.separate import SeparateHands
from engine.gostop.sitting import Outcome, Sitting, begin
from engine.gostop.view import Presence, View
from engine.options import Setup, Value
from engine.refusal import Refusal
from engine.set_deals import SetDeals

_TURNS_A_DEAL = 20


class GoStop(Game[Move, View]):
    """Matgo for two, Go-Stop for three, and tables of up to six at which some sit out."""

    key = "gostop"
    state_type = Sitting
    seats = range(2, 7)
    scoring = Scoring.POINTS
    league = TRAITS
    options = OPTIONS
    presets = PRESETS
    sitting = True
    slow_changes = (("hands", 6),)
    separate_deals = SeparateHands()
    reviewer = GoStopReviewer()
    set_deals = SetDeals(Setup("classic", 2).changed("hands", 2), (712, 949, 1530, 1652))

    def option_values(self, setup: Setup, players: int) -> Mapping[str, Value]:
        return asdict(rules_for(setup, players))

    def idle_options(self, values: Mapping[str, Value]) -> list[str]:
        idle = {
            "bonus_steal": not values["bonus_cards"],
            "meong_godori": values["meong"] == "off",
            "ppeok_chain": not values["first_ppeok"],
            "own_stack_double": not values["stack_steal"],
            "nagari_cap": values["hands"] == 1,
            "sale_doubles": not values["sale_points"],
            "push": values["hands"] == 1,
        }
        return [name for name, is_idle in idle.items() if is_idle]

    def start(self, setup: Setup, players: int, seed: str) -> Outcome:
        self.check(setup)
        if not self.seats[0] <= players <= setup.seats:
            raise Refusal("gostop.refusal.player_count", most=setup.seats)
        return begin(setup, players, seed)

    def read_move(self, notation: str) -> Move:
        return read_move(notation)

    def sample(self, view: View, rng: Random) -> Sitting:
        board = view.board
        known = [view.hand if player.seat == view.seat and view.hand else player.shown for player in board.players]
        unseen = list(without(deck(board.rules.bonus_cards), board.face_up() + sum(known, ())))
        rng.shuffle(unseen)
        # Sold cards went into the stock, so they are the last to be handed out.
        unseen.sort(key=lambda card: any(card in bystander.sold for bystander in board.bystanders))
        hands = []
        for player, cards in zip(board.players, known, strict=True):
            missing = player.held - len(cards)
            hands.append(sort_hand((*cards, *unseen[:missing])))
            del unseen[:missing]
        rng.shuffle(unseen)
        deal = Deal(board, tuple(hands), tuple(unseen))
        return Sitting(view.setup, f"{rng.getrandbits(256):064x}", deal, view.members, view.number, view.settled)

    def choose(self, view: View, rng: Random) -> Move | None:
        return computer.choose(view, rng)

    def search(self, view: View, rng: Random, more: Budget) -> Move | None:
        return strong.search(view, rng, more)

    def expected_turns(self, setup: Setup, players: int) -> int | None:
        return rules_for(setup, players).hands * _TURNS_A_DEAL or None

    def turns_a_deal(self, players: int) -> int:
        return _TURNS_A_DEAL

    def is_big_moment(self, event: Event) -> bool:
        return event.kind in (Happened.GO, Happened.ENDED)

    def open_ended(self, setup: Setup) -> bool:
        return not rules_for(setup, setup.seats).hands

    def deal_will_pay(self, view: View) -> bool:
        # The doubled deal is owed once the pusher is ready for it, which is a forced move. A match that was given
        # up before the push closes ahead of that move, and pays what was set aside.
        return not view.between_deals or (view.pusher is not None and view.members[view.pusher].ready)

    def closing_move(self, view: View) -> Move | None:
        return COLLECT if view.board.phase is Phase.PUSH else None

    def leaves(self, view: View, move: Move) -> bool:
        return move == LEAVE and view.seat is not None and view.members[view.seat].presence is Presence.HERE

    def left_early(self, view: View) -> tuple[Seat, ...]:
        early = view.number < view.board.rules.hands
        return tuple(seat for seat in self.departed(view) if early and view.members[seat].deals)

    def entry(self, view: View, seat: Seat) -> Move:
        return JOIN

    def withdrawal(self, view: View) -> Move | None:
        return LEAVE if view.seat is not None and view.members[view.seat].presence is Presence.JOINING else None

    def booking(self, view: View, *, leaving: bool) -> Move | None:
        move = LEAVE if leaving else STAY
        return move if move in legal_moves(view) else None

    def departed(self, view: View) -> tuple[Seat, ...]:
        return tuple(seat for seat, member in enumerate(view.members) if member.presence is Presence.GONE)
