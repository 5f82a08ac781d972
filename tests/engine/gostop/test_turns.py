import pytest

from engine.gostop import GAME
from engine.gostop.board import Call, Phase, Stack
from engine.gostop.cards import Role
from engine.gostop.hints import bak_warnings, hand_marks, near_sets
from engine.gostop.moves import FLIP
from engine.gostop.settlement import Bak, End
from engine.refusal import IllegalMove
from tests.engine.gostop.positions import junk, make, position, with_player

RICH = ("", "07J1 07J2 11D")


def after(sitting, *moves):
    return make(sitting, *moves).deal.board


def stolen(board):
    return [card for _, card in board.last.stolen]


@pytest.mark.parametrize(
    ("field", "flip", "move", "calls", "taken", "steals"),
    [
        ("05A", "06A", "play 01B", [], "", 0),
        ("01R 06R 05A", "06A", "play 01B", [], "01B 01R 06A 06R", 0),
        ("05A", "01R", "play 01B", ["jjok"], "01B 01R", 1),
        ("01J1 05A", "01R", "play 01B", ["ppeok"], "", 0),
        ("01J1 01J2 05A", "01R", "play 01B", ["ttadak"], "01B 01J1 01J2 01R", 1),
        ("01R 06R", "06A", "play 01B", ["sweep"], "01B 01R 06A 06R", 1),
        ("", "01R", "play 01B", ["jjok", "sweep"], "01B 01R", 2),
        ("01J1 01J2", "06A", "play 01B", [], "01B 01J1", 0),
        ("01J1 01R", "06A", "play 01B take 01R", [], "01B 01R", 0),
    ],
)
def test_captures(field, flip, move, calls, taken, steals):
    board = after(position("01B 02A", field, flip, piles=RICH), move)

    assert list(board.last.calls) == calls
    assert sorted(board.last.taken) == taken.split()
    assert stolen(board) == ["07J1", "07J2"][:steals]
    assert set(board.field) == {"01B", flip, *field.split()} - set(taken.split())
    assert board.mover == 1


def test_a_flip_between_two_different_cards_is_a_move_of_its_own():
    asked = make(position("01B 02A", "06R 06J1", "06A"), "play 01B")

    assert (asked.deal.board.phase, asked.deal.board.choices) == (Phase.TAKE, ("06J1", "06R"))
    assert str(asked.default(0)) == "take 06R"
    assert after(asked, "take 06J1").field == ("01B", "06R")


def test_a_ppeok_buries_flipped_bonus_cards_until_its_stack_is_taken():
    sitting = position(
        "01B 02A", "01J1 05A", "X3 01R 06A", piles=("07J1 07J2 03J1", ""), others=["01J2 10A"], preset="online"
    )
    buried = make(sitting, "play 01B")
    board = after(buried, "play 01J2")

    assert buried.deal.board.stacks == (Stack(1, 0, ("X3",)),)
    assert sorted(board.last.taken) == ["01B", "01J1", "01J2", "01R", "X3"]
    assert (board.stacks, stolen(board)) == ((), ["03J1", "07J1"])


@pytest.mark.parametrize(
    ("pile", "options", "expected"),
    [
        ("07J1 07J2 11D", {}, ["07J1"]),
        ("07J1 07J2 11D", {"stack_steal": False, "own_stack_double": True}, []),
        ("07J1 07J2 11D", {"own_stack_double": True}, ["07J1", "07J2"]),
        ("07J1 11D", {"own_stack_double": True}, ["07J1", "11D"]),
        ("11D 12D", {"own_stack_double": True}, ["11D"]),
        ("09A", {}, []),
    ],
)
def test_what_an_own_stack_steals(pile, options, expected):
    stacked = {"stacks": (Stack(1, 0),)}
    board = after(position("01B 02A", "01J1 01J2 01R", "06A", piles=("", pile), board=stacked, **options), "play 01B")

    assert (board.last.calls, stolen(board)) == ((Call.OWN_STACK,), expected)


def test_every_opponent_is_robbed_and_a_cup_fixed_as_junk_can_go():
    sitting = position("01B 02A", "05A", "01R", piles=("", "09A", "07J1"), board={"gukjin": Role.JUNK})

    assert after(sitting, "play 01B").last.stolen == ((1, "09A"), (2, "07J1"))


@pytest.mark.parametrize("steals", [False, True])
def test_a_bonus_card_draws_in_secret_and_steals_only_when_the_turn_ends(steals):
    sitting = position("X3 02A", "05A", "01B 06A", piles=RICH, bonus_steal=steals)
    drawn, events = sitting.apply(0, GAME.read_move("play X3"))

    assert (drawn.view(0).hand, drawn.waiting_on(), stolen(drawn.deal.board)) == (("01B", "02A"), (0,), [])
    assert [event.cards for event in events if event.heard_by(1)] == [("X3",)]
    assert stolen(after(drawn, "play 01B")) == ["07J1"] * steals


