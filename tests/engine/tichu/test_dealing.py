from dataclasses import replace
from random import Random

from engine.tichu import GAME
from engine.tichu.cards import sort_hand
from engine.tichu.view import Phase
from tests.engine.playouts import some_states, tables
from tests.engine.tichu.positions import DECLINES, EXCHANGES, HANDS, after, dealt, position, refusal, step


def test_answering_brings_the_last_six_cards_and_the_exchange_at_once():
    match = after(dealt(HANDS), "2 grand yes", "2 exchange 2b 3b 4r")

    assert match.table.counts == (8, 8, 14, 8)
    assert match.waiting_on() == (0, 1, 3)
    assert refusal(match, "2 grand no") == "grand_answered"
    assert refusal(match, "0 exchange 2g 3g 4k") == "grand_first"


def test_dealing_together_holds_the_cards_back_until_all_have_answered():
    match = after(dealt(HANDS, grand_deal="together"), *DECLINES[:3])

    assert (match.table.counts, match.waiting_on()) == ((8,) * 4, (3,))
    assert refusal(match, "0 exchange 2g 3g 4k") == "grand_others"
    assert after(match, DECLINES[3]).table.counts == (14,) * 4


def test_an_exchange_can_be_changed_until_the_fourth_is_in():
    match = after(dealt(HANDS), *DECLINES, *EXCHANGES[:3], "0 exchange MAH 3g 4k")
    assert match.view(1).received == ()

    match = after(match, EXCHANGES[3])

    assert match.view(1).received == ("4r", "3r", "MAH")
    assert (match.table.phase, match.table.turn) == (Phase.PLAY, 1)
    assert refusal(match, "0 exchange 5g 6g 7g") == "exchange_over"


def test_an_exchange_takes_three_different_cards_of_ones_own():
    match = after(dealt(HANDS), *DECLINES)

    assert refusal(match, "0 exchange 2g 2g 3g") == "card_twice"
    assert refusal(match, "0 exchange 2g 3g DRG") == "not_held"


def test_tichu_is_called_once_after_declining_and_before_the_first_card():
    assert refusal(dealt(HANDS), "0 tichu") == "grand_first"
    assert refusal(after(dealt(HANDS), "0 grand yes"), "0 tichu") == "already_called"

    match = after(dealt(HANDS), *DECLINES, *EXCHANGES, "0 play MAH", "1 pass", "1 tichu")

    assert (match.table.calls, match.table.turn) == ((None, "tichu", None, None), 2)
    assert refusal(match, "0 tichu") == "call_too_late"


def test_nobody_calls_once_somebody_is_out():
    assert refusal(position("", HANDS[1], "2b", "2r", out=[0], turn=1), "1 tichu") == "somebody_out"


def test_other_seats_answers_calls_and_exchanges_leave_a_decision_alone():
    match = after(dealt(HANDS), DECLINES[0])
    assert after(match, *DECLINES[1:], "1 tichu", *EXCHANGES[1:]).decision(0) == match.decision(0)

    playing = after(dealt(HANDS), *DECLINES, *EXCHANGES)
    assert after(playing, "3 tichu").decision(0) == playing.decision(0)


def test_nothing_public_tells_what_was_chosen():
    match = after(dealt(HANDS), *DECLINES)
    (one, events), (other, _) = step(match, "0 exchange 2g 3g 4k"), step(match, "0 exchange Ag Kg MAH")

    for seat in (None, 1, 2, 3):
        assert one.view(seat) == other.view(seat)
        assert not any(event.heard_by(seat) for event in events)


def test_swapping_two_other_hands_cards_changes_nothing_for_a_seat():
    rng, swaps = Random(1), 0
    for match in [state for table in tables() if table.key == "tichu" for state in some_states(table, 25)]:
        seat, one, other = rng.sample(range(4), 3)
        if not (match.hands[one] and match.hands[other]):
            continue
        hands = list(match.hands)
        hands[one] = sort_hand((match.hands[other][-1], *match.hands[one][1:]))
        hands[other] = sort_hand((match.hands[one][0], *match.hands[other][:-1]))
        twin, swaps = replace(match, hands=tuple(hands), seed="another", offender=one), swaps + 1

        assert twin.view(one) != match.view(one)
        assert (twin.view(seat), twin.view(None)) == (match.view(seat), match.view(None))
        assert (twin.waiting_on(), twin.timer()) == (match.waiting_on(), match.timer())
        assert all(twin.forced(n) == match.forced(n) and twin.decision(n) == match.decision(n) for n in range(4))
    assert swaps > 50


def test_a_sample_leaves_known_cards_where_they_are():
    view = after(dealt(HANDS), *DECLINES, *EXCHANGES).view(1)
    for seed in range(10):
        hands = GAME.sample(view, Random(seed)).hands

        assert ("2k" in hands[2], "3k" in hands[3], "4g" in hands[0], "MAH" in hands[0]) == (True,) * 4
