"""Options that the others leave with nothing to do."""

import pytest

from engine.games import all_games

SPECIES = ["bear", "elk", "salmon", "hawk", "fox"]


@pytest.mark.parametrize(
    ("key", "changes", "idle"),
    [
        ("cascadia", {}, []),
        ("cascadia", {"scenario": 3}, ["cards", *SPECIES]),
        ("cascadia", {"cards": "family"}, SPECIES),
        ("daihinmin", {}, ["run_revolution"]),
        ("daihinmin", {"long_runs": True}, []),
        ("daihinmin", {"long_runs": True, "revolution": "off"}, ["run_revolution"]),
        ("doudizhu", {"kickers": "none"}, ["four_with_two"]),
        ("gostop", {}, ["bonus_steal"]),
        ("gostop", {"bonus_cards": 2, "hands": 1}, ["nagari_cap", "push"]),
        ("gostop", {"bonus_cards": 2, "meong": "off", "first_ppeok": 0}, ["meong_godori", "ppeok_chain"]),
        ("gostop", {"bonus_cards": 2, "stack_steal": False, "sale_points": 0}, ["own_stack_double", "sale_doubles"]),
        ("tichu", {}, []),
        ("tichu", {"rounds": 1, "out_of_turn_bombs": False}, ["target_score", "closing_window"]),
    ],
)
def test_an_option_that_does_nothing_is_not_in_effect(key, changes, idle):
    game = all_games()[key]
    values = {**game.option_values(game.default_setup(), game.seats[0]), **changes}
    in_effect = game.options_in_effect(values, game.seats[-1])
    assert [option.name for option in game.options if option not in in_effect] == idle
