import pytest

from tests.engine.climbing.positions import KEYS, after, position
from tests.render.climbing.panels import decisions


def test_a_view_prints_the_table_its_games_own_facts_and_only_its_own_hand():
    match = after(position("doudizhu", ["BJ RJ 3D", "4D", "5D 6D"]), "BJ RJ", "pass")

    assert str(match.view(2)).splitlines() == [
        "doudizhu, round 1, phase play, as seat 2 sees it",
        "Totals: 0 0 0",
        "Cards held: 1 1 2",
        "Stake: 2",
        "Landlord: 0",
        "Trick: seat 0 played BJ RJ",
        "Passed: 1",
        "Waiting on: 2",
        "Hand: 5D 6D",
    ]
    assert "Hand" not in str(match.view(None))


@pytest.mark.parametrize("key", KEYS)
def test_every_view_prints_as_a_few_lines_with_no_repr_in_them(key):
    for match, seat, _ in decisions(key, 3 if key == "doudizhu" else 4)[::3]:
        text = str(match.view(seat))

        assert 4 <= len(text.splitlines()) <= 12
        assert not set(text) & set("(<'")
