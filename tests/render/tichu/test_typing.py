from random import Random

import pytest

from engine.refusal import Refusal
from engine.tichu import GAME
from engine.tichu.moves import Grand, Pass, Play, Tichu
from render.screen import Draft, Queue, Submit
from render.tichu import PRESENTER
from render.tichu.typed import opponent_named
from tests.engine.playouts import some_states, tables
from tests.engine.tichu.positions import DECLINES, HANDS, after, dealt, position
from tests.render.tichu.panels import ENGLISH, KOREAN, Panel

HAND = "DOG MAH 3g 4g 5g 5k 5r 6g 7g Tb Kk Kr PHX DRG"
LEADING = position(HAND, "2b 2r 9b", "Ag Ak Ab Ar 2g", "8b")
EXCHANGING = after(dealt([HAND, *HANDS[1:]]), *DECLINES)


def typed(text, match=LEADING, seat=0):
    return PRESENTER.interpret(match.view(seat), text)


def suggested(text, match=LEADING, seat=0):
    return [one.text for one in PRESENTER.suggest(match.view(seat), ENGLISH, text)]


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("5 5 ph", "5k 5r PHX as 5"),
        ("5,5, PHOENIX", "5k 5r PHX as 5"),
        ("５ ５ 봉황", "5k 5r PHX as 5"),
        ("55", "5k 5r"),
        ("5G 5★", "5g 5r"),
        ("5k", "5k"),
        ("10", "Tb"),
        ("t", "Tb"),
        ("kk", "Kk Kr"),
        ("K†", "Kk"),
        ("kk kr", "Kk Kr"),
        ("555kk", "5g 5k 5r Kk Kr"),
        ("kk 5g 5k 5r", "5g 5k 5r Kk Kr"),
        ("34567", "3g 4g 5k 6g 7g"),
        ("4567ph as 3", "4g 5k 6g 7g PHX as 3"),
        ("용", "DRG"),
        ("개", "DOG"),
        ("참새 소원 8", "MAH wish 8"),
        ("mah wish k", "MAH wish 13"),
        ("1 WISH NONE", "MAH wish none"),
        ("1345 ph wish 10", "MAH 3g 4g 5k PHX as 2 wish 10"),
    ],
)
def test_a_play_is_read_forgivingly(text, notation):
    assert typed(f"play {text}") == Submit(f"play {notation}")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("play", "no_cards"),
        ("play 5 x", "unknown_card"),
        ("play 9", "not_held"),
        ("play 5555", "not_held"),
        ("play 3 4", "no_combination"),
        ("play 5 ph as 6", "bad_phoenix"),
        ("play mah wish 1", "bad_rank"),
        ("play 5 wish 8", "wish_needs_mahjong"),
        ("play " + "5" * 300, "too_long"),
        ("bomb 5555", "no_such_bomb"),
        ("pass trick", "must_lead"),
        ("gift 1", "no_gift"),
        ("exchange 3 4 5", "exchange_over"),
        ("dance", "unreadable"),
    ],
)
def test_bad_input_is_refused_with_its_cause(text, reason):
    with pytest.raises(Refusal) as caught:
        typed(text)

    assert caught.value.reason == f"tichu.refusal.{reason}"
    assert KOREAN.words(caught.value.reason, **caught.value.details)


def test_a_pair_of_kings_is_never_taken_for_the_king_of_swords():
    with pytest.raises(Refusal, match=r"needs\.single"):
        typed("play kk", after(position(HAND, "2b", "2g", "8b 9b", turn=3), "3 play 8b"))


def test_what_was_left_open_is_asked_and_what_was_said_is_kept():
    assert Panel(LEADING, 0, typed("play mah").text).tap("8") == Submit("play MAH wish 8")
    assert Panel(LEADING, 0, typed("play 4567 ph").text).tap("5-card straight to 7") == Submit(
        "play 4g 5k 6g 7g PHX as 3"
    )


def test_a_bomb_needs_no_cards_when_there_is_one():
    match = after(LEADING, "0 play Tb")

    assert {typed(text, match, 2) for text in ("bomb", "bomb a", "bomb aaaa")} == {Submit("play Ag Ak Ab Ar")}
    assert typed("bomb 34567") == Submit("play 3g 4g 5g 6g 7g")
    with pytest.raises(Refusal, match="no_bomb"):
        typed("bomb", match, 1)


