from dataclasses import replace

from engine.tichu.moves import Play
from tests.engine.tichu.positions import after, position, refusal, step

STRAIGHT = "MAH 2g 3k 4g 5g"


def wished(next_hand, lead="MAH", **options):
    return after(position(f"{lead} Qg", next_hand, "Jg Jk", "Kg Kk", **options), f"0 play {lead} wish 8")


def test_a_player_who_can_play_the_wished_rank_must():
    match = wished("8g 9g")

    assert (refusal(match, "1 pass"), refusal(match, "1 play 9g")) == ("wish", "wish")
    assert match.default(1) == Play.of(["8g"])
    assert after(match, "1 play 8g").table.wish is None


def test_a_wish_names_a_rank_from_two_to_ace():
    assert refusal(position("MAH 2g", "3g", "4g", "5g"), "0 play MAH wish 15") == "bad_rank"


def test_the_mahjongs_own_straight_does_not_fulfil_its_wish():
    assert after(position(f"{STRAIGHT} Qg", "3g", "4k", "5k"), f"0 play {STRAIGHT} wish 5").table.wish == 5


def test_holding_the_rank_binds_only_with_a_play_which_may_need_the_phoenix_or_a_bomb():
    assert after(wished("8g 9g", STRAIGHT), "1 pass").table.wish == 8
    assert refusal(wished("8g 9g Tk Qk PHX", STRAIGHT), "1 pass") == "wish"
    assert refusal(wished("8g 8k 8b 8r", STRAIGHT), "1 pass") == "wish"


def test_the_phoenix_is_the_wished_rank_only_by_option():
    hand, play = "6g 7k 9g Tk PHX 2k", "1 play 6g 7k 9g Tk PHX"
    assert after(wished(hand, STRAIGHT), play).table.wish == 8

    counted = wished(hand, STRAIGHT, phoenix_fulfils_wish=True)
    assert refusal(counted, "1 pass") == "wish"
    assert after(counted, play).table.wish is None


def test_a_bound_follower_may_bomb_instead_but_a_leader_may_not():
    hand, bomb = "8g 9g 9k 9b 9r", "1 play 9g 9k 9b 9r"

    assert after(wished(hand), bomb).table.wish == 8
    assert refusal(wished(hand, wish_bomb_escape=False), bomb) == "wish"
    assert refusal(position("2g", hand, "3g", "4g", turn=1, wish=8), bomb) == "wish"


def test_a_wish_outlasts_its_trick_unless_the_option_says_otherwise():
    trick = ("1 pass", "2 pass", "3 pass", "close")

    assert after(wished("9g"), *trick).table.wish == 8
    assert after(wished("9g", wish_scope="trick"), *trick).table.wish is None


def test_ignoring_the_wish_shows_nothing_until_it_forfeits_the_round():
    bound = wished("8g", wish_enforcement="forfeit", calls=[None, "tichu", None, None])
    free = replace(bound, hands=(bound.hands[0], ("Jk",), ("8g", "Jg"), bound.hands[3]))
    (guilty, told), (innocent, told_otherwise) = step(bound, "1 pass"), step(free, "1 pass")
    assert (guilty.offender, innocent.offender) == (1, None)
    assert (told, guilty.view(None), guilty.view(3)) == (told_otherwise, innocent.view(None), innocent.view(3))

    end = after(
        guilty, "2 play Jg", "3 pass", "0 play Qg", "1 pass", "2 pass", "3 pass", "close", "1 play 8g", "2 play Jk"
    )

    sheet = end.table.history[-1]
    assert (sheet.score, sheet.offender, sheet.calls) == ((200, 0), 1, ())
