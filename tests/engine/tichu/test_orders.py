from engine.game import Order
from engine.queued_passes import PassPlan
from engine.tichu import GAME
from engine.tichu.moves import Pass, Play
from engine.tichu.orders import Plan, StandingOrder
from tests.engine.tichu.positions import after, cards, position

BOMB = cards("9g 9k 9b 9r")
FULL_HAND = "2k 2b 2r 3k 3b 3r 4k 4b 4r 5k 5b 5r 6k Qg"


def start(**options):
    return position("MAH 5g Kg DRG 6r", "6g Jg Ag Ak Ab Ar", "8g 9g 9k 9b 9r", FULL_HAND, **options)


def order(match, plan, bomb=()):
    return str(StandingOrder.given(match.view(2), plan, bomb))


def follows(match, text):
    return GAME.follow(match.view(2), text)


def test_passing_for_the_trick_passes_on_every_turn_and_lapses_with_it():
    match = after(start(), "0 play 5g")
    text = order(match, PassPlan.TRICK)
    assert follows(match, text) is Order.WAITS

    match = after(match, "1 pass", "2 pass", "3 play Qg", "0 play Kg", "1 pass")
    assert follows(match, text) == Pass()
    assert follows(after(match, "2 pass", "3 pass", "close"), text) is Order.LAPSES


def test_the_wish_blocks_a_queued_pass_even_where_ignoring_it_is_accepted():
    for enforcement in ("block", "forfeit"):
        match = after(start(wish_enforcement=enforcement), "0 play MAH wish 8")

        assert follows(after(match, "1 pass"), order(match, PassPlan.TRICK)) is Order.BLOCKED


def test_passing_once_lapses_with_that_pass():
    match = after(start(), "0 play 5g")
    text = order(match, PassPlan.ONCE)

    assert follows(after(match, "1 play 6g"), text) == Pass()
    assert follows(after(match, "1 play 6g", "2 pass"), text) is Order.LAPSES


def test_passing_once_after_a_pass_waits_for_the_next_turn():
    match = after(start(), "0 play 5g", "1 pass", "2 pass")
    text = order(match, PassPlan.ONCE)
    assert follows(match, text) is Order.WAITS

    match = after(match, "3 play Qg", "0 pass", "1 pass")
    assert follows(match, text) == Pass()
    assert follows(after(match, "2 pass"), text) is Order.LAPSES


def test_a_wary_pass_stops_for_a_call_or_an_opponent_near_the_end():
    match = after(start(), "0 play 5g")
    text = order(match, PassPlan.UNLESS)

    assert follows(after(match, "1 pass"), text) == Pass()
    assert follows(after(match, "3 tichu", "1 pass"), text) is Order.BLOCKED
    assert follows(after(match, "1 play Ag Ak Ab Ar"), text) is Order.BLOCKED


def test_a_queued_bomb_falls_as_the_trick_closes_unless_it_no_longer_beats():
    match = after(start(), "0 play DRG")
    text = order(match, Plan.BOMB, BOMB)

    assert follows(after(match, "1 pass"), text) is Order.WAITS
    assert follows(after(match, "1 pass", "2 pass", "3 pass"), text) == Play.of(BOMB)
    assert follows(after(match, "1 play Ag Ak Ab Ar"), text) is Order.BLOCKED
    assert follows(after(match, "2 play 9g 9k 9b 9r"), text) is Order.LAPSES


def test_an_unreadable_order_lapses():
    assert follows(start(), "trick x") is Order.LAPSES


def test_going_out_waits_across_tricks_for_a_turn_on_which_the_whole_hand_fits():
    match = position("Kg 3g 3k 4g", "5g 6g 7k", "8g 8k", "2g 9k Jb")
    text = order(match, Plan.GO_OUT)
    match = after(match, "0 play Kg", "1 pass")
    assert follows(match, text) is Order.WAITS

    match = after(match, "2 pass", "3 pass", "close", "0 play 3g 3k", "1 pass")
    assert str(follows(match, text)) == "play 8g 8k"


def test_going_out_stops_for_a_new_call():
    match = position("3g 4g", "5g 7k", "8g", FULL_HAND)
    text = order(match, Plan.GO_OUT)
    assert follows(after(match, "3 tichu", "0 play 3g", "1 pass"), text) is Order.BLOCKED
