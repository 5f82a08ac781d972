import re
from datetime import UTC
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from engine.games import all_games
from engine.league.rivals import rivals_of
from engine.league.season import ALL_TIME
from engine.league.standings import standings
from engine.league.totals import totals_from
from render.language import LANGUAGES, Words
from render.league.card import Profile, player_card
from render.league.chart import rating_chart
from render.league.standings import standings_page
from render.league.wording import Names, fitted
from tests.engine.league.results import NAMES, result, toy_games

ROOT = Path(__file__).parents[3]
AWKWARD = Names(NAMES | {ord("a"): "W" * 64, ord("b"): "王小明", ord("c"): "@everyone"})


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("tichu", "ab:1000000000 cd:-1000000000"),
        ("gostop", "a:0 b:0"),
        ("race", "a:9 b:5 c:5"),
        ("race", "a:90"),
        ("lord", "a:6 bc:-3"),
    ],
)
def test_every_kind_of_table_card_and_chart_is_drawn_with_alt_text(game, text, language):
    words, player = Words(language), ord("a")
    with toy_games():
        results = [result(game, text)]
        totals = totals_from(results)[game]
        table = standings(totals, NAMES, ALL_TIME, totals.kinds(ALL_TIME)[0])
        profile = Profile(game, player, table.rows[0].tally, totals.ratings.get(player), rivals_of(player, results))
        shown = [standings_page(table, table.rows, "T", "S", AWKWARD, words), player_card(profile, "S", AWKWARD, words)]
    shown += [rating_chart(totals.ratings, "T", "S", UTC, AWKWARD, words)] if totals.ratings else []

    for display in shown:
        assert "WWW" in display.picture.alt
        assert "@everyone" not in display.text
        assert Image.open(BytesIO(display.picture.draw(*display.picture.arguments))).width == 800


def test_a_name_that_the_font_lacks_is_drawn_as_a_number_but_written_out():
    assert (AWKWARD.drawn(ord("b")), AWKWARD.text(ord("b"))) == ("#98", "王小明 \\#98")


def test_an_overlong_list_keeps_every_line():
    text = fitted(["short", "x" * 5000, "y" * 5000], 1000)

    assert len(text) <= 1000
    assert [line[0] for line in text.splitlines()] == ["s", "x", "y"]


def test_every_key_that_the_league_names_is_in_the_catalogue():
    sources = [path.read_text(encoding="utf-8") for path in ROOT.glob("[cder]*/league/*.py")]
    keys = {key for source in sources for key in re.findall(r"""["'](league\.[a-z_.]+)["']""", source)}
    for game in all_games().values():
        keys |= {f"{game.key}.rate.{rate.hits}" for rate in game.league.rates}
        keys |= {f"{game.key}.mark.{mark.name}" for mark in game.league.marks}

    assert len(keys) > 100
    assert [key for key in keys if key not in Words("en")] == []
