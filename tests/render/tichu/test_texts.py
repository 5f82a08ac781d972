import re
from dataclasses import replace

import pytest

from engine.events import Event
from engine.tichu.events import Happened
from render.tichu import PRESENTER
from tests.engine.tichu.positions import DECLINES, EXCHANGES, HANDS, after, dealt, position, step
from tests.render.tichu.panels import ENGLISH, KOREAN


def test_the_table_tells_all_that_is_public():
    match = position("MAH Kg", "5g 2g", "PHX 3g", "4g", won=["", "Tg", "", ""], calls=[None, None, "grand", None])
    match = after(match, "0 play MAH wish 12", "1 play 5g", "2 play PHX", "3 pass")

    assert PRESENTER.table(match.view(None), ENGLISH).text.splitlines() == [
        "Round 1 · 🟠 **0 : 0** 🟦 · to 1000",
        "🟠 **Ann** ◂ · 1 card",
        "🟦 Bob · 1 card · 10 pts",
        "🟠 Cho · 1 card · **Grand Tichu**",
        "🟦 Dan · 1 card · passed",
        "On top, Cho: Phoenix · Phoenix 5.5 · −20 pts in the trick",
        "Wish: **Q**",
        "**Ann** to play.",
    ]


def test_the_hand_keeps_the_exchange_in_view():
    match = after(dealt(HANDS), *DECLINES, *EXCHANGES, "0 play MAH")

    assert "Bob: gave 2◆, got 4◆" in PRESENTER.hand(match.view(0), ENGLISH).text


def test_the_sheet_shows_cards_transfers_and_each_call():
    won, calls = ["Kg", "5g", "", "Tk Tb"], ["tichu", "grand", None, None]
    match = after(position("", "", "5k", "DRG", out=[1, 0], turn=2, won=won, calls=calls), "2 play 5k")

    assert PRESENTER.scores(match.view(None), ENGLISH).text.splitlines()[3:] == [
        "Round 1 scored 🟠 **−60 : 225** 🟦",
        "Out: Bob → Ann → Cho",
        "Card points: 🟠 **40 : 25** 🟦",
        "-# Dan was last: hand (25) to 🟠 Team A, tricks (20) to Bob",
        "Ann failed Tichu: −100",
        "Bob made Grand Tichu: +200",
    ]


def test_a_play_is_told_with_the_phoenix_in_its_place():
    _, (event,) = step(position("4g 5k 7g 8r PHX 2g", "2k", "2b", "2r"), "0 play 4g 5k 7g 8r PHX")

    assert PRESENTER.event_line(event, ENGLISH) == "Ann: 4◆ 5† Phoenix 7◆ 8★ (5-card straight to 8)"


@pytest.mark.parametrize("kind", Happened)
def test_every_kind_of_public_event_has_a_line_in_both_languages(kind):
    detail = {"played": "single", "call_settled": "tichu", "scored": "35 65"}.get(kind, "")
    lines = [PRESENTER.event_line(Event(kind.value, 0, 1, ("2g",), 2, detail), scene) for scene in (ENGLISH, KOREAN)]

    assert all(lines) != (kind in ("drew", "chose", "received", "no_grand"))


def with_rounds(count):
    match = position("", "", "5k", "DRG", out=[1, 0], turn=2, calls=["tichu", "grand", None, None])
    view = after(match, "2 play 5k").view(None)
    return replace(view, history=tuple(replace(view.history[0], number=number + 1) for number in range(count)))


def test_every_round_of_the_scores_has_its_own_details_beneath_it():
    _, *rounds = re.split(r"\nRound \d+ scored", PRESENTER.scores(with_rounds(15), ENGLISH).text)
    assert [text.count("Bob made Grand Tichu") for text in rounds] == [1] * 15


def test_scores_too_long_for_a_message_sum_up_the_first_rounds():
    text = PRESENTER.scores(with_rounds(100), ENGLISH).text
    summed, first_listed = re.search(r"After round (\d+).*\nRound (\d+)", text).groups()
    assert len(text) < 3700
    assert int(first_listed) == int(summed) + 1
