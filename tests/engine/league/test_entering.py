from random import Random

import pytest

from engine.games import all_games
from engine.league.checks import check_result
from engine.league.names import find_game, name_key
from engine.league.pad import new_pad
from engine.league.result import Attendance
from engine.league.typed import NamedPlayer, read_numbers, read_players, read_sides, spelled
from engine.refusal import Refusal
from tests.engine.league.results import result, toy_games


def reason(call, *arguments):
    with pytest.raises(Refusal) as refusal:
        call(*arguments)
    return refusal.value.reason.removeprefix("league.")


@pytest.mark.parametrize(
    ("game", "text", "why"),
    [
        ("tichu", "ab:500 ac:500", "twice"),
        ("tichu", "ab:500 c:500", "exact_players"),
        ("tichu", "abc:500 d:500", "two_sides"),
        ("tichu", "ab:503 cd:497", "step"),
        ("tichu", "ab cd", "no_points"),
        ("tichu", "ab:5000000000 cd:0", "too_large"),
        ("gostop", "a:7 b:-6", "zero_sum"),
        ("gostop", "a:0", "players"),
        ("gostop", "a:2 bc:-1", "no_partners"),
        ("lord", "a:6 bc:-6", "zero_sum"),
        ("race", "ab:5", "no_opponent"),
    ],
)
def test_a_result_that_cannot_be_is_refused(game, text, why):
    with toy_games():
        assert reason(check_result, result(game, text), 0) == f"check.{why}"


def test_the_future_is_refused_and_an_odd_total_only_earns_a_warning():
    assert reason(check_result, result("tichu", "ab:500 cd:500", 11), 10) == "check.future"
    assert [one.reason for one in check_result(result("tichu", "ab:505 cd:500"), 0)] == ["league.check.odd_total"]
    assert check_result(result("gostop", "a:6 b:-1 c:-1 d:-1 e:-1 f:-1 g:-1"), 0) == []


def test_names_and_games_match_whatever_their_spelling():
    assert name_key("  ＯＴＴＥＲ   Paw ") == name_key("otter paw")
    assert [find_game(name).key for name in ("Go-Stop", "맞고", " TICHU ", "티츄")] == ["gostop"] * 2 + ["tichu"] * 2
    assert find_game("chess") is None


@pytest.mark.parametrize(
    "text", ["<@1> <@2> vs Cy, Di Lee", "<@1><@!2>, Cy, Di Lee", "<@1> + <@2>, Cy & Di Lee", '<@1>,<@2> 대 "Cy" Di Lee']
)
def test_teams_can_be_typed_in_many_ways(text):
    expected = [[NamedPlayer(user_id=1), NamedPlayer(user_id=2)], [NamedPlayer(name="Cy"), NamedPlayer(name="Di Lee")]]

    assert read_sides(all_games()["tichu"], text) == expected


def test_a_status_follows_its_player():
    assert read_players("Cy (LEFT), #7(불참)") == [
        [NamedPlayer(name="Cy", status=Attendance.LEFT)],
        [NamedPlayer(number=7, status=Attendance.NOSHOW)],
    ]
    assert reason(read_players, "(left)") == reason(read_players, " , ") == "typed.players"
    assert reason(read_players, "a" * 100_000) == "too_long"


def test_any_name_can_be_spelt_so_that_it_reads_back():
    rng = Random(1)
    pieces = ["a", "대", "vs", " ", ",", "+", '"', "”", "#1", "(left)", "<@5>", "/"]
    for _ in range(2000):
        name = " ".join("".join(rng.choices(pieces, k=rng.randint(1, 4))).split()) or "a"
        typed = spelled(name, 9)
        [first, second] = read_players(f"{typed} + {typed} vs {typed}")
        assert len(first + second) == 3, name
        assert set(first + second) <= {NamedPlayer(name=name), NamedPlayer(number=9)}, name


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("1,020 680", [1020, 680]),
        ("100,200", [100, 200]),
        ("1020-680", [1020, 680]),
        ("1020:-80", [1020, -80]),
        ("+24, −16, -8", [24, -16, -8]),
        ("７점 -7점", [7, -7]),
    ],
)
def test_points_can_be_typed_in_many_ways(text, numbers):
    assert read_numbers(text, len(numbers)) == numbers


def test_unclear_points_are_refused():
    assert reason(read_numbers, "7.5 3", 2) == reason(read_numbers, "20 - - 10", 2) == "typed.number"
    assert reason(read_numbers, "1 2 3", 2) == "typed.count"


def test_a_tichu_pad_adds_calls_and_fills_in_the_other_side():
    pad = new_pad(result("tichu", "ab cd")).toggled(ord("a"), "grand_made").toggled(ord("c"), "tichu_missed")
    assert reason(pad.toggled, ord("d"), "tichu_made") == "pad.only_one"

    pad, warnings = pad.with_deal([65, None])

    assert (pad.totals, warnings, pad.decided) == ((265, -65), [], False)
    assert pad.result(5).sides[0].members[0].tallies == (("grand_called", 1), ("grand_made", 1))
    assert reason(pad.with_deal, [33, 67]) == "check.step"
    for _ in range(4):
        pad, _ = pad.with_deal([200, 0])
    assert pad.decided
    assert not pad.undone().decided


def test_a_go_stop_pad_balances_and_takes_a_latecomer():
    pad, _ = new_pad(result("gostop", "a b c")).with_deal([-7, None, -14])
    pad = pad.with_players(ord("d"))
    assert len(pad.result(0).sides) == 3
    assert reason(pad.with_deal, [5, 5, 5, 5]) == "check.zero_sum"

    pad, _ = pad.with_deal([None, -3, None, 3])

    assert [(side.points, side.place) for side in pad.result(0).sides] == [(-7, 3), (18, 1), (-14, 4), (3, 2)]
    assert reason(pad.with_players, ord("a")) == "check.twice"
