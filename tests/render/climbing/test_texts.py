"""The words alone are enough to play by."""

import pytest

from engine.climbing.refusals import NEEDS_OPENING, NO_PASS, NOT_ADJACENT, Reason
from engine.events import Event
from render.language import LANGUAGES, Words, catalogue
from render.presenter import Scene, presenter_of
from tests.engine.climbing.positions import KEYS, after, dealt, facing, move, position
from tests.render.climbing.panels import Panel, presenter, scene
from tests.render.climbing.test_reach import crowded


def table(match, language="en"):
    view = match.view(None)
    return presenter(view).table(view, scene(view, language)).text


def hand(match, seat):
    view = match.view(seat)
    return presenter(view).hand(view, scene(view)).text


def lines(match, text, hearer=None):
    view = match.view(None)
    _, events = match.apply(match.waiting_on()[0], move(view.rules.key, text))
    told = [presenter(view).event_line(event, scene(view)) for event in events if event.heard_by(hearer)]
    return [line for line in told if line]


def test_the_table_has_counts_passes_the_top_play_and_the_turn():
    match = after(position("zhengfen", ["5D 5C 3D", "4D", "6D 7D"]), "5D 5C", "pass")

    assert table(match).splitlines() == [
        "Round 1 · to 500",
        "Ann · 1 card",
        "Bob · 1 card · passed",
        "**Cho** ◂ · 2 cards",
        "On top, Ann: 5♦ 5♧ · pair of 5s · 10 pts in the trick",
        "**Cho** to play.",
    ]
    assert "**Ann** ◂ · 1 card · took 10" in table(after(match, "pass"))


def test_a_wild_card_is_shown_with_its_rank():
    assert "7♦ 2♤=7" in table(facing("shangyou", "3D", "7D 2S=7"))


def test_dou_dizhu_shows_roles_and_the_doubled_stake_and_settles_it():
    match = after(position("doudizhu", ["BJ RJ 3D", "4D", "5D"]), "BJ RJ")

    assert "Ann · 1 card · 👑 landlord" in table(match)
    assert "Stake **2** (bid 1, one bomb)" in table(match)
    assert "Bob · peasant · 1 card left · **−2** · now −2 pts" in table(after(match, "pass", "pass", "3D"))


def test_teams_are_scored_as_teams():
    match = after(position("shangyou", ["3D", "4D", "5D", "6D"], mode="teams4"), "3D", "4D", "5D")

    assert table(match).splitlines()[4:7] == [
        "4th · 🟦 Dan",
        "🟠 Team A · **+2** · now 2 pts",
        "🟦 Team B · **+1** · now 1 pt",
    ]


def test_dalmuti_is_seated_by_class_and_counts_equal_cards():
    match = dealt("dalmuti", ["7 7 7 J", "2", "3", "4"], [2, 0, 3, 1])

    seats = [line.split(" · ")[:2] for line in table(match, "ko").splitlines()[1:5]]
    assert [title for _, title in seats] == ["위대한 달무티", "총리대신", "소작농", "농노"]
    assert seats[0][0] == "**Cho** ◂"
    assert hand(match, 0) == "Your hand: 7×3 · Jester"


def test_daihinmin_warns_of_a_revolution_and_then_shows_it():
    match = after(position("daihinmin", ["5D 5C 5H 5S 3D", "4D", "6D"]), "5D 5C 5H 5S")

    assert "turns over when this trick ends" in table(match)
    assert "3 is high" in table(after(match, "pass", "pass"))
    assert "3 is high" not in table(match)


def test_exchanged_cards_are_named_only_to_the_two_concerned():
    match = dealt("daihinmin", ["3D 4D", "5D", "KD AD 6D"], [0, 1, 2])
    given = after(match, "give KD AD")

    assert lines(match, "give KD AD", hearer=1) == ["Cho gives Ann 2 cards."]
    assert "K♦ A♦" in lines(match, "give KD AD", hearer=0)[-1]
    assert "Got from Cho: K♦ A♦" in hand(given, 0)
    assert "K♦" not in table(given) + hand(given, 1) + Panel(given, 1).controls.prompt


def test_krass_keeps_the_hands_order_and_shows_reserves_tokens_and_draws():
    match = position("krass", ["DRAW 9 1", "12 X 2", "3"], reserves=["4 STOP", "", "5"], pile="1 2 3 4")

    assert hand(match, 1) == "Your hand: 12 X 2"
    assert "3 cards · reserve 4 Stop · 3 tokens" in table(match)
    assert "Bob · 3 cards · no reserve" in table(match)
    assert "The winner of this trick draws 3." in table(after(match, "DRAW @0"))


@pytest.mark.parametrize("key", KEYS)
def test_the_largest_hand_fits_even_with_long_emoji(key):
    view = crowded(key).view(0)
    icons = {name: f"<:{name}:{10**18}>" for name in presenter(view).icon_files()}

    text = presenter(view).hand(view, Scene(Words("en"), scene(view).names, icons)).text

    assert len(text) <= 900
    assert text.count("<:") == len(set(view.hand) if key == "dalmuti" else view.hand)


def test_every_refusal_and_every_shared_entry_has_both_languages():
    shared = [name for name in catalogue() if name.startswith(("climbing.", "panel."))]
    own = [f"krass.refusal.{name}" for name in (NOT_ADJACENT, NO_PASS, "bad_place")] + [
        f"bigtwo.refusal.{NEEDS_OPENING}"
    ]

    assert [name for name in [*Reason, *own, *shared] if set(catalogue().get(name, ())) != set(LANGUAGES)] == []


@pytest.mark.parametrize(
    ("points", "line"),
    [("-4 2 2", "**Bob and Cho win round 1: +2 each**"), ("-2 4 -2", "**Bob wins round 1: +4**")],
)
def test_both_peasants_are_named_when_they_win(points, line):
    scored = Event("scored", 1, number=1, detail=points)
    assert presenter_of("doudizhu").event_line(scored, Scene(Words("en"), ("Ann", "Bob", "Cho"))) == line
