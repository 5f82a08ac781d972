import sys

import pytest

from benchmarks.engine import measure


def test_a_missing_peer_is_named_with_the_way_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "rlcard.games.doudizhu.game", None)

    with pytest.raises(SystemExit, match="pip install rlcard"):
        measure(["doudizhu"], seed=1, quick=True)


def test_an_unknown_game_is_named():
    with pytest.raises(ValueError, match="chess"):
        measure(["chess"], seed=1, quick=True)
