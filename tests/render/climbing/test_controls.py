"""What the panels show, and what their buttons do."""

from dataclasses import replace

from engine.doudizhu.view import DoudizhuPhase
from engine.krass.view import KrassPhase
from render.screen import Explain, Queue, Style, Submit
from tests.engine.climbing.positions import after, dealt, facing, position, with_suits
from tests.render.climbing.panels import Panel


def test_following_offers_each_play_that_wins_weakest_first_above_pass():
    panel = Panel(facing("shangyou", "4D 4C 7D 7C 9H 2S", "5D 5C"))

    assert panel.rows == [["7 7", "9 2=9"], ["Pass", "Pass trick", "Pick…"]]
    assert panel.controls.prompt == "**Your turn.** To beat: 5♦ 5♧"
    assert panel.tap("9 2=9") == Submit("play 9H 2S=9")


def test_a_leader_has_no_pass():
    assert Panel(facing("doudizhu", "3D 3C")).rows == [["3♦", "3 3"], ["Pick…"]]


def test_a_bomb_is_red_and_a_play_is_blue():
    panel = Panel(facing("doudizhu", with_suits("3333K"), "QD"))

    assert (panel.button("💣 3 3 3 3").style, panel.button("K♦").style) == (Style.RISKY, Style.MAIN)


def test_a_bomb_stays_one_tap_away_among_many_answers():
    panel = Panel(facing("doudizhu", with_suits("44455566678TQAAAA2BR"), with_suits("3339")))

    taps = panel.moves_within(0)

    assert max(taps.values()) == 2
    assert taps["play AD AC AH AS"] == taps["play BJ RJ"] == 1


def test_a_single_that_spares_a_one_suit_run_is_offered_too():
    panel = Panel(facing("daihinmin", "5D 6D 7D 7S", "6C"))

    assert panel.rows[0] == ["7♤", "7♦"]


def test_a_revolution_turns_the_buttons_over():
    panel = Panel(facing("daihinmin", "3D 5C 9H KS", "JD").showing(upside_down=True))

    assert panel.rows[0] == ["9♥", "5♧", "3♦"]


def test_a_long_list_is_narrowed_by_kind_then_rank_and_back_goes_up_one_step():
    panel = Panel(facing("doudizhu", with_suits("3335557779JK2")))

    panel.tap("Triple+1…")
    assert panel.rows == [["3 3 3 5", "3 3 3 7", "3 3 3 9", "3 3 3 J", "3 3 3 K"], *panel.rows[1:-1], ["Back"]]

    panel = Panel(facing("doudizhu", with_suits("33355577789JQK2")))
    panel.tap("Triple+1…", "5…")
    assert panel.rows[0][:2] == ["5 5 5 3", "5 5 5 7"]
    panel.tap("Back")
    assert panel.rows == [["3…", "5…", "7…"], ["Back"]]


def test_picked_cards_with_several_readings_ask_which_strongest_first():
    panel = Panel(facing("shangyou", "5D 6C BJ KD"))

    panel.tap("Pick…", "5♦", "6♧", "Black joker", "Play")

    assert panel.rows == [["5 6 🃏=7", "🃏=4 5 6"], ["Back"]]
    assert panel.tap("🃏=4 5 6") == Submit("play BJ=4 5D 6C")


def test_picked_cards_that_cannot_be_played_say_why_and_guard_the_pass():
    panel = Panel(facing("bigtwo", "4D 9C", "5D"))

    panel.tap("Pick…", "4♦")

    assert panel.rows[-1] == ["Pass", "Play", "Clear", "Back"]
    assert "no stronger" in panel.controls.prompt
    assert isinstance(panel.tap("Pass"), Explain)
    assert panel.tap("4♦", "9♧", "Play") == Submit("play 9C")


def test_big_two_names_the_card_that_must_open_and_offers_nothing_without_it():
    panel = Panel(facing("bigtwo", "3D 3S 9C").showing(opening="3D"))

    assert "3♦" in panel.controls.prompt
    assert panel.rows[0] == ["3♦", "3♦ 3♤"]


def test_equal_dalmuti_cards_share_a_button_that_counts_up_and_then_clears():
    panel = Panel(facing("dalmuti", "7 7 7 J"))

    panel.tap("Pick…", "7 0/3", "7 1/3", "Jester")
    assert panel.button("Play").effect == Submit("play 7 7 J")
    panel.tap("7 2/3", "7 3/3")
    assert panel.button("Play").effect == Submit("play J")