@pytest.mark.parametrize("steals", [False, True])
def test_a_bomb_takes_four_and_gives_two_free_flips(steals):
    sitting = position("01B 01R 01J1", "01J2", "06A 05A 04A", piles=RICH, bomb_steal=steals)
    bombed = make(sitting, "play 01B 01J1 01R bomb")
    player = bombed.deal.board.player(0)

    assert (len(player.pile), player.free_flips, player.bombs, player.shaken) == (4 + steals, 2, 1, ())
    assert make(bombed, "play 10J1").forced(0) == FLIP


def test_a_two_card_bomb_gives_one_flip_and_doubles_nothing():
    player = after(position("01B 01R", "01J1 01J2", "06A", two_card_bomb=True), "play 01B 01R bomb").player(0)

    assert (len(player.pile), player.free_flips, player.bombs) == (4, 1, 0)


def test_a_shake_shows_the_month_and_declining_shows_nothing():
    sitting = position("01B 01R 01J1", "05A", "06A")

    assert after(sitting, "play 01J1 shake").player(0).shown == ("01B", "01R")
    assert make(sitting, "play 01J1").view(1) == make(position("01J1 03B 04A", "05A", "06A"), "play 01J1").view(1)


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (1, "play 10J1", "not_your_turn"),
        (0, "play 10J1", "not_in_hand"),
        (0, "flip", "no_free_flip"),
        (0, "play 03B shake", "cannot_shake"),
        (0, "play 01B shake", "cannot_shake"),
        (0, "play 01B 01J1 01R bomb", "cannot_bomb"),
        (0, "play 03B 03J2 bomb", "cannot_bomb"),
        (0, "play 03B", "must_take"),
        (0, "play 03B take 05A", "cannot_take"),
        (0, "go", "asked.play"),
        (0, "next", "deal_under_way"),
        (0, "chongtong", "no_chongtong"),
        (2, "leave", "not_seated"),
    ],
)
def test_refusals_name_the_cause(seat, move, reason):
    sitting = position("01B 01R 01J1 03B 03J2", "03R 03J1 05A", "06A", me={"shaken": (1,)})

    with pytest.raises(IllegalMove) as refused:
        make(sitting, move, seat=seat)
    assert refused.value.reason == f"gostop.refusal.{reason}"


@pytest.mark.parametrize(
    ("earlier", "turns", "preset", "points"),
    [((), 0, "classic", 3), ((1,), 1, "classic", 0), ((1,), 1, "online", 14), ((), 1, "online", 0)],
)
def test_early_ppeoks_pay_at_once(earlier, turns, preset, points):
    sitting = position("01B 02A", "01J1", "01R", preset=preset, me={"turns": turns, "ppeok_turns": earlier})

    assert make(sitting, "play 01B").view(None).tally == (points, -points)


def test_a_first_ttadak_pays_at_once():
    sitting = position("01B 02A", "01J1 01J2", "01R", piles=("", "", ""), preset="online", me={"turns": 0})

    assert make(sitting, "play 01B").view(None).tally == (6, -3, -3)


def test_a_third_ppeok_wins_on_top_of_its_payment():
    sitting = position("01B 02A", "01J1", "01R", preset="online", me={"ppeok_turns": (1, 2)})
    ended = make(sitting, "play 01B")

    assert (ended.settled.settlement.end, ended.view(None).tally) == (End.THREE_PPEOK, (21 + 7, -28))


@pytest.mark.parametrize(("rule", "calls"), [("final", 2), ("none", 2), ("own", 0)])
def test_the_dealers_last_turn_is_exempt_only_under_own(rule, calls):
    board = after(position("01B", "", "01R", piles=RICH, last_turn=rule), "play 01B")

    assert (len(board.last.calls), len(board.last.stolen)) == (calls, calls)


@pytest.mark.parametrize(("rule", "steals"), [("final", 0), ("none", 2)])
def test_the_final_turn_ends_in_a_draw_even_after_a_go(rule, steals):
    sitting = position("", "", "01R", piles=RICH[::-1], others=["01B"], last_turn=rule, board={"mover": 1, "gos": (0,)})
    board = after(sitting, "play 01B")

    assert (len(board.last.stolen), board.settlement.end, board.settlement.next_draws) == (steals, End.NAGARI, 1)


