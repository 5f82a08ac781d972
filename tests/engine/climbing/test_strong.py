from itertools import chain
from random import Random

import pytest

from engine.climbing.moves import Pass
from engine.climbing.plays import offered_plays
from engine.climbing.view import Phase
from engine.doudizhu.view import DoudizhuPhase
from engine.games import all_games
from engine.options import Setup
from engine.search.budget import steps

PASS_LOOP = ("doudizhu", "bigtwo", "shangyou", "zhengfen", "daihinmin", "dalmuti")


def start(key, rng, **changes):
    game = all_games()[key]
    chosen = {option.name: rng.choice(option.choices) for option in game.options} | changes
    setup = Setup(game.presets[0], game.seats[-1], tuple(sorted(chosen.items())))
    players = {"teams4": 4, "teams6": 6}.get(chosen.get("mode")) or rng.choice(game.seats)
    return game, game.start(setup, players, str(rng.random()))[0]


def ranks(match, cards):
    return sorted(match.table.rules.deck.rank[card] for card in cards)


@pytest.mark.parametrize("key", PASS_LOOP)
def test_the_playout_makes_legal_moves_and_scores_as_the_rules_do(key):
    rng = Random(key)
    for _ in range(12):
        game, match = start(key, rng, **({"revolution": "off"} if key == "daihinmin" else {}))
        opening = rng.randrange(1, 5)
        while match.table.phase != Phase.PLAY or (opening := opening - 1) >= 0:
            seat = match.waiting_on()[0]
            match, _ = match.apply(seat, game.decide(match.view(seat)))
        model = game.model_type(match.table, game.state_type)
        playout = model.table.dealt(list(map(model.sorter.hand, match.hands)))
        while len(playout.out) < playout.last_out:
            seat, group = playout.turn, playout.choose()
            move = group.combo.move if group else Pass()
            if group and key == "doudizhu":  # Its groups have no real suits.
                offers = offered_plays(match.view(seat))
                move = next(combo.move for combo in offers if ranks(match, combo.cards) == ranks(match, group.cards))
            match, _ = match.apply(seat, move)
            playout.play(group)
            held = chain(*(group.cards for group in playout.hands[seat].groups))
            assert ranks(match, held) == ranks(match, match.hands[seat])

        assert (playout.order[0], *model.points(playout)) == (match.table.out[0], *match.table.history[0].points)


@pytest.mark.parametrize("key", [*PASS_LOOP, "krass"])
def test_strong_plays_legally_under_any_options_and_budget_and_is_silent_off_turn(key):
    rng = Random(key)
    for _ in range(3):
        game, match = start(key, rng)
        while not match.over and len(match.table.history) < 2:
            if not (waiting := match.waiting_on()):
                match, _ = match.apply(None, match.timer().move)
                continue
            for seat in set(range(match.table.players)) - set(waiting):
                assert game.search(match.view(seat), rng, pytest.fail) is None
            budget = steps(rng.choice((0, 0, 0, 0, 30 if match.table.phase == DoudizhuPhase.AUCTION else 6)))
            match, _ = match.apply(waiting[0], game.search(match.view(waiting[0]), rng, budget))
