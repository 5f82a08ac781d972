"""What a practised player sees at a glance: marks on the hand, and warnings from the face-up cards."""

from dataclasses import dataclass

from engine.events import Seat
from engine.gostop.board import Board
from engine.gostop.cards import BRIGHTS, SETS, Card, Cards, is_bonus, month, of_month, without
from engine.gostop.scoring import set_cards
from engine.gostop.settlement import Bak, fewest_baks
from engine.gostop.view import View


@dataclass(frozen=True, slots=True)
class Marks:
    """What one card in the hand can do."""

    card: Card
    match: bool = False
    sure: bool = False  # It matches, and nobody else can hold or flip its month.
    shake: bool = False
    bomb: bool = False


@dataclass(frozen=True, slots=True)
class NearSet:
    """A player is one card short of "brights" or a set of `SETS`. Any one of `missing` would do."""

    seat: Seat
    name: str
    missing: Cards


def marks(board: Board, seat: Seat, hand: Cards, card: Card) -> Marks:
    if is_bonus(card):
        return Marks(card)
    number = month(card)
    held, lying = len(of_month(hand, number)), len(board.matches(card))
    captured = sum(len(of_month(player.pile, number)) for player in board.players)
    return Marks(
        card,
        match=lying > 0,
        sure=lying > 0 and held + lying + captured == 4,
        shake=held >= 3 and number not in board.player(seat).shaken,
        bomb=(held, lying) == (3, 1) or ((held, lying) == (2, 2) and board.rules.two_card_bomb),
    )


def hand_marks(view: View) -> tuple[Marks, ...]:
    """The marks of each card, in the hand's order."""
    return () if view.seat is None else tuple(marks(view.board, view.seat, view.hand, card) for card in view.hand)


def near_sets(board: Board) -> tuple[NearSet, ...]:
    captured = tuple(card for player in board.players for card in player.pile)
    groups = {"brights": BRIGHTS} | {name: set_cards(name, board.rules.rain_chodan) for name in SETS}
    return tuple(
        NearSet(player.seat, name, missing)
        for player in board.players
        for name, cards in groups.items()
        if sum(card in player.pile for card in cards) in ((2, 4) if name == "brights" else (2,))
        and (missing := without(cards, captured))
    )


def bak_warnings(board: Board, seat: Seat) -> tuple[Bak, ...]:
    """The baks that this player would suffer if an opponent stopped with the piles as they are."""
    own = board.readings(seat)
    found = {
        bak for other in board.opponents(seat) for bak in fewest_baks(board.rules, board.score(other.seat), own)[0]
    }
    return tuple(sorted(found))
