import re

import pytest

from engine.football import GAME
from engine.football.cards import CHARTED, DEFENCES, OFFENCES, Call
from engine.football.events import Happened
from engine.football.orders import Orders, Rest, Situation
from engine.football.view import Phase
from engine.refusal import Refusal
from render.football import PRESENTER
from render.football.guide import chart_text
from render.football.naming import Naming
from render.football.typed import amended_orders, charts_matching, suggest_cards
from render.language import LANGUAGES, Words
from render.presenter import Scene
from render.screen import Draft, Queue, Submit
from tests.engine.football.positions import A, B, choosing, decide, position, random_game, rolling, snap, standard

SCENE = Scene(Words("en"), ("Ann", "Bob"))


def pressed(view, *keys, order=""):
    """The effect of the last of these buttons."""
    effect = Draft()
    for key in keys:
        effect = next(b for b in PRESENTER.controls(view, SCENE, effect.text, order).buttons() if b.key == key).effect
    return effect


def test_every_legal_call_is_one_tap():
    for match, _ in random_game(1):
        for seat in (A, B):
            effects = [button.effect for button in PRESENTER.controls(match.view(seat), SCENE, "", "").buttons()]
            assert tuple(e.notation for e in effects if isinstance(e, Submit)) == match.legal_moves(seat)


def test_kicks_say_what_to_expect():
    labels = [button.label for button in PRESENTER.controls(position("4&6 at 70").view(A), SCENE, "", "").buttons()]

    assert {"Field Goal 47 yd · 77%", "Long Punt ~48 yd"} <= set(labels)


def test_the_guide_says_what_each_card_is_good_and_bad_against():
    panels = (PRESENTER.controls(position("1&10 at 20").view(seat), SCENE, "", "") for seat in (A, B))
    attack, defence = (button.effect.text for panel in panels for button in panel.buttons() if button.label == "Guide")

    assert "**Dive** 2.7 yd, 74% 👍 Prevent, Dime 👎 Goal Line, 5-2" in attack
    assert "**Blitz** 👍 Medium Pass, Long Bomb 👎 Draw, Screen" in defence


def test_the_words_alone_tell_the_play():
    match = snap(position("1&10 at 20"), "pitch", "goalline", dice=(9, 10, 4, 10))

    text = PRESENTER.table(match.view(None), SCENE).text

    assert "Ann: 2nd & 4 at own 26. 3 chances to gain 4 yards" in text
    assert "🔴9 🔵10 🟣4 🟣10 · Pitch Out (Row 9 − 2 = 7, Column 4 + 10 = 14): 6" in text
    assert PRESENTER.event_line(match.board.last.events[0], SCENE) == (
        "`1st & 10` **Pitch Out** against **Goal Line**. Ann races round the edge for 6 yards."
    )


def test_a_card_laid_face_down_needs_no_new_picture():
    before = position("1&10 at 20")
    after, _ = before.apply(A, Call.BOMB)

    first, second = (PRESENTER.table(state.view(None), SCENE).picture for state in (before, after))
    assert (first.drawing, first.alt) == (second.drawing, second.alt)
    assert "Ann has called" in PRESENTER.table(after.view(None), SCENE).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_event_has_a_line(language):
    rare = [
        snap(position("1&10 at 1"), dive=-2),
        snap(position("1&10 at 50", quarter=4, play=16), dice=(5, 1)),
        snap(position("1&10 at 50", quarter=4, play=16), dive=0),
        snap(position("1&10 at 50", quarter=5, play=16), dive=0),
        snap(position("1&10 at 50"), dive="F", turnover=-3),
        decide(choosing(Phase.TRY, 98), "kick", extra_point="X"),
        *(decide(choosing(Phase.KICKOFF, 35), "onside", onside=cell) for cell in "GX"),
        *(decide(rolling(choosing(Phase.RETURN, 0), (1,)), "return", kickoff_return="F", fumble=cell) for cell in "GX"),
    ]
    events = [event for match in rare for event in match.board.last.events]
    events += [event for seed in range(25) for _, told in random_game(seed) for event in told]
    scene = Scene(Words(language), SCENE.names)

    told = {event.kind for event in events if PRESENTER.event_line(event, scene)}

    assert told == set(Happened) - {Happened.CALLED}