def test_under_own_a_last_turn_captures_three_instead_of_a_ppeok():
    board = after(position("01B", "01J1", "01R", last_turn="own"), "play 01B")

    assert (board.last.calls, len(board.last.taken)) == ((Call.LAST_TRIPLE,), 3)


def going_out(hand="03R 02A", pile="01R 02R", **more):
    return make(position(hand, "03J1 05A", "06A", piles=(pile, "", ""), **more), "play 03R")


def test_going_out_asks_go_or_stop():
    out = going_out()
    went = after(out, "go")

    assert str(out.default(0)) == "stop"
    assert make(out, "stop").view(None).tally == (6, -3, -3)
    assert (went.gos, went.needs(0), went.mover) == ((0,), 4, 1)


def test_after_a_go_the_score_must_rise_and_a_last_turn_stops_by_itself():
    assert going_out(me={"go_score": 3}).deal.board.mover == 1
    assert going_out(target=4).deal.board.mover == 1
    assert going_out("03R").settled.settlement.end is End.STOP


def test_the_cup_is_asked_about_only_when_both_roles_stay_out():
    asked = going_out(pile="01R 02R 09A")
    only_junk = going_out(pile=f"09A {junk(9, 6)}").deal.board
    free = going_out(pile="01R 02R 09A", gukjin="free").deal.board

    assert asked.deal.board.phase is Phase.CUP
    assert after(asked, "cup junk").gukjin is Role.JUNK
    assert (only_junk.phase, only_junk.gukjin) == (Phase.GO_OR_STOP, Role.JUNK)
    assert (free.phase, free.gukjin) == (Phase.GO_OR_STOP, None)


def chongtong_behind_the_dealer(field, stock, **options):
    sitting = position(
        "01B 02A", field, stock, others=["10A 10R 10J1 10J2"], preset="online", me={"turns": 0}, **options
    )
    return with_player(sitting, 1, turns=0)


def test_a_chongtong_waits_on_nobody_and_lasts_until_its_holder_plays():
    sitting = chongtong_behind_the_dealer("05A", "06A 07A 08A")
    on_turn = make(sitting, "play 01B")

    assert sitting.waiting_on() == (0,)
    assert make(sitting, "chongtong", seat=1).view(None).tally == (-10, 10)
    assert str(on_turn.default(1)) == "chongtong"
    assert "chongtong" not in map(str, make(on_turn, "play 10J1").legal_moves(1))


def test_a_chongtong_undoes_what_was_paid_or_won_before_its_holders_turn():
    ppeok = make(chongtong_behind_the_dealer("01J1", "01R"), "play 01B")
    stopped = make(chongtong_behind_the_dealer("01J1", "06A", piles=("03B 08B", ""), target=3), "play 01B", "stop")

    assert ppeok.view(None).tally == (7, -7)
    assert make(ppeok, "chongtong").view(None).tally == (-10, 10)
    assert stopped.view(None).tally == (-10, 10)


def test_four_completed_by_a_draw_are_no_chongtong():
    sitting = position("X3 01B 01R 01J1", "05A", "01J2", preset="online", me={"turns": 0})

    assert "chongtong" not in map(str, make(sitting, "play X3").legal_moves(0))


@pytest.mark.parametrize(
    ("hand", "flips", "move"),
    [
        ("X3 01B", 0, "play X3"),
        ("01J1 05A 11J1", 0, "play 01J1"),
        ("05A 11J1", 0, "play 11J1"),
        ("03B 04J1", 1, "flip"),
        ("03B 03R 03J1", 0, "play 03J1"),
    ],
)
def test_the_move_made_on_a_timeout(hand, flips, move):
    assert str(position(hand, "01B 05R 11D", "06A", me={"free_flips": flips}).default(0)) == move


def test_marks_on_the_hand():
    view = position("01B 02A 03B 03R 03J1 04A", "01R 02R 03J2", "06A", piles=("", "01J1 01J2")).view(0)
    marks = {mark.card: (mark.match, mark.sure, mark.shake, mark.bomb) for mark in hand_marks(view)}

    assert marks["01B"] == (True, True, False, False)
    assert marks["02A"] == (True, False, False, False)
    assert marks["03B"] == (True, True, True, True)
    assert marks["04A"] == (False, False, False, False)


def test_warnings_follow_the_piles():
    board = position("", "", "", piles=(f"01R 02R 02A 04A 01B 03B 08B {junk(10)}", "08A 11D", "11B")).deal.board

    assert [(near.seat, near.name, near.missing) for near in near_sets(board)] == [(0, "hongdan", ("03R",))]
    assert [bak_warnings(board, seat) for seat in range(3)] == [(), (Bak.GWANGBAK, Bak.PIBAK), ()]
