"""Typed commands and their autocomplete."""

from dataclasses import replace

import pytest

from engine.doudizhu.view import DoudizhuPhase
from engine.krass.view import KrassPhase
from engine.refusal import Refusal
from render.screen import Queue, Submit
from tests.engine.climbing.positions import KEYS, after, dealt, facing, position
from tests.render.climbing.panels import Panel
from tests.render.climbing.test_reach import crowded, made


def reason(panel, text):
    with pytest.raises(Refusal) as caught:
        panel.type(text)
    return caught.value.reason


def labels(panel, text):
    return [suggestion.label for suggestion in panel.suggestions(text)]


@pytest.mark.parametrize(
    ("key", "hand", "text", "notation"),
    [
        ("shangyou", "7D 7C 2S", "play 772", "play 7D 7C 2S=7"),
        ("shangyou", "5D 6C BJ", "play 5 6 bj=7", "play 5D 6C BJ=7"),
        ("shangyou", "6D 6C 7D 8D 2C 2S", "play 6 6 7 2 8 2", "play 6D 6C 7D 2C=7 8D 2S=8"),
        ("dalmuti", "7 7 7 J J", "play 7x3", "play 7 7 7"),
        ("dalmuti", "12 12 J J", "play 12×2 + Jx2", "play 12 12 J J"),
        ("krass", "5 9 5", "play 5 #3", "play 5 @2"),
        ("krass", "5 9 5", "play 5 @0", "play 5 @0"),
    ],
)
def test_a_typed_play_with_one_meaning_is_made(key, hand, text, notation):
    assert Panel(facing(key, hand)).type(text) == Submit(notation)


def test_a_typed_play_with_several_meanings_asks_which():
    wild, placed = Panel(facing("shangyou", "5D 6C BJ")), Panel(facing("krass", "5 9 5"))

    wild.type("play 5 6 bj")
    placed.type("play 5")

    assert wild.rows[0] == ["5 6 🃏=7", "🃏=4 5 6"]
    assert placed.rows[0] == ["5 (first)", "5 (after 9)"]


def test_krass_places_count_from_one_and_a_missing_place_is_asked_for():
    panel = Panel(facing("krass", "9 3", "12", reserve="4"))
    drawing = replace(facing("krass", "9 3"), stock=("8",)).showing(phase=KrassPhase.DRAW, to_draw=1)

    assert panel.type("take 4 #1") == Submit("take 4 @0")
    assert Panel(drawing).type("put 3") == Submit("put @2")
    with pytest.raises(Refusal, match="bad_place"):
        after(drawing, Panel(drawing).type("put 0").notation)
    panel.type("take 4")
    assert panel.rows[0] == ["first", "after 9", "after 3"]


def test_orders_are_typed_unless_there_is_no_pass_to_make():
    following = Panel(facing("bigtwo", "9C", "5D"), seat=1)

    following.type("pass once")
    assert "Queued: pass on your next turn" in following.controls.prompt
    assert following.type("pass cancel") == Queue("")
    assert reason(Panel(facing("bigtwo", "9C")), "pass trick") == "climbing.refusal.must_lead"
    assert reason(Panel(facing("krass", "9", "5")), "pass trick") == "krass.refusal.no_pass"
    assert reason(Panel(dealt("dalmuti", ["1", "2", "3", "4"], [0, 1, 2, 3])), "pass trick").endswith("not_now")


def test_declining_a_bid_or_a_revolution_too_late_does_not_pass_a_turn():
    assert reason(Panel(facing("doudizhu", "9C", "5D")), "bid 0") == "climbing.refusal.not_now"
    assert reason(Panel(facing("dalmuti", "3", "5")), "revolt no") == "climbing.refusal.not_now"


@pytest.mark.parametrize("key", KEYS)
def test_nonsense_and_very_long_text_are_refused(key):
    panel = Panel(crowded(key))

    assert reason(panel, "play ???") == f"{key}.refusal.unreadable"
    assert reason(panel, "play " + "5" * 5000) == "climbing.refusal.too_long"
    assert labels(panel, "play ???") == labels(panel, "play " + "5" * 5000) == []


def test_autocomplete_gives_the_typed_cards_and_then_the_longer_plays_that_have_them():
    panel = Panel(facing("doudizhu", "3D 5D 5C 5H TD"))

    assert labels(panel, "play 55") == [
        "5♦ 5♧ · pair of 5s",
        "5♦ 5♧ 5♥ · three 5s",
        "5♦ 5♧ 5♥ 3♦ · three 5s and a card",
        "5♦ 5♧ 5♥ 10♦ · three 5s and a card",
    ]
    assert labels(panel, "play K") == []
    assert "10♦" in labels(panel, "play 1")


def test_autocomplete_uses_a_suit_that_was_typed():
    panel = Panel(facing("bigtwo", "3D 4C 5D 5S 6H 7H"))

    assert labels(panel, "play 5s") == ["5♤", "5♦ 5♤ · pair of 5s", "3♦ 4♧ 5♤ 6♥ 7♥ · straight"]


def test_autocomplete_lists_bids_gifts_and_places():
    auction = position("doudizhu", ["3D", "4D", "5D"]).showing(
        phase=DoudizhuPhase.AUCTION, landlord=None, bids=((2, 1),)
    )
    giving = after(dealt("daihinmin", ["3D 4D", "5D", "KD AD 6D"], [0, 1, 2]), "give KD AD")
    reserves = Panel(facing("krass", "9", "12", reserve="4 11"))

    assert labels(Panel(auction), "bid ") == ["Pass", "Bid 2", "Bid 3"]
    assert labels(Panel(giving), "give 4") == ["3♦ 4♦", "4♦ K♦", "4♦ A♦"]
    assert labels(reserves, "take 11") == ["11 (first)", "11 (after 9)"]
    assert labels(reserves, "take 4 #2") == ["4 (after 9)"]
    assert labels(reserves, "put ") == labels(Panel(giving, 1), "give ") == []


@pytest.mark.parametrize("key", KEYS)
def test_every_suggestion_fits_discord_and_makes_a_legal_move(key):
    tried = 0
    for match, seat, move in [(crowded(key), 0, "play"), *made(key)[::9]]:
        panel, verb = Panel(match, seat), str(move).partition(" ")[0]
        for suggestion in panel.suggestions(f"{verb} ")[-12:]:
            assert len(suggestion.label) <= 100
            assert len(suggestion.text) <= 86  # The id of the decision is added to it.
            after(match, (seat, panel.type(f"{verb} {suggestion.text}").notation))
            tried += 1

    assert tried > 20
