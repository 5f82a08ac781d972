from random import Random

import pytest

from engine.gostop import GAME
from engine.gostop.board import Phase
from engine.gostop.moves import GO, STOP
from engine.gostop.strong import weights
from engine.gostop.strong.bits import BIT, bits_of, mask_of
from engine.gostop.strong.worlds import Worlds
from engine.options import Setup
from engine.search.budget import steps
from tests.engine.gostop.positions import make, position
from training.gostop import evaluation as training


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
        sitting, _ = sitting.apply(seat, GAME.search(view, rng, steps(rng.choice((0, 2)))))


def test_a_rival_who_left_a_bright_lying_is_seldom_dealt_its_month():
    sitting = position("05J1 06J1 07J1", "08B", "09J1 02J1 03J1 04J1", others=["10J1 11J1 12A"])
    sitting = make(sitting, "play 05J1", "play 10J1")
    worlds = Worlds(sitting.view(0), Random(1))

    held = [worlds.draw()[0][1] for _ in range(1500)]

    def dealt(cards):
        return sum((hand & mask_of(cards.split())).bit_count() for hand in held)

    assert 0 < dealt("08A 08J1 08J2") < dealt("01R 01J1 01J2") / 3


@pytest.mark.parametrize("third", [(), ("05J2",)])
def test_it_takes_the_capture_that_goes_out(third):
    piles, others = ("01R 02R 02A 04A 01B 03B 11B", "05J1", *third), ["12A 12R", "12B 12D"][: 1 + len(third)]
    sitting = position(
        "08J1 10A", "08A 10J2", "06J1 07J1 09J1 09J2" + " 06J2 07J2" * len(third), piles=piles, others=others, target=7
    )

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


def test_training_the_evaluation_finds_that_brights_matter_more_than_junk(monkeypatch):
    written = {}
    monkeypatch.setattr(training, "write_weights", lambda path, game, **tables: written.update(tables))
    for name in ("PARTS", "TRAITS"):
        monkeypatch.setattr(weights, name, {})

    training.train([500])

    assert written["TRAITS"]["bright 0:0"] > written["TRAITS"]["junk"]
    assert written["PARTS"]["112 used"] > 0 > written["PARTS"]["103 used"]
