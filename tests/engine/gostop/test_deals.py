"""Holds the fast copy of the rules to the real ones."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.gostop import GAME
from engine.gostop.board import Phase
from engine.gostop.cards import is_bonus
from engine.gostop.deal import advance
from engine.gostop.legal import turn_moves
from engine.gostop.moves import STOP
from engine.gostop.strong.bits import BIT, mask_of
from engine.gostop.strong.deals import Deals, Plays
from engine.gostop.strong.questions import worth_trying
from engine.gostop.timeout import best_cup, rank
from engine.options import Setup
from tests.engine.gostop.positions import junk, position

SIDE_BY_SIDE = 6


def random_position(rng):
    """The start of some turn, under any options but chongtong, which nobody shows in a playout."""
    while True:
        players = rng.choice((2, 2, 3, 3, 4, 5))
        changes = {option.name: rng.choice(option.choices) for option in GAME.options} | {"chongtong": 0}
        sitting = GAME.start(Setup("classic", players, tuple(sorted(changes.items()))), players, str(rng.random()))[0]
        steps = rng.choice((0, 0, 8, 14, 18))
        while (board := sitting.deal.board).phase is not Phase.ENDED and (steps > 0 or board.phase is not Phase.PLAY):
            moves = [move for move in turn_moves(board, sitting.deal.hand(board.mover)) if move != STOP]
            sitting, steps = sitting.apply(board.mover, rng.choice(moves))[0], steps - 1
        if board.phase is Phase.PLAY:
            return replace(sitting, deal=replace(sitting.deal, board=with_rare_history(board, rng)))


def with_rare_history(board, rng):
    """Random play seldom gets to several Gos, drawn deals or a second ppeok."""
    gos = rng.choices(board.seats, k=rng.choice((0, 0, 0, 2, 6)))
    if (mover := board.player(board.mover)).turns and rng.random() < 0.5:
        ppeoks = (1, 2)[: rng.choice((1, 2))]
        board = board.with_player(replace(mover, turns=len(ppeoks), ppeok_turns=ppeoks))
    return replace(board, gos=(*board.gos, *gos), draws=rng.choice((0, 0, 1, 3)), pushes=rng.choice((0, 0, 1, 2)))


def copy_of(board, real):
    hands = np.array([list(map(mask_of, deal.hands)) for deal in real]).T
    return Deals.of(board, hands, np.array([[BIT[card] for card in deal.stock] for deal in real], dtype=np.int64))


def facts(deals, row=0):
    names = "stock", "field", "hands", "piles", "bonus_laid", "ppeoks", "shaken", "doublings", "gos", "needs", "raced"
    return deals.left, deals.turns, [getattr(deals, name)[..., row].tolist() for name in names]


def listed(plays):
    return sorted(zip(plays.cards.tolist(), plays.taken.tolist(), plays.shake.tolist(), strict=True))


def step(deal, move):
    return advance(deal, deal.board.mover, move)[0]


def moves_in(deal):
    return turn_moves(deal.board, deal.hand(deal.board.mover))


def with_bonus_cards_laid(deal):
    while deal.board.phase is Phase.PLAY and (
        bonus := [one for one in moves_in(deal) if any(map(is_bonus, one.cards))]
    ):
        deal = step(deal, bonus[0])
    return deal


def whole_turn(deal, move):
    deal = step(deal, move)
    if deal.board.phase is Phase.TAKE:
        deal = step(deal, max(moves_in(deal), key=lambda move: rank(move.take)))
    if deal.board.phase is Phase.CUP:
        deal = step(deal, best_cup(deal.board, moves_in(deal)))
    return with_bonus_cards_laid(step(deal, STOP) if deal.board.phase is Phase.GO_OR_STOP else deal)


def check(rng):
    sitting = random_position(rng)
    real = [GAME.sample(sitting.view(None), rng).deal for _ in range(SIDE_BY_SIDE)]
    deals, real = copy_of(sitting.deal.board, real), list(map(with_bonus_cards_laid, real))
    deals.lay_bonus_cards()
    while real:
        always_bomb, made = rng.random() < 0.5, []
        offered = deals.plays(always_bomb=always_bomb)
        for row, deal in enumerate(real):
            moves = moves_in(deal)
            assert facts(deals, row) == facts(copy_of(deal.board, [deal]))
            assert listed(offered.only(offered.owners == row)) == listed(
                Plays.of(deal.board, worth_trying(moves, always_bomb=always_bomb))
            )
            made.append(rng.choice(moves))
        plays = [Plays.of(deal.board, [move]) for deal, move in zip(real, made, strict=True)]

        won, paid = deals.play(Plays(*map(np.concatenate, zip(*plays, strict=True))))

        after = list(map(whole_turn, real, made))
        for row, (old, new) in enumerate((one.board, other.board) for one, other in zip(real, after, strict=True)):
            place = old.seats.index(old.mover)
            rivals = old.seats[place + 1 :] + old.seats[:place]
            assert paid[:, row].tolist() == [old.net(seat) - new.net(seat) for seat in rivals]
            assert won[row] == (new.settlement is not None and new.settlement.winner == old.mover)
            assert (won[row] or not deals.left[0]) == (new.phase is Phase.ENDED)
        deals, real = deals.copies(np.flatnonzero(~won)), [one for one in after if one.board.phase is Phase.PLAY]


@pytest.mark.parametrize("seed", range(4))
def test_deals_side_by_side_follow_the_rules_under_any_options(seed):
    rng = Random(seed)
    for _ in range(40):
        check(rng)


@pytest.mark.parametrize(("gukjin", "paid"), [("first_out", 6), ("free", 10)])
def test_only_a_free_cup_may_be_paid_in_a_role_that_does_not_go_out(gukjin, paid):
    """Random play does not get here. The pile scores 6 with the cup as junk, and 5 doubled with it as an animal."""
    piles = f"02A 05A 06A 07A 10A 12A 09A {junk(11)}", "08A"
    options = {"gukjin": gukjin, "meong": "meongtta", "target": 3}
    deal = position("12R 12B", "08B", "11B 09R", piles=piles, me={"go_score": 5}, **options).deal
    move = GAME.read_move("play 12R")

    assert copy_of(deal.board, [deal]).play(Plays.of(deal.board, [move]))[1].item() == paid
    assert whole_turn(deal, move).board.net(0) == paid
