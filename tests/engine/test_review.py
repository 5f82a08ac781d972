"""A review finds blunders, names no close call, and knows only what the player saw."""

import asyncio
from dataclasses import replace
from random import Random

import pytest

from benchmarks import review as bench
from engine import gostop, tichu
from engine.gostop.board import Phase
from engine.gostop.cards import BRIGHTS, SETS
from engine.options import Setup
from engine.refusal import Refusal
from engine.review import Choice, review
from engine.reviewer import Outcomes
from engine.table.own_choices import time_at_table
from engine.table.table import Handover, Player, Table, TableOptions
from engine.tichu.moves import Tichu
from tests.engine.gostop import positions as gostop_positions
from tests.engine.tichu.positions import after, position

ONE_ROUND = Setup("standard", 4).changed("rounds", 1)


def mistakes_of(game, state, seat, notation):
    choice = Choice(1, state.view(seat), state.view(None), game.read_move(notation))
    assert game.reviewer.can_judge(choice.view, choice.made)
    return bench.reviewed(game.key, [choice]).mistakes


@pytest.mark.parametrize(
    ("game", "setup", "blunder"),
    [
        (tichu.GAME, ONE_ROUND, bench.hopeless_grand),
        (tichu.GAME, ONE_ROUND, bench.best_card_to_an_opponent),
        (gostop.GAME, Setup("classic", 2).changed("hands", 1), bench.spurned_set),
        (gostop.GAME, Setup("classic", 3).changed("hands", 1), bench.spurned_set),
    ],
)
def test_a_blunder_planted_among_strong_moves_is_named_first(game, setup, blunder):
    matches = (bench.played(game, setup, f"planted:{number}", 0, blunder) for number in range(99))
    choices, planted = next(match for match in matches if match[1] is not None)
    assert len(choices) > 2
    assert bench.reviewed(game.key, choices).mistakes[0].choice.number == planted


def test_passing_instead_of_going_out_on_ones_own_call_costs_about_twice_the_stake():
    start = position("Ag", "2k 3k", "4k 5k", "9k Kr", turn=3, calls=("tichu", None, None, None))
    state = after(start, "3 play Kr")
    (mistake,) = mistakes_of(tichu.GAME, state, 0, "pass")
    assert str(mistake.better) == "play Ag"
    assert 180 < mistake.cost < 400
    assert not mistakes_of(tichu.GAME, state, 0, "play Ag")


@pytest.mark.parametrize("turn", [0, 1])
def test_a_hopeless_tichu_should_not_have_been_called_on_turn_or_off(turn):
    weak = "2g 2k 3b 4r 4g 6k 7b 7r 8g 9k Jb Jr Qg DOG"
    rest = [card for card in tichu.cards.DECK if card not in weak.split()]
    state = position(weak, *(" ".join(rest[at::3]) for at in range(3)), turn=turn)
    (mistake,) = mistakes_of(tichu.GAME, state, 0, str(Tichu()))
    assert mistake.better is None
    assert 50 < mistake.cost < 130


def test_a_go_that_cannot_be_followed_up_costs_the_win():
    *brights, fifth = sorted(BRIGHTS)
    piles = " ".join([*brights, *SETS["godori"]]), fifth
    state = gostop_positions.position(
        "02J1", "04J1", "05J1 06J1", piles=piles, others=["10J1"], board={"phase": Phase.GO_OR_STOP}
    )
    (mistake,) = mistakes_of(gostop.GAME, state, 0, "go")
    assert (str(mistake.better), round(mistake.cost)) == ("stop", 4 + 5)
    assert not mistakes_of(gostop.GAME, state, 0, "stop")


def test_a_forced_move_and_leaving_the_table_are_not_judged():
    state = gostop_positions.position("01J1", "02J1", "03J1 04J1")
    assert not any(gostop.GAME.reviewer.can_judge(state.view(0), move) for move in state.legal_moves(0))


def made_up_review(gains, spent=lambda: 0):
    """`gains` has each decision's true cost and the scatter of it between worlds."""
    rng = Random(1)

    async def run(trial):
        found = [rng.gauss(*gains[trial.made]) for _ in range(96)]
        return {"other": Outcomes(found, found)}

    choices = [Choice(number, None, None, number) for number in range(len(gains))]
    return asyncio.run(review("tichu", choices, rng, run, spent))


def test_luck_alone_faults_none_of_many_noisy_decisions():
    assert not made_up_review([(0, 300)] * 300).mistakes


def test_the_three_costliest_are_named_in_order_and_a_sure_trifle_is_not():
    found = made_up_review([(30, 20), (90, 20), (5, 0), (60, 20), (20, 20)])
    assert [(one.choice.number, round(one.cost, -1)) for one in found.mistakes] == [(1, 90), (3, 60), (0, 30)]
    assert not made_up_review([(5, 0)]).mistakes


def test_a_review_that_runs_out_of_time_says_so_and_still_proves_what_it_names():
    asked = iter(range(10**6))
    found = made_up_review([(50, 20)] * 1000, lambda: min(next(asked) / 100, 0.9))
    assert (found.cut_short, found.examined, found.choices, len(found.mistakes)) == (True, 60, 1000, 3)
    assert not made_up_review([(50, 20)], lambda: 1).mistakes


def test_each_holder_of_a_seat_reviews_their_own_time_in_it():
    table = Table("tichu", "", 1, 1, "en", TableOptions(ONE_ROUND), players=[Player(1, "a"), Player(4, "d")])
    table = replace(table, move_number=50, handovers=[Handover(1, 10, 0, 2, "b"), Handover(1, 30, 0, 3, "c")])
    spans = [time_at_table(table, user_id) for user_id in (1, 2, 3, 4)]
    assert spans == [(0, range(1, 51)), (1, range(1, 11)), (1, range(11, 31)), (1, range(31, 51))]
    with pytest.raises(Refusal, match=r"review\.not_yours"):
        time_at_table(table, 5)
