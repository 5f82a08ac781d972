from random import Random

import numpy as np
import pytest

from engine.gostop import GAME
from engine.gostop.board import Phase
from engine.gostop.strong.bits import mask_of
from engine.gostop.strong.matgo.deals import Deals
from engine.gostop.strong.matgo.guessing import Guess
from engine.gostop.strong.matgo.networks import MatgoNetworks, trained
from engine.options import Setup
from tests.engine.gostop.test_strong import playout_of
from training.gostop import matgo as training


def deals_of(playout):
    return Deals.of(playout, np.array(playout.hands)[:, None], np.array([playout.stock[::-1]], dtype=np.int64))


def facts(deals):
    names = "stock", "field", "hands", "piles", "bonus_laid", "ppeoks", "doublings"
    return deals.left, deals.turns, [getattr(deals, name).tolist() for name in names]


@pytest.mark.parametrize("seed", range(4))
def test_deals_side_by_side_follow_the_playout_under_any_options(seed):
    rng = Random(seed)
    for _ in range(50):
        changes = {option.name: rng.choice(option.choices) for option in GAME.options}
        changes |= {"chongtong": 0, "field_four": "redeal"}
        setup = Setup("classic", 2, tuple(sorted(changes.items())))
        playout = playout_of(GAME.start(setup, 2, str(rng.random()))[0].deal)
        playout.gos = rng.choices((0, 1), k=rng.choice((0, 0, 1, 5)))
        playout.cup_roles = rng.choice(((False, True), (False,), (True,)))
        deals = deals_of(playout)
        deals.lay_bonus_cards()
        playout.lay_bonus_cards()
        while not playout.over:
            plays, mover, before = deals.plays(), playout.mover, playout.net[playout.mover]
            play = plays.only(np.array([rng.randrange(len(plays.owners))]))
            deals = rng.choice((deals, deals_of(playout)))

            won, collected = deals.play(play)
            playout.play((play.cards.item(), play.taken.item(), play.shake.item()))

            assert (won.item(), collected.item()) == (playout.winner == mover, playout.net[mover] - before)
            if not playout.over:
                playout.lay_bonus_cards()
                assert facts(deals) == facts(deals_of(playout))


def turns(preset, deals):
    sitting, rng = GAME.start(Setup(preset, 2).changed("hands", deals), 2, "matgo")[0], Random(1)
    while not sitting.over:
        seat = sitting.waiting_on()[0]
        if sitting.deal.board.phase is Phase.PLAY:
            yield sitting.view(seat), sitting.deal
        sitting, _ = sitting.apply(seat, GAME.choose(sitting.view(seat), rng))


@pytest.mark.parametrize("preset", ["classic", "online"])
def test_a_guess_holds_every_card_once_and_favours_the_real_hand(preset):
    hits = by_chance = 0
    for view, deal in turns(preset, 12):
        guess = Guess(view, trained(), np.random.default_rng(1))
        hands, stocks = guess.draw(100)
        (rival,) = deal.board.opponents(view.seat)
        guessed, real = hands[1 - guess.now.mover], mask_of(deal.hand(rival.seat))

        assert set(guessed + stocks.sum(axis=1)) == {real | mask_of(deal.stock)}
        assert set(np.bitwise_count(guessed)) == {rival.held}
        assert set(guessed & mask_of(rival.shown)) == {mask_of(rival.shown)}
        hidden = rival.held - len(rival.shown)
        hits += np.bitwise_count(guessed & real).mean() - len(rival.shown)
        by_chance += hidden**2 / (hidden + len(deal.stock))

    assert hits > 1.05 * by_chance


def test_training_gives_networks_that_survive_saving(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "BATCH", 64)
    networks, deals = training.train(2), training.shuffled("online", 20, np.random.default_rng(1))

    networks.save(tmp_path / "weights.npz")

    loaded, plays = MatgoNetworks.load(tmp_path / "weights.npz"), deals.plays()
    assert np.ptp(networks.rate(deals, plays)) > 0.001
    assert np.allclose(loaded.rate(deals, plays), networks.rate(deals, plays), atol=0.0005)
    assert np.allclose(loaded.expect(deals), networks.expect(deals), atol=0.005)
