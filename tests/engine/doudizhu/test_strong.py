from random import Random

import pytest

from engine.climbing.moves import Pass
from engine.climbing.view import Phase
from engine.doudizhu import GAME
from engine.doudizhu.match import Doudizhu
from engine.doudizhu.moves import Bid
from engine.doudizhu.patterns import pattern_of
from engine.doudizhu.splitting import split
from engine.doudizhu.strong import CONTROL, DoudizhuModel
from engine.search.budget import steps
from tests.engine.climbing.positions import after, setup, with_suits


def pattern(ranks):
    return pattern_of(with_suits(ranks).split())


def dealt(hand):
    """Seat 0 holds this hand, and is the first to bid."""
    match, cards = GAME.start(setup(3), 3, "seed")[0], with_suits(hand).split()
    rest = [card for card in match.table.rules.pack if card not in cards]
    Random(1).shuffle(rest)
    return match.holding([cards, rest[:17], rest[17:34]], tuple(rest[34:])).showing(dealer=0, waiting_on=(0,))


@pytest.mark.parametrize("groups", ["34567 77", "3999 2", "33344456 BR", "334455 KKKK"])
def test_a_hand_is_split_as_a_player_would(groups):
    assert sorted(split(pattern(groups.replace(" ", "")), True)) == sorted(map(pattern, groups.split()))


@pytest.mark.parametrize(("hand", "call"), [("34567TJQKAA2222BR", Bid(3)), ("3344567799TTJQQK6", Pass())])
def test_it_bids_by_its_chances_as_the_landlord(hand, call):
    assert GAME.search(dealt(hand).view(0), Random(1), steps(40)) == call


def test_a_high_bidder_is_dealt_more_of_the_high_cards():
    match, rng = after(dealt("3344567799TTJQQK6"), "pass", "pass", "bid 3"), Random(1)
    assert match.table.phase == Phase.PLAY
    model, rank = DoudizhuModel(match.view(0), Doudizhu), match.table.rules.deck.rank

    deals = [model.deal(rng) for _ in range(100)]

    def control(seat):
        hidden = [card for hands in deals for card in hands[seat] if card not in match.table.kitty]
        return sum(CONTROL.get(rank[card], 0) for card in hidden)

    assert control(2) > 1.4 * control(1)