def test_an_order_is_set_shown_and_cancelled():
    panel = Panel(facing("bigtwo", "9C", "5D"), seat=1)
    assert panel.rows == [["Pass trick", "Queue…"]]

    panel.tap("Queue…", "Pass unless danger")
    assert "unless an opponent is about to go out" in panel.controls.prompt
    assert panel.tap("Cancel queue") == Queue("")


def test_pass_trick_stays_valid_when_the_turn_arrives():
    before = facing("bigtwo", "9C TC", "5D")

    assert (
        Panel(before, 1).button("Pass trick").anchor == Panel(after(before, "9C"), 1).button("Pass trick").anchor != ""
    )


def test_only_higher_bids_are_offered():
    match = position("doudizhu", ["3D", "4D", "5D"]).showing(phase=DoudizhuPhase.AUCTION, landlord=None, bids=((2, 1),))

    assert Panel(match).rows == [["Bid 2", "Bid 3"], ["Pass"]]


def test_a_tribute_is_laid_out_and_taken_with_one_tap_each():
    match = dealt("shangyou", ["3D 4D", "5D 6D", "7D AS AH", "8D RJ"], [0, 1, 2, 3])
    assert Panel(match, 2).rows == [["A♥", "A♤"]]

    match = after(match, (2, "give AS"), (3, "give RJ"))
    assert Panel(match, 0).rows == [["Red joker", "A♤"]]
    assert Panel(match, 0).tap("A♤") == Submit("take AS")


def test_two_cards_are_given_back_after_a_confirmation_and_a_third_cannot_be_picked():
    match = after(dealt("daihinmin", ["3D 4D", "5D", "KD AD 6D"], [0, 1, 2]), "give KD AD")
    panel = Panel(match)

    panel.tap("3♦", "K♦")

    assert "Cho" in panel.controls.prompt
    assert panel.button("4♦").disabled
    assert panel.tap("Give these") == Submit("give 3D KD")


def test_only_both_jesters_offer_a_revolution_and_the_greater_peons_is_greater():
    hands = ["1 J J", "2", "3", "4"]

    assert Panel(dealt("dalmuti", hands, [0, 1, 2, 3]), 1).rows == [["Continue"]]
    assert Panel(dealt("dalmuti", hands, [0, 1, 2, 3])).rows == [["No revolution", "Revolution"]]
    assert Panel(dealt("dalmuti", hands, [3, 1, 2, 0])).tap("Greater revolution") == Submit("revolt")


def test_krass_offers_reserve_cards_where_pass_would_be_and_asks_where_they_go():
    panel = Panel(facing("krass", "9 3 5", "12", reserve="4 STOP"))
    assert panel.rows == [["Take 4…", "Take Stop…", "Pick…"]]

    panel.tap("Take 4…")

    assert panel.rows == [["first", "after 9", "after 3", "after 5"], ["Back"]]
    assert [button.style is Style.MAIN for button in panel.controls.buttons()[:4]] == [False, True, True, True]
    assert panel.tap("after 3") == Submit("take 4 @2")


def test_equal_krass_plays_are_told_apart_by_their_neighbours_and_then_by_place():
    assert Panel(facing("krass", "5 9 5 1", "4")).rows[0] == ["5 (first)", "5 (after 9)", "9"]
    assert Panel(facing("krass", "1 5 1 5 1", "4")).rows[0] == ["5 (place 2)", "5 (place 4)"]


def test_krass_cards_picked_across_a_gap_are_refused_even_if_their_twins_lie_together():
    panel = Panel(facing("krass", "5 6 9 6"))

    panel.tap("Pick…", "pick 5", "pick 6 @3")

    assert panel.tap("Play") == Explain("The cards must lie side by side.")


def test_a_drawn_card_is_placed_with_one_tap():
    match = replace(facing("krass", "9 3"), stock=("8",)).showing(phase=KrassPhase.DRAW, to_draw=1)

    assert Panel(match).tap("after 9") == Submit("put @1")
    assert Panel(match, 1).rows == []


def test_back_from_the_choice_of_a_reading_keeps_the_picked_cards():
    panel = Panel(position("daihinmin", ["5H 6H BJ 9C", "3C", "4C"], jokers=1))
    panel.tap("cards", "pick 5H", "pick 6H", "pick BJ")
    picked = panel.controls
    panel.tap("Play")
    assert panel.draft.startswith("which")
    panel.tap("Back")
    assert panel.controls == picked
