import pytest

from engine.games import all_games
from render.language import LANGUAGES, Words
from render.league.rules import option_spellings, read_setup


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_option_is_read_by_its_label_as_by_its_value(language):
    for game in all_games().values():
        for label, typed in option_spellings(game, Words(language)):
            assert read_setup(game, label) == read_setup(game, typed), label


def test_labels_and_values_can_be_mixed():
    setup = read_setup(all_games()["tichu"], "Target score = 500, rounds=1")

    assert dict(setup.changes) == {"target_score": 500, "rounds": 1}