def test_calls_need_confirming():
    assert Panel(dealt(HANDS), 0, typed("grand yes", dealt(HANDS)).text).tap("call_grand") == Submit("grand yes")
    assert typed("grand yes confirm", dealt(HANDS)) == Submit("grand yes")
    assert typed("tichu") == Draft("tichu 1", lasting=True)
    assert typed("tichu confirm") == Submit("tichu")


def test_a_pass_can_be_queued_and_cancelled():
    match = after(LEADING, "0 play Tb")

    assert GAME.follow(after(match, "1 pass").view(2), typed("pass trick", match, 2).order) == Pass()
    assert typed("pass cancel", match, 2) == Queue()


def test_an_exchange_by_ranks_takes_different_cards():
    assert typed("exchange 5 용 5", EXCHANGING) == Submit("exchange 5k DRG 5r")
    assert typed("exchange kk 10 dog", EXCHANGING) == Submit("exchange Kk Tb DOG")


def test_suggestions_finish_what_was_typed():
    assert suggested("play k k")[:2] == ["Kk Kr", "Kk Kr PHX as 13"]
    assert suggested("play 5g 5r")[0] == "5g 5r"
    assert suggested("play mah wish 1")[0] == "MAH wish 10"
    assert suggested("play ?") == suggested("play 9") == []
    assert suggested("bomb ") == ["3g 4g 5g 6g 7g"]
    assert suggested("exchange 5k dog 5", EXCHANGING) == ["5r", "5g"]
    assert len(suggested("exchange 5k ", EXCHANGING)) == 13


def test_gift_suggestions_are_names():
    match = after(LEADING, "0 play DRG", "1 pass", "2 pass", "3 pass", "close")
    (entry,) = PRESENTER.suggest(match.view(0), ENGLISH, "gift da")

    assert entry.label.startswith("Dan")
    assert typed(f"gift {entry.text}", match) == Submit("gift 3")


@pytest.mark.parametrize("table", [table for table in tables() if table.key == "tichu"], ids=str)
def test_notation_and_suggestions_are_understood(table):
    rng = Random(1)
    for match in some_states(table, 40):
        for seat in table.seats:
            moves = [move for move in match.legal_moves(seat) if move not in (Tichu(), Grand(True), Play.of(["Kk"]))]
            for move in rng.sample(moves, min(len(moves), 15)):
                assert typed(str(move), match, seat) == Submit(str(move))
            for verb in ("play", "bomb", "gift"):
                for entry in PRESENTER.suggest(match.view(seat), KOREAN, f"{verb} ")[:25]:
                    assert len(entry.text) <= 85
                    assert len(entry.label) <= 100
                    assert isinstance(typed(f"{verb} {entry.text}", match, seat), Submit | Draft)


@pytest.mark.parametrize(
    ("text", "offered"),
    [("play Kk", ["K† K★", "K†"]), ("play Kk ph", ["K† K★ Phoenix", "K† Phoenix"])],
)
def test_a_phones_capital_in_kk_is_asked_about(text, offered):
    panel = Panel(LEADING, 0, typed(text).text)
    assert panel.rows == [offered, ["Back"]]
    assert panel.button(offered[0]).effect == typed(text.lower())


def test_kk_with_a_capital_is_not_asked_about_when_it_can_mean_one_play_only():
    assert typed("play Kk", position("Kk 2g", "2b", "3b", "4b")) == Submit("play Kk")
    assert typed("play Kk 555") == typed("play kk 555")
    assert typed("play Kk", after(position(HAND, "2b", "2g", "8b 8r 9b", turn=3), "3 play 8b 8r")) == typed("play kk")
    assert typed(f"play {suggested('play Kk')[0]}") == Submit("play Kk")


@pytest.mark.parametrize(
    ("text", "seat"),
    [("Ben", 1), ("@ben", 1), ("benj", 3), ("<@7>", 3), ("be", None), ("Bea", None), ("3", None), ("", None)],
)
def test_the_dragons_trick_goes_to_an_opponent_by_name(text, seat):
    assert opponent_named(text, 0, {0: ["Ann"], 1: ["Ben"], 2: ["Bea"], 3: ["Benjamin", "<@7>"]}) == seat
