"""Small positions for tests, with cards written as text."""

from dataclasses import replace

from engine.gostop import GAME
from engine.gostop.board import Board, Phase, Player
from engine.gostop.cards import in_id_order, sort_hand
from engine.gostop.deal import Deal
from engine.gostop.rules import rules_for
from engine.gostop.sitting import Sitting
from engine.gostop.view import Member
from engine.options import Setup

SINGLES = [f"{month:02}J{copy}" for month in range(1, 12) for copy in (1, 2)]


def junk(count, skip=0):
    return " ".join(SINGLES[skip : skip + count])


def position(hand, field, stock, *, piles=("", ""), others=None, preset="classic", me=None, board=None, **options):
    """Seat 0 is to play its third turn. There is a player for each pile; `me` and `board` override fields."""
    setup = Setup(preset, len(piles), tuple(sorted(options.items())))
    hands = [sort_hand(cards.split()) for cards in (hand, *(others or ["10J1 10J2"] * (len(piles) - 1)))]
    players = [Player(seat, len(hands[seat]), in_id_order(pile.split()), turns=2) for seat, pile in enumerate(piles)]
    players[0] = replace(players[0], **(me or {}))
    rules = rules_for(setup, len(piles))
    face_up = Board(rules, tuple(players), in_id_order(field.split()), len(stock.split()), Phase.PLAY, 0)
    deal = Deal(replace(face_up, **(board or {})), tuple(hands), tuple(stock.split()))
    return Sitting(setup, "seed", deal, (Member(),) * len(piles))


def with_player(sitting, seat, **changes):
    board = sitting.deal.board
    return replace(sitting, deal=replace(sitting.deal, board=board.with_player(replace(board.player(seat), **changes))))


def make(sitting, *notations, seat=None):
    """Make moves, each by the first seat that is waited on unless one is given."""
    for notation in notations:
        sitting, _ = sitting.apply(sitting.waiting_on()[0] if seat is None else seat, GAME.read_move(notation))
    return sitting


def start(players, seed="a", preset="classic", seats=None, **options):
    return GAME.start(Setup(preset, seats or players, tuple(sorted(options.items()))), players, seed)[0]


def finish_deal(sitting):
    while not sitting.view(None).between_deals:
        seat = sitting.waiting_on()[0]
        sitting, _ = sitting.apply(seat, sitting.default(seat))
    return sitting


def next_deal(sitting):
    return make(sitting, *["next"] * len(sitting.waiting_on()))
