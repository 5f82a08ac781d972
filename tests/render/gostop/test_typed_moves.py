from random import Random

import pytest

from engine.gostop import GAME
from engine.gostop.cards import ALL_CARDS
from engine.refusal import Refusal
from render.gostop import PRESENTER
from render.gostop.card_reading import read_cards, tidy
from render.gostop.naming import card_name
from render.language import LANGUAGES, Words
from render.presenter import Scene
from render.screen import Draft, Submit
from tests.engine.gostop.positions import make, position, start

SCENE = Scene(Words("en"), ("Ann", "Bob", "Cy", "Di", "Ed"))
SITTING = position("03B 03J1 05A 05R 05J1 08J1 09J1 09J2 11D 12R X3", "05J2 08B 08A", "06A", me={"free_flips": 1})
VIEW = SITTING.view(0)


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        *(
            (typed, "play 03B")
            for typed in ("03b", "3 BRIGHT", "3광", "삼광", "3월 광", "bright 3", "Mar bright", "광")
        ),
        *((typed, "play 11D") for typed in ("똥쌍피", "11", "똥", "11 double junk", "１１")),
        ("9", "play 09J1"),
        ("비띠", "play 12R"),
        ("bonus", "play X3"),
        ("5 bomb", "play 05A 05J1 05R bomb"),
        ("폭탄", "play 05A 05J1 05R bomb"),
        ("5피 흔들기", "play 05J1 shake"),
        ("shake 5 plain ribbon", "play 05R shake"),
        ("5 junk no shake", "play 05J1"),
        ("05j1", "play 05J1"),
        ("8 take bright", "play 08J1 take 08B"),
        ("8피 take 고도리", "play 08J1 take 08A"),
        ("flip", "flip"),
        ("폭탄패", "flip"),
    ],
)
def test_typed_plays(typed, notation):
    assert PRESENTER.interpret(VIEW, f"play {typed}") == Submit(notation)


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("3", ["3·bright", "3·junk"]),
        ("8 junk", ["8·junk → 8·bird", "8·junk → 8·bright"]),
        ("5 junk", ["Bomb 5", "5·junk", "Shake: 5·junk"]),
    ],
)
def test_a_real_question_is_left_as_a_draft(typed, labels):
    draft = PRESENTER.interpret(VIEW, f"play {typed}")

    assert isinstance(draft, Draft)
    assert [button.label for button in PRESENTER.controls(VIEW, SCENE, draft.text, "").buttons()] == [*labels, "Back"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("play", "name_a_card"),
        ("play 13", "no_such_card"),
        ("play 2 bright", "no_such_card"),
        ("play <@1> **", "no_such_card"),
        ("play 1 bright", "not_in_hand"),
        ("play 3 shake", "cannot_shake"),
        ("play 3 bomb", "cannot_bomb"),
        ("play 8 take 5 junk", "cannot_take"),
        ("take 8 bright", "asked.play"),
        ("stop", "asked.play"),
        ("cup tea", "name_a_role"),
        ("play " + "3" * 10_000, "too_long"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals(typed, reason):
    with pytest.raises(Refusal) as refused:
        PRESENTER.interpret(VIEW, typed)

    assert refused.value.reason == f"gostop.refusal.{reason}"
    assert "<@" not in SCENE.words(refused.value.reason, **refused.value.details)


def test_playing_out_of_turn_says_so():
    with pytest.raises(Refusal, match="not_your_turn"):
        PRESENTER.interpret(SITTING.view(1), "play 10")


def test_taking_for_the_flipped_card():
    view = make(position("01B 02A", "06R 06J1", "06A"), "play 01B").view(0)

    assert PRESENTER.interpret(view, "take 청단") == Submit("take 06R")
    assert [one.text for one in PRESENTER.suggest(view, SCENE, "take ")] == ["06J1", "06R"]
    with pytest.raises(Refusal, match=r"asked\.take"):
        PRESENTER.interpret(view, "take 6")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_can_be_typed_as_it_is_shown(language):
    for card in ALL_CARDS:
        (meaning,) = read_cards(tidy(card_name(card, Words(language))))

        assert card in meaning
        assert {card_name(other, Words(language)) for other in meaning} == {card_name(card, Words(language))}


@pytest.mark.parametrize(
    ("typed", "texts"),
    [("3 br", ["03B"]), ("삼", ["03J1", "03B"]), ("fl", ["flip"]), ("bomb", ["05A 05J1 05R bomb"]), ("zzz", [])],
)
def test_suggestions_narrow_as_one_types(typed, texts):
    assert [one.text for one in PRESENTER.suggest(VIEW, SCENE, f"play {typed}")] == texts


@pytest.mark.parametrize("preset", GAME.presets)
@pytest.mark.parametrize("players", [2, 3, 5])
def test_every_legal_move_can_be_typed_and_every_play_is_suggested(players, preset):
    state, rng = start(players, preset=preset, hands=4), Random(1)
    while not state.over:
        seat = state.waiting_on()[0]
        view, moves = state.view(seat), state.legal_moves(seat)
        picked = [
            PRESENTER.interpret(view, f"{verb} {one.text}")
            for verb in ("play", "take")
            for one in PRESENTER.suggest(view, SCENE, f"{verb} ")
        ]

        assert [PRESENTER.interpret(view, str(move)) for move in moves] == [Submit(str(move)) for move in moves]
        assert set(picked) == {Submit(str(move)) for move in moves if move.verb in ("play", "flip", "take")}
        state, _ = state.apply(seat, GAME.choose(view, rng))
