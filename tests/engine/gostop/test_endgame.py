from random import Random

import numpy as np
import pytest

from engine.gostop import GAME
from engine.gostop.board import Phase
from engine.gostop.missions import MissionKind, mission_of
from engine.gostop.moves import GO, STOP
from engine.gostop.strong.bits import mask_of
from engine.gostop.strong.deals import Deals
from engine.gostop.strong.matgo import endgame
from engine.gostop.strong.matgo.networks import trained
from engine.search.budget import steps
from tests.engine.gostop.positions import junk, make, position

HONGDAN = mission_of(MissionKind.SET, "hongdan")
SEVEN = f"01R 02R 03R {junk(13)}"


def asked(mine, theirs, *, mission=HONGDAN):
    """Seat 0 has gone out, with four turns left."""
    board = {"phase": Phase.GO_OR_STOP, "mission": mission}
    options = {"others": ["09J1 09J2 10A 11J2"], "piles": (mine, theirs), "preset": "missions", "board": board}
    return position("08J1 10J1 11J1 12A", "08J2 10J2 11D 12D", "12R", **options).view(0)


def test_a_playout_pays_what_the_rules_do_after_three_gos():
    options = {"others": ["04A 05A 06A"], "piles": (SEVEN, "12B"), "preset": "missions", "hands": 1}
    board = {"mission": HONGDAN, "gos": (0,)}
    stock = "01B 02A 03B 07A 12R 09R"
    sitting = position("08J1 10J1 11J1", "08J2 10J2 11J2", stock, board=board, **options)
    hands = np.array([[mask_of(hand)] for hand in sitting.deal.hands])
    deals = Deals.of(sitting.deal.board, hands, np.array([[mask_of([card]) for card in stock.split()]]))

    points = endgame.play_out(trained(), deals, trained().choose(deals))

    ended = make(sitting, "play 08J1", "go", "play 04A", "play 10J1", "go", "play 05A", "play 11J1")
    assert ended.deal.board.settlement.gos == 3
    assert points.tolist() == [ended.deal.board.net(0)]


def test_with_a_mission_the_strong_player_runs_a_small_risk_for_the_gos_that_double():
    assert GAME.search(asked(SEVEN, "01B 03B 08B 02A 04A"), Random(1), steps(2)) == GO


def test_it_stops_when_the_rival_is_about_to_go_out():
    assert GAME.search(asked(SEVEN, "04R 05R 07R 01B 03B 08B 02A 04A 05A 06A"), Random(1), steps(2)) == STOP


@pytest.mark.parametrize("mission", [HONGDAN, None])
def test_only_a_deal_with_a_mission_is_played_out(mission):
    assert endgame.applies(asked(SEVEN, "12B", mission=mission).board) == (mission is not None)


def test_a_doubling_still_counts_in_the_largest_deals():
    assert np.diff(endgame.worth_of(np.array([-4000, -2000, 2000, 4000])))[::2] == pytest.approx(np.log(2), abs=0.01)
