from engine.tichu.cards import points
from engine.tichu.moves import Gift, Pass
from engine.tichu.view import Phase
from tests.engine.tichu.positions import after, position, refusal, step

BOMB = "9g 9k 9b 9r"
PASSES = ("1 pass", "2 pass", "3 pass")


def table(**options):
    return position("5g DRG DOG 2g", "6g Kg 3g 3k", "7g PHX 2k 4k", f"{BOMB} 2b", **options)


def test_the_leader_must_play_and_only_bombs_come_out_of_turn():
    assert refusal(table(), "0 pass") == "must_lead"
    assert refusal(table(), f"3 play {BOMB}") == "not_your_turn"
    assert refusal(after(table(), "0 play 5g"), "2 play 7g") == "not_your_turn"


def test_a_refusal_says_why_a_play_does_not_follow():
    match = after(table(), "0 play 5g")

    assert refusal(match, "1 play 3g") == "too_low"
    assert refusal(match, "1 play 3g 3k") == "needs.single"
    assert refusal(match, "1 play 3g 6g") == "no_combination"
    assert refusal(match, "1 play Ag") == "not_held"
    assert refusal(match, "1 play 6g as 9") == "bad_phoenix"
    assert refusal(match, "1 play 6g wish 9") == "wish_needs_mahjong"
    assert refusal(match, "1 close") == "not_a_players_move"
    assert refusal(match, "close") == "not_due"


def test_a_player_who_passed_may_play_later_and_the_winner_leads():
    match = after(
        table(), "0 play 5g", "1 pass", "2 play 7g", "3 pass", "0 pass", "1 play Kg", "2 pass", "3 pass", "0 pass"
    )
    assert (match.table.phase, match.waiting_on(), match.timer().seconds) == (Phase.CLOSING, (), 3)

    match = after(match, "close")

    assert (match.table.turn, points(match.table.won[1])) == (1, 15)


def test_a_bomb_reopens_a_closing_trick_and_play_goes_on_after_the_bomber():
    closing = after(table(), "0 play 5g", *PASSES)
    assert refusal(closing, "1 play 6g") == "only_bombs"

    match = after(closing, f"3 play {BOMB}")

    assert (match.table.phase, match.table.turn, match.table.passed) == (Phase.PLAY, 0, ())


def test_a_waiting_seats_decision_outlasts_passes_but_not_a_new_top_play():
    waiting = after(table(turn=3), "3 play 2b")

    assert after(waiting, "0 pass", "1 pass", "2 pass").decision(3) == waiting.decision(3)
    assert after(waiting, "0 play 5g").decision(3) != waiting.decision(3)


def test_the_window_takes_no_time_when_nobody_holds_four_cards():
    match = after(position("5g 2g", "3g", "3k", "3b 4b 6k"), "0 play 5g", *PASSES)

    assert (match.table.phase, match.timer().seconds) == (Phase.CLOSING, 0)


def test_without_the_window_the_last_pass_closes_the_trick():
    for options in ({"closing_window": False}, {"out_of_turn_bombs": False}):
        assert after(table(**options), "0 play 5g", *PASSES).table.tricks[-1].taker == 0
    assert refusal(after(table(out_of_turn_bombs=False), "0 play 5g"), f"3 play {BOMB}") == "not_your_turn"


def test_only_card_counts_force_a_pass():
    match = after(position("5g 5k 2g", "Ag", "2k 2b", "3g"), "0 play 5g 5k")

    assert match.forced(1) == Pass()
    assert after(match, "1 pass").forced(2) is None
    assert after(position("DRG 2g", "Ag Ak Ab", "2k", "3g"), "0 play DRG").forced(1) == Pass()
    assert after(table(), "0 play DRG").forced(1) is None


def test_the_dog_hands_the_lead_to_the_partner_or_the_next_after_them():
    match = after(table(), "0 play DOG")
    assert (match.table.turn, match.table.top) == (2, None)
    assert refusal(match, f"3 play {BOMB}") == "not_your_turn"

    assert after(position("DOG 2g", "3g", "", "4g", out=[2]), "0 play DOG").table.turn == 3
    assert after(position("DOG 2g", "3g", "", "", out=[2, 3]), "0 play DOG").table.turn == 0
    assert refusal(after(table(turn=3), "3 play 2b"), "0 play DOG") == "dog_only_leads"


def test_the_dragons_trick_goes_to_an_opponent_and_its_player_leads():
    gift = after(table(), "0 play DRG", *PASSES, "close")
    assert (refusal(gift, "0 gift 2"), refusal(gift, "1 gift 0")) == ("gift_to_opponent", "no_gift")
    assert refusal(gift, f"3 play {BOMB}") == "during.gift"
    assert (gift.forced(0), gift.default(0)) == (None, Gift(3))

    match = after(gift, "0 gift 1")

    assert (match.table.turn, match.table.won[1]) == (0, ("DRG",))


def test_the_gift_to_the_only_opponent_left_is_forced_and_told_so():
    gift = after(position("DRG 2g", "", "3g", "4g", out=[1]), "0 play DRG", "2 pass", "3 pass", "close")

    assert gift.forced(0) == Gift(3)
    assert [step(gift, f"0 gift {to}")[1][0].kind for to in (1, 3)] == ["gave", "gave_to_last"]


def test_a_bombed_dragon_stays_with_the_bomber():
    match = after(table(), "0 play DRG", f"3 play {BOMB}", "0 pass", "1 pass", "2 pass", "close")

    assert (match.table.phase, points(match.table.won[3])) == (Phase.PLAY, 25)


def test_a_lone_phoenix_is_half_a_rank_up_or_the_rank_declared():
    assert after(table(), "0 play 5g", "1 pass", "2 play PHX").table.top.rank == 5.5

    declared = after(table(phoenix_single="declared"), "0 play 5g", "1 pass")
    assert [after(declared, f"2 play {text}").table.top.rank for text in ("PHX as 9", "PHX")] == [9, 14]
    assert (refusal(declared, "2 play PHX as 5"), refusal(declared, "2 play PHX as 15")) == ("too_low", "bad_rank")
