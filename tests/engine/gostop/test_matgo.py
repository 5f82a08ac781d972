from random import Random

import numpy as np
import pytest

from engine.gostop import GAME
from engine.gostop.board import Phase
from engine.gostop.strong.bits import mask_of
from engine.gostop.strong.matgo.guessing import Guess
from engine.gostop.strong.matgo.networks import MatgoNetworks, trained
from engine.options import Setup
from training.gostop import matgo as training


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
        guessed, real = hands[1 - deal.board.seats.index(view.seat)], mask_of(deal.hand(rival.seat))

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