def test_a_script_is_written_by_taps_and_shown_until_it_is_played():
    match = position("1&10 at 20")

    order = pressed(match.view(A), "script", "pick dive", "pick draw", "undo", "pick bomb", "side", "pick 43", "save")

    assert Orders.standing(match.view(A), order.order).script == ("dive", "bomb", "43")
    prompt = PRESENTER.controls(snap(match, dive=1).view(A), SCENE, "", order.order).prompt
    assert "Offence, next: Long Bomb" in prompt
    assert "Defence, next: 4-3" in prompt
    assert pressed(match.view(A), "cancel orders", order=order.order) == Queue()


def test_a_plan_is_written_by_taps_and_keeps_the_script():
    view = position("1&10 at 20").view(A)
    script = pressed(view, "script", "pick reverse", "save").order

    keys = "plan", "pick dive", "pick draw", "drop dive", "line 1 third_long", "pick dime", "rest routine", "save"
    orders = Orders.standing(view, pressed(view, *keys, order=script).order)

    assert (orders.planned(Situation.FIRST), orders.planned(Situation.THIRD_LONG)) == (("draw",), ("dime",))
    assert (orders.script, orders.rest) == (("reverse",), Rest.ROUTINE)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_orders_fit_the_panel(language):
    view, scene = position("4&6 at 70").view(A), Scene(Words(language), SCENE.names)
    full = Orders(4, (0, 0), (Call.MEDIUM, Call.RUN_BLITZ) * 8, (OFFENCES + DEFENCES,) * 6, Rest.ROUTINE).stored

    for draft in ("", pressed(view, "script", order=full).text, pressed(view, "plan", order=full).text):
        controls = PRESENTER.controls(view, scene, draft, full)
        assert len(controls.prompt) <= 600
        assert max(len(button.label) for button in controls.buttons()) <= 80


@pytest.mark.parametrize(
    ("typed", "call"),
    [
        ("call bomb", "bomb"),
        ("call Long  BOMB", "bomb"),
        ("call 중앙돌파", "dive"),
        ("call ｆｇ", "fg"),
        ("call short", "short"),
        ("call short punt", "punt-short"),
        ("call rev", "reverse"),
    ],
)
def test_a_call_may_be_typed_by_any_of_its_names(typed, call):
    assert PRESENTER.interpret(position("4&6 at 70").view(A), typed) == Submit(call)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("call punt", "ambiguous"),
        ("call", "unreadable"),
        ("call v", "unreadable"),
        ("call 4-3", "attacking"),
    ],
)
def test_what_cannot_be_meant_is_refused_with_its_cause(typed, reason):
    with pytest.raises(Refusal, match=reason) as refused:
        PRESENTER.interpret(position("4&6 at 70").view(A), typed)

    assert "@everyone" not in str(refused.value.details)


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"script": "dive @everyone"}, "unknown_card"),
        ({"script": "dive fg"}, "cards_only"),
        ({"script": "dive " * 9}, "long_script"),
        ({"plan": {Situation.FIRST: "dive " * 100}}, "unreadable"),
        ({"rest": Rest.ASK}, "empty_orders"),
        ({"script": ","}, "empty_orders"),
    ],
)
def test_orders_that_cannot_be_meant_are_refused_with_their_cause(given, reason):
    with pytest.raises(Refusal, match=reason) as refused:
        amended_orders(position("4&6 at 70").view(A), "", **given)

    assert "@everyone" not in str(refused.value.details)


def test_typed_orders_take_names_of_several_words():
    view, script = position("1&10 at 20").view(A), "long bomb short run blitz, 골 라인 4-3"

    queued = amended_orders(view, "", script=script, plan={Situation.FIRST: "draw"}, rest=Rest.ALL)

    assert Orders.standing(view, queued.order).script == ("bomb", "short", "runblitz", "goalline", "43")
    assert GAME.follow(view, queued.order) == "bomb"


def test_autocomplete_finishes_calls_and_lists():
    calls = PRESENTER.suggest(position("1&10 at 20").view(B), SCENE, "call bli")
    lists = suggest_cards(Naming(Words("ko")), "dive, 니")

    assert [suggestion.text for suggestion in calls] == ["runblitz", "blitz"]
    assert [(suggestion.label, suggestion.text) for suggestion in lists] == [("중앙 돌파, 니켈", "dive,nickel")]
    assert (charts_matching("kickoff"), charts_matching("")) == (["kickoff"], list(CHARTED))


def test_a_chart_in_words_is_on_its_side():
    text = chart_text(standard(), "pitch", Naming(Words("en")))

    assert re.search(r"^13-15 +8 +6 ", text, re.MULTILINE)
    assert "Goal Line **−2**" in text
