from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.gostop import GAME
from engine.gostop.board import Phase
from engine.gostop.cards import GUKJIN, Kind, Role, kind
from engine.gostop.missions import MissionKind, draw_mission, mission_of
from engine.gostop.moves import COLLECT, NEXT, PUSH
from engine.gostop.settlement import End
from engine.gostop.view import Member
from engine.options import Setup
from engine.refusal import IllegalMove
from engine.search.budget import steps
from tests.engine.gostop.positions import finish_deal, junk, make, next_deal, position, start

SEVEN, EIGHT = "01R 02R 03R 01B 03B 08B 11B", "01R 02R 03R 02A 04A 08A"
NINE, TEN = "02A 04A 08A 01B 03B 08B 11B", "01R 02R 03R 06R 09R 10R 04R 12R"
SAFE = "12B"  # A bright and no junk: no bak.
CHODAN = mission_of(MissionKind.SET, "chodan")


def race(row):
    return mission_of(MissionKind.RACE, row)


def out(*piles, mission=CHODAN, board=None, **options):
    """Seat 0 is asked Go or Stop."""
    board = {"phase": Phase.GO_OR_STOP, "mission": mission, **(board or {})}
    return position("12A", "", "12D", piles=piles, preset="missions", board=board, **options)


def stop_with(sitting, seat, pile):
    """End the deal under way with this seat's Stop, keeping what the deal has carried over."""
    board = sitting.deal.board
    players = tuple(
        replace(one, turns=1, pile=tuple((pile if one.seat == seat else SAFE).split())) for one in board.players
    )
    board = replace(board, players=players, phase=Phase.GO_OR_STOP, mover=seat, mission=CHODAN)
    return make(replace(sitting, deal=replace(sitting.deal, board=board)), "stop")


def drawn(sitting):
    """End the deal under way with two turns that capture nothing."""
    last = position("05J1", "", "06J1 07J1", others=["08J1"], preset="missions").deal
    kept = {name: getattr(sitting.deal.board, name) for name in ("rules", "draws", "pushes", "set_aside")}
    return finish_deal(
        replace(
            sitting, deal=replace(sitting.deal, hands=last.hands, stock=last.stock, board=replace(last.board, **kept))
        )
    )


def pushed_seven(**options):
    return make(out(SEVEN, SAFE, **options), "stop", "push")


def tally(sitting):
    return sitting.view(None).tally


def points(sitting):
    return [side.points for side in sorted(sitting.result(), key=lambda side: side.seats)]


def test_worked_1_a_set_triples():
    assert tally(make(out(EIGHT, SAFE, mission=mission_of(MissionKind.SET, "hongdan")), "stop", "collect")) == (24, -24)


def test_worked_2_each_of_the_winners_cards_doubles():
    mission = mission_of(MissionKind.CARDS, "02A 04A 12B")
    sitting = out(f"02A 04A 08A {junk(11)}", "12B 11J1", mission=mission, board={"gos": (0,)})

    assert tally(make(sitting, "stop", "collect")) == (64, -64)


def test_worked_3_the_losers_race_counts_for_nothing():
    sitting = out(f"{NINE} 05A", SAFE, mission=race("animal"), board={"race_winner": 1})

    assert tally(make(sitting, "stop", "collect")) == (9, -9)


def test_worked_4_a_push_outlasts_a_draw_and_is_void_once_a_win_is_collected():
    pushed = pushed_seven()
    after_a_draw = drawn(next_deal(pushed))
    collected = make(stop_with(next_deal(after_a_draw), 1, TEN), "collect")

    assert tally(pushed) == tally(after_a_draw) == (0, 0)
    assert after_a_draw.view(None).next_factor == 4
    assert list(tally(collected)) == points(collected) == [-40, 40]
    assert next_deal(collected).deal.board.pushes == 0


def test_worked_5_the_last_win_set_aside_is_paid_when_the_sitting_ends():
    twice = make(stop_with(next_deal(pushed_seven()), 0, NINE), "push")
    ended = make(twice, "leave", seat=1)

    assert tally(twice) == (0, 0)
    assert points(twice) == points(next_deal(twice)) == [18, -18]
    assert ended.over
    assert list(tally(ended)) == points(ended) == [18, -18]


def test_there_is_no_third_push():
    twice = make(stop_with(next_deal(pushed_seven()), 1, NINE), "push")

    assert tally(stop_with(next_deal(twice), 0, SEVEN)) == (28, -28)


def test_a_drawn_last_deal_pays_what_was_set_aside():
    ended = drawn(next_deal(pushed_seven(hands=2)))

    assert ended.over
    assert list(tally(ended)) == points(ended) == [7, -7]


def test_a_third_players_joining_pays_it_and_doubles_nothing():
    pushed = pushed_seven()
    joined = next_deal(make(replace(pushed, setup=Setup("missions", 3)), "join", seat=2))

    assert tally(joined) == (7, -7, 0)
    assert (joined.deal.board.pushes, joined.deal.board.unpaid) == (0, None)


@pytest.mark.parametrize(
    "sitting",
    [
        out(SEVEN, SAFE, hands=1),
        out(SEVEN, SAFE, push=False),
        out(SEVEN, SAFE, "12R"),
        replace(out(SEVEN, SAFE), separate=True),
        make(out(SEVEN, SAFE), "leave", seat=1),
    ],
    ids=["last deal", "off", "three players", "side by side", "leaving"],
)
def test_a_stop_is_paid_at_once_where_nobody_can_push(sitting):
    stopped = make(sitting, "stop")

    assert tally(stopped)[1] == -7
    with pytest.raises(IllegalMove, match=r"no_push|over"):
        stopped.apply(0, PUSH)


