from random import Random

import pytest

from engine.gostop import GAME
from engine.gostop.moves import JOIN
from engine.options import Setup
from render.gostop import PRESENTER
from render.language import LANGUAGES, Words
from render.presenter import Scene
from render.screen import Draft, Style, Submit
from tests.engine.gostop.positions import finish_deal, junk, make, position, start

EN, KO = (Scene(Words(language), ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")) for language in LANGUAGES)


def controls(sitting, seat=0, draft=""):
    return PRESENTER.controls(sitting.view(seat), EN, draft, "")


def lines(sitting, notation, scene):
    _, events = sitting.apply(0, GAME.read_move(notation))
    return [line for event in events if (line := PRESENTER.event_line(event, scene))]


def test_the_title_is_matgo_at_a_table_for_two():
    assert [PRESENTER.title(Setup("online", seats), KO.words) for seats in (2, 6)] == ["맞고", "고스톱"]


def test_one_tap_plays_a_card_and_matches_stand_out():
    sitting = position("05J1 01B", "01R", "06A")
    first, second, _ = controls(sitting).buttons()

    assert (first.effect, first.style, first.icon) == (Submit("play 01B"), Style.MAIN, "gostop_01b")
    assert (second.label, second.fallback, second.style) == ("5", "5·junk", Style.PLAIN)
    assert [button.key for button in controls(sitting, 1).buttons() if not button.disabled] == ["leave"]


def test_a_bomb_is_one_tap_and_a_shake_is_asked():
    sitting = position("01B 01R 01J1", "01J2", "06A")
    buttons = controls(sitting).buttons()

    assert Submit("play 01B 01J1 01R bomb") in [button.effect for button in buttons]
    assert [button.effect for button in controls(sitting, draft=buttons[0].effect.text).buttons()] == [
        *map(Submit, ("play 01B", "play 01B shake", "play 01B 01J1 01R bomb")),
        Draft(),
    ]


def test_a_turn_is_told_in_two_lines():
    sitting = position("01B 02A", "", "X3 01R", piles=("", "07J1 11D", "08J1"))

    assert lines(sitting, "play 01B", EN) == [
        "Ann played 1·bright, flipped 1·red ribbon, bonus 3 → took 1·bright+red ribbon, bonus 3",
        "Ann: **Jjok!** **Sweep!** Stole 7·junk, 11·double from Bob; 8·junk from Cy.",
    ]
    assert lines(sitting, "play 01B", KO)[1].startswith("Ann: **쪽!** **쓸!**")


def out_with_baks():
    piles = (f"01B 03B {junk(11)}", f"{junk(4, 11)} 01R 02R", "11B")
    return make(position("08B 02A 04A", "08A 05A", "06A", piles=piles, me={"shaken": (4,)}), "play 08B")


def test_go_or_stop_previews_the_payout_and_the_risk():
    assert controls(out_with_baks()).prompt.splitlines() == [
        "**Go or Stop?** Stop collects **50**.",
        "-# brights 3 + junk 2 = 5 pts · shake ×2 → 10",
        "-# Bob pays **40** (gwangbak ×2, pibak ×2) · has 0, out at 3, near hongdan",
        "-# Cy pays **10** · has 0, out at 3",
        "-# Go adds 10, if you reach 6 within 2 turns. If you then lose, you pay for all (go-bak).",
    ]


def test_the_table_warns_and_then_itemises():
    out = out_with_baks()
    settled = PRESENTER.table(make(out, "stop").view(None), EN).text

    assert "close to hongdan: 3·red ribbon · risks gwangbak · risks pibak" in PRESENTER.table(out.view(None), EN).text
    assert "brights 3 + junk 2 = 5 pts\nshake ×2 → 10\n- Bob pays **40** (gwangbak ×2, pibak ×2)" in settled
    assert "Ann **+50**" in settled


def test_the_cup_question_prices_both_roles():
    asked = make(position("03R 02A", "03J1 05A", "06A", piles=(f"01R 02R 09A {junk(8, 6)}", "", "")), "play 03R")

    assert [button.label for button in controls(asked).rows[0]] == [
        "Animal: 3 pts, collects 6",
        "Junk: 5 pts, collects 10",
    ]


def test_only_its_holder_is_offered_a_chongtong():
    sitting = position("01B 01R 01J1 01J2", "05A", "06A", preset="online", me={"turns": 0})

    assert "chongtong" in [button.key for button in controls(sitting).buttons()]
    assert "Chongtong" in PRESENTER.hand(sitting.view(0), EN).text
    assert "hongtong" not in PRESENTER.table(sitting.view(None), EN).text + PRESENTER.hand(sitting.view(1), EN).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_twelve_seats_with_the_longest_names_still_fit(language):
    scene, rng = Scene(Words(language), ("*" * 32,) * 12), Random(1)
    state = start(6, preset="online", hands=8)
    while not state.over:
        view, seat = state.view(None), state.waiting_on()[0]
        if view.between_deals and len(state.members) < 12 and len(state.waiting_on()) == 6:
            state = make(make(state, "leave", seat=seat), "join", seat=len(state.members))
            continue
        assert len(PRESENTER.table(view, scene).text) <= 1500
        assert len(PRESENTER.controls(state.view(seat), scene, "", "").prompt) <= 600
        state, _ = state.apply(seat, GAME.choose(state.view(seat), rng))

    assert len(state.members) == 12
    assert len(PRESENTER.table(state.view(None), scene).text) <= 1500
    assert len(PRESENTER.scores(state.view(None), scene).text) <= 2000


def test_someone_joining_or_gone_has_no_cards():
    joining, _ = start(2, seats=3).apply(2, JOIN)
    gone = make(finish_deal(start(3)), "leave", seat=0)

    assert PRESENTER.hand(joining.view(2), EN) is None
    assert [button.label for button in controls(joining, 2).buttons()] == ["Leave"]
    assert controls(gone).buttons() == []


@pytest.mark.parametrize(("players", "preset"), [(2, "online"), (3, "classic")])
def test_a_decision_takes_at_most_1_2_taps(players, preset):
    state, rng, taps = start(players, preset=preset, hands=10), Random(1), []
    while not state.over:
        seat = state.waiting_on()[0]
        move = GAME.choose(state.view(seat), rng)
        effects = [button.effect for button in controls(state, seat).buttons() if not button.disabled]
        drafts = [effect.text for effect in effects if isinstance(effect, Draft)]
        further = [button.effect for draft in drafts for button in controls(state, seat, draft).buttons()]

        assert Submit(str(move)) in effects + further
        taps.append(1 if Submit(str(move)) in effects else 2)
        state, _ = state.apply(seat, move)
    assert sum(taps) / len(taps) <= 1.2


def test_the_prompt_speaks_of_blue_cards_only_if_there_are_some():
    assert "Blue cards" in controls(position("05J1 01B", "01R", "06A")).prompt
    assert "No match" in controls(position("05J1 02A", "01R", "06A")).prompt
