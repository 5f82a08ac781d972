import re
from dataclasses import replace

import pytest

from engine.gostop.cards import ALL_CARDS
from engine.gostop.missions import MissionKind, mission_of
from engine.refusal import Refusal
from render.gostop import PRESENTER, pile_question
from render.gostop.card_reading import read_cards
from render.gostop.naming import card_name, card_names
from render.gostop.real_cards import Terms, score_deal
from render.language import catalogue
from render.screen import Submit, fits_a_phone
from tests.engine.gostop.positions import make, position
from tests.engine.gostop.test_missions import EIGHT, SAFE, SEVEN, drawn, out, pushed_seven
from tests.render.gostop.test_presenter import EN, KO

HONGDAN = mission_of(MissionKind.SET, "hongdan")


def test_the_picture_and_the_text_give_the_mission_and_each_players_progress():
    sitting = position("05J1", "", "06A", piles=("01R 02R", ""), board={"mission": HONGDAN, "pushes": 1})
    shown = PRESENTER.table(sitting.view(None), EN)

    assert "Mission: hongdan for ×3 (Jan red ribbon, Feb red ribbon, Mar red ribbon). Push ×2." in shown.picture.alt
    for told in (shown.text, shown.picture.alt):
        assert re.search(r"Ann.*Mission 2/3.*Bob.*Mission lost", told, re.DOTALL)


def test_the_settlement_shows_each_multiplier():
    sitting = out(EIGHT, SAFE, mission=HONGDAN, board={"pushes": 2, "draws": 1})
    shown = PRESENTER.table(make(sitting, "stop").view(None), EN)

    assert "mission ×3, earlier draws ×2, push ×4 → 192" in shown.text
    assert "Mission: ×3; After 1 draw: ×2; After 2 pushes: ×4; Score: 192" in shown.picture.alt


@pytest.mark.parametrize("scene", [EN, KO])
def test_the_winner_is_asked_to_push_or_collect(scene):
    row = PRESENTER.controls(make(out(SEVEN, SAFE), "stop").view(0), scene, "", "").rows[0]

    assert [button.effect for button in row] == [Submit("push"), Submit("collect")]
    assert fits_a_phone(row)


def test_a_pushed_win_is_not_shown_as_paid():
    shown = PRESENTER.table(pushed_seven().view(None), EN)

    assert "pays" not in shown.text
    assert "Set aside, not paid" in shown.picture.alt
    assert "The next win: ×2" in shown.picture.alt


def test_a_draw_among_deals_at_once_promises_no_doubling():
    view = drawn(out(SEVEN, SAFE)).view(None)
    usual, separate = (PRESENTER.table(replace(view, separate=flag), EN) for flag in (False, True))

    assert "next win" in usual.text
    assert "next win" not in separate.text + separate.picture.alt


def test_after_a_gobak_only_its_payer_is_listed_as_paying_and_the_cup_has_an_owner():
    shown = PRESENTER.table(make(out(SEVEN, SAFE, "09A", board={"gos": (1,)}), "stop").view(None), EN)

    assert "Who pays. Bob → Ann, Go-bak: pays for all: 21. " in shown.picture.alt
    assert "Cy pays nothing" in shown.text
    assert "Cy's cup counts as" in shown.text


def test_real_cards_take_a_mission_and_pushes():
    terms = Terms(preset="missions", mission=3, pushes=1)

    assert "mission ×3, push ×2 → 48" in score_deal(EN.words, [EIGHT, SAFE], terms).text
    with pytest.raises(Refusal, match="push_for_two"):
        score_deal(EN.words, [EIGHT, SAFE, "none"], terms)
    with pytest.raises(Refusal, match="mission"):
        score_deal(EN.words, [EIGHT, SAFE], replace(terms, mission=5))


def test_a_question_about_a_pile_keeps_them_and_older_buttons_still_work():
    terms = Terms(preset="missions", mission=8, pushes=2)
    question = score_deal(EN.words, ["animals 5, cup, brights 5", "none"], terms)
    argument = pile_question.question_screen(question, EN.words)[1][0].effect.argument

    assert pile_question.chosen(argument)[1] == terms
    assert pile_question.chosen("AQAAAAABAA==." + argument.partition(".")[2])[1] == Terms(gos=1, preset="online")


def test_korean_cards_go_by_their_table_names_which_can_be_typed_back():
    names = [card_name(card, KO.words) for card in ("11D", "12B", "09A", "02A", "01R")]

    assert names == ["똥쌍피", "비광", "국진", "2월 고도리", "1월 홍단"]
    assert card_names(("03J1", "03R", "03B"), KO.words) == "삼광+3월 홍단+피"
    for card in ALL_CARDS:
        (meaning,) = read_cards(card_name(card, KO.words))
        assert card in meaning


def test_a_korean_play_can_name_what_it_takes():
    view = position("08J1 01B", "08B 08A", "06A").view(0)

    assert PRESENTER.interpret(view, "play 8피로 광 먹기") == Submit("play 08J1 take 08B")


def test_no_korean_particle_depends_on_a_players_name():
    korean = {key: str(entry["ko"]) for key, entry in catalogue().items() if key.startswith("gostop.")}

    assert [
        key for key, text in korean.items() if re.search(r"\{(names?|payer|text):\w+/|\w\([가는를와로]\)", text)
    ] == []
