from dataclasses import replace

import pytest

from engine.games import all_games
from engine.league.pad import new_pad
from engine.league.typed import read_numbers
from tests.engine.league.results import result
from tests.engine.league.test_entering import reason

A, B, C, D, E = map(ord, "abcde")


@pytest.mark.parametrize("dash", "-‐‑‒–—―−－﹣ㅡ")
@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("610 - 1090", [610, 1090]),
        ("1000 - -100", [1000, -100]),
        ("-100 - 1,000", [-100, 1000]),
        ("1000--100", [1000, -100]),
        ("610점-1090점", [610, 1090]),
        ("24 -16 -8", [24, -16, -8]),
    ],
)
def test_any_dash_parts_scores_or_is_a_minus(dash, text, numbers):
    assert read_numbers(text.replace("-", dash), len(numbers)) == numbers


def test_a_one_two_is_200_alone_and_impossible_card_points_are_refused():
    pad = new_pad(result("tichu", "ab cd"))
    possible = ([200, None], [None, 200], [0, None], [125, -25])
    assert [pad.with_deal(typed)[0].totals for typed in possible] == [(200, 0), (0, 200), (0, 100), (125, -25)]
    for typed in ([130, None], [-30, None], [60, 60], [100, 100], [200, 100], [300, -200], [0, 0], [150, 50]):
        assert reason(pad.with_deal, typed) == "pad.card_points"
    assert reason(pad.toggled(C, "tichu_made").with_deal, [200, None]) == "pad.swept"


@pytest.mark.parametrize(
    ("game", "sides", "changes"),
    [
        (
            "gostop",
            "a b",
            [
                lambda pad: pad.with_players(C),
                lambda pad: pad.with_deal([-7, None, -14])[0],
                lambda pad: pad.with_players(D, E),
                lambda pad: pad.with_members({D: 7}),
            ],
        ),
        (
            "tichu",
            "ab cd",
            [
                lambda pad: pad.toggled(A, "tichu_made"),
                lambda pad: pad.with_deal([65, None])[0],
                lambda pad: pad.toggled(A, "grand_missed"),
                lambda pad: pad.with_members({A: E}),
            ],
        ),
    ],
)
def test_undo_takes_back_the_last_thing_done(game, sides, changes):
    pads = [new_pad(result(game, sides))]
    for change in changes:
        pads.append(change(pads[-1]))
    pad = pads.pop()
    for before in reversed(pads):
        pad = pad.undone()
        assert replace(pad, step=before.step) == before
    assert not pad.can_undo


def test_a_pad_ends_where_the_season_does():
    def decided(game, sides, typed, **options):
        setup = replace(all_games()[game].default_setup(), changes=tuple(options.items()))
        return new_pad(result(game, sides), setup).with_deal(typed)[0].decided

    assert not decided("tichu", "ab cd", [200, None])
    assert decided("tichu", "ab cd", [200, None], target_score=200)
    assert decided("tichu", "ab cd", [50, None], rounds=1)
    assert decided("zhengfen", "a b c", [100, 0, 0], target=100)
    assert not decided("gostop", "a b", [7, None], target=7)
