from random import Random

import pytest

from engine.gostop import GAME
from engine.gostop.board import Phase
from engine.gostop.cards import is_bonus
from engine.gostop.deal import advance
from engine.gostop.legal import turn_moves
from engine.gostop.moves import GO, STOP
from engine.gostop.strong.bits import BIT, bits_of, mask_of
from engine.gostop.strong.playout import Playout, play_of
from engine.gostop.strong.styles import RANK
from engine.gostop.strong.worlds import Worlds
from engine.gostop.timeout import best_cup, rank
from engine.options import Setup
from engine.search.budget import steps
from tests.engine.gostop.positions import make, position


def random_deal(rng):
    players = rng.choice((2, 2, 3, 4))
    changes = {option.name: rng.choice(option.choices) for option in GAME.options}
    changes |= {"chongtong": 0, "four_active": True, "field_four": "redeal"}
    return GAME.start(Setup("classic", players, tuple(sorted(changes.items()))), players, str(rng.random()))[0].deal


def playout_of(deal):
    return Playout(deal.board, RANK).dealt(list(map(mask_of, deal.hands)), [BIT[card] for card in reversed(deal.stock)])


def facts(playout):
    lying = playout.hands, playout.stock, playout.field, playout.piles, playout.stacks, playout.doublings
    return *lying, playout.net, playout.over, playout.winner, playout.mover if not playout.over else None


def step(deal, move):
    return advance(deal, deal.board.mover, move)[0]


@pytest.mark.parametrize("seed", range(4))
def test_the_playout_follows_the_rules_under_any_options(seed):
    rng = Random(seed)
    for _ in range(40):
        deal = random_deal(rng)
        playout = playout_of(deal)
        while not playout.over:
            while bonus := [move for move in turn_moves(deal.board, deal.hand(deal.board.mover)) if lays_bonus(move)]:
                deal = step(deal, bonus[0])
            move = rng.choice(turn_moves(deal.board, deal.hand(deal.board.mover)))
            playout.lay_bonus_cards()
            playout.play(play_of(move))
            deal, stopped = step(deal, move), None
            if deal.board.phase is Phase.TAKE:
                deal = step(deal, max(turn_moves(deal.board, ()), key=lambda move: rank(move.take)))
            if deal.board.phase is Phase.CUP:
                deal = step(deal, best_cup(deal.board, turn_moves(deal.board, ())))
            if deal.board.phase is Phase.GO_OR_STOP:
                stopped = step(deal, STOP)

            assert facts(playout) == facts(playout_of(stopped or deal))
            if stopped and rng.random() < 0.8:
                deal = step(deal, GO)
                playout = playout_of(deal)


def lays_bonus(move):
    return bool(move.cards) and is_bonus(move.cards[0])


@pytest.mark.parametrize(("preset", "players"), [("classic", 2), ("online", 2), ("online", 3), ("online", 6)])
def test_its_moves_are_legal_and_its_worlds_hold_every_card_once(preset, players):
    rng = Random(players)
    sitting, _ = GAME.start(Setup(preset, players).changed("hands", 4), players, "strong")
    while not sitting.over:
        seat = sitting.waiting_on()[0]
        view, deal = sitting.view(seat), sitting.deal
        if deal.board.phase is Phase.PLAY:
            hands, stock = Worlds(view, rng).draw()
            assert sorted(sum(map(bits_of, hands), stock)) == sorted(BIT[card] for card in sum(deal.hands, deal.stock))
            for player, hand in zip(deal.board.players, hands, strict=True):
                known = mask_of(view.hand if player.seat == seat else player.shown)
                assert (hand.bit_count(), hand & known) == (player.held, known)
        sitting, _ = sitting.apply(seat, GAME.search(view, rng, steps(rng.choice((0, 20)))))


def test_a_rival_who_left_a_bright_lying_is_seldom_dealt_its_month():
    sitting = position("05J1 06J1 07J1", "08B", "09J1 02J1 03J1 04J1", others=["10J1 11J1 12A"])
    sitting = make(sitting, "play 05J1", "play 10J1")
    worlds = Worlds(sitting.view(0), Random(1))

    held = [worlds.draw()[0][1] for _ in range(1500)]

    def dealt(cards):
        return sum((hand & mask_of(cards.split())).bit_count() for hand in held)

    assert 0 < dealt("08A 08J1 08J2") < dealt("01R 01J1 01J2") / 3


def test_it_takes_the_capture_that_goes_out():
    piles = "01R 02R 02A 04A 01B 03B 11B", "05J1"
    sitting = position("08J1 10A", "08A 10J2", "06J1 07J1 09J1 09J2", piles=piles, others=["12A 12R"])

    assert str(GAME.search(sitting.view(0), Random(1), steps(200))) == "play 08J1"


@pytest.mark.parametrize(("rival", "call"), [("05J1", GO), ("06R 09R 04R 05R 07R 06A 07A 05A 10A 12A", STOP)])
def test_it_says_go_only_when_the_rival_is_far_from_going_out(rival, call):
    piles, others = (
        ("01B 03B 11B 02A 04A 08A 08B 08J1 08J2 01J2 02J2 03J2 04J2 10J2 11D", rival),
        ["10J1 12R 11J1 11J2"],
    )
    sitting = position(
        "01J1 02J1 03J1 04J1",
        "01R 02R 03R 10R",
        "06J1 07J1 09J1 09J2 06J2 07J2 05J2 12D",
        piles=piles,
        others=others,
        board={"phase": Phase.GO_OR_STOP},
    )

    assert GAME.search(sitting.view(0), Random(1), steps(600)) == call
