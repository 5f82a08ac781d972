"""The list of games."""

import re

import pytest

from engine.games import all_games
from render.help import help_screen
from render.language import LANGUAGES, Words


@pytest.mark.parametrize("language", LANGUAGES)
def test_tichu_and_go_stop_come_first(language):
    _, games, *_ = help_screen({key: key for key in all_games()}, "", Words(language))
    assert set(re.findall(r"`/(\w+)`", games)[:2]) == {"tichu", "gostop"}