def test_a_timeout_collects_and_a_sitting_that_ends_first_pays_the_stop():
    stopped = make(out(SEVEN, SAFE), "stop")

    assert stopped.default(0) == COLLECT
    assert points(stopped) == [7, -7]


def test_the_doubled_deal_is_owed_once_the_pusher_has_been_made_ready():
    pushed = pushed_seven()

    assert (pushed.forced(0), pushed.forced(1)) == (NEXT, None)
    assert not GAME.deal_will_pay(pushed.view(None))
    assert GAME.deal_will_pay(make(pushed, "next", seat=0).view(None))


def test_a_fixed_win_takes_the_push_but_not_the_mission():
    board = {"mission": mission_of(MissionKind.CARDS, "01B 03B 08B"), "pushes": 1, "draws": 1}
    sitting = position(
        "05J1 05J2 05A 05R", "", "06A", piles=("01B", ""), preset="missions", me={"turns": 0}, board=board
    )

    won = make(sitting, "chongtong")

    assert (won.deal.board.settlement.end, tally(won)) == (End.CHONGTONG, (40, -40))


def test_points_paid_at_once_are_neither_multiplied_nor_set_aside():
    sitting = position("05J1 12A", "05J2", "05A", preset="missions", me={"turns": 0}, board={"pushes": 1})

    assert tally(make(stop_with(make(sitting, "play 05J1"), 0, SEVEN), "push")) == (7, -7)


def test_a_month_needs_all_four():
    mission = mission_of(MissionKind.MONTH, "1")

    piles = f"{SEVEN} 01J1", f"{SEVEN} 01J1 01J2"
    assert [out(pile, SAFE, mission=mission).deal.board.mission_factor(0) for pile in piles] == [1, 2]


def test_a_race_stays_won_when_its_junk_is_stolen():
    options = {"piles": (junk(6), "06J1 06J2 07J1 07J2 08J1 08J2"), "others": ["09J1 12A"], "preset": "missions"}
    sitting = position("05J1 12R", "05J2 12B", "11B 09J2", board={"mission": race("junk")}, **options)

    board = make(sitting, "play 05J1", "play 09J1").deal.board

    assert [board.score(seat).junk_count for seat in (0, 1)] == [7, 9]
    assert [board.mission_factor(seat) for seat in (0, 1)] == [2, 1]


@pytest.mark.parametrize(("role", "animals", "junk_count"), [(None, 0, 0), (Role.ANIMAL, 1, 0), (Role.JUNK, 0, 2)])
def test_an_open_cup_counts_for_neither_race(role, animals, junk_count):
    assert [race(row).progress((GUKJIN,), role) for row in ("animal", "junk")] == [animals, junk_count]


def test_the_four_kinds_are_equally_likely_and_the_cup_is_never_drawn():
    missions = [draw_mission("seed", number, False)[0] for number in range(1200)]
    cards = {card for one in missions if one.kind is MissionKind.CARDS for card in one.cards}

    assert all(255 < Counter(one.kind for one in missions)[sort] < 345 for sort in MissionKind)
    assert len({one.name for one in missions if one.kind is not MissionKind.CARDS}) == 12 + 4 + 3
    assert len(cards) == 23
    assert not any(card == GUKJIN or kind(card) is Kind.JUNK for card in cards)


def test_a_redeal_keeps_the_mission():
    deals = ((seed, start(2, seed, "missions", field_four="redeal").deal) for seed in map(str, range(3000)))
    seed, deal = next((seed, deal) for seed, deal in deals if deal.shuffle > 1)

    assert deal.board.mission == draw_mission(seed, 1, False)[0] != draw_mission(seed, 2, False)[0]


def test_a_mission_does_not_change_the_cards_dealt():
    plain, with_mission = start(2, preset="online").deal, start(2, preset="missions").deal

    assert (plain.hands, plain.stock, plain.board.mission) == (with_mission.hands, with_mission.stock, None)


PLAYERS = [GAME.choose, lambda view, rng: GAME.search(view, rng, steps(3))]


@pytest.mark.parametrize("player", PLAYERS, ids=["normal", "strong"])
@pytest.mark.parametrize("card", ["05A", "07A"])
def test_the_computer_takes_the_mission_card(player, card):
    board = {"mission": mission_of(MissionKind.CARDS, f"{card} 12R 12A")}
    options = {"others": ["10J1 10J2 03J1 04J1 02J2"], "preset": "missions", "board": board}
    sitting = position("05J1 07J1 01J1 02J1 06J1", "05A 07A", "09J1 " * 40, **options)

    assert str(player(sitting.view(0), Random(1))) == f"play {card[:2]}J1"


@pytest.mark.parametrize("player", PLAYERS, ids=["normal", "strong"])
@pytest.mark.parametrize(("total", "move"), [(-80, PUSH), (-3, COLLECT), (80, COLLECT)])
def test_the_computer_pushes_when_collecting_would_leave_it_far_behind(player, total, move):
    sitting = replace(
        out(f"{SEVEN} 02A 04A 08A", SAFE, hands=2, board={"draws": 1}),
        members=(Member(total=total), Member(total=-total)),
    )

    assert player(make(sitting, "stop").view(0), Random(1)) == move
