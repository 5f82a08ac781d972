"""Awkward names stay text, fit Discord's limits, and can be matched between a picture and the words beside it."""

import re

import pytest

from engine.games import all_games
from render.drawing import Canvas, drawable, fit
from render.drawing.names import told_apart
from render.language import LANGUAGES, Words
from render.league.wording import Names
from render.plain import one_line, plain
from render.presenter import Scene, presenter_of
from render.screen import Picture
from tests.cogs.league.club_league import ask, at, enter
from tests.engine.playouts import Table, some_states
from tests.simulator.club import text_of

AWKWARD = (
    "王小明",
    "_*" * 15 + "_a",
    "_*" * 15 + "_b",
    "محمد עברית",
    "\u3164\u200b \u2800",
    "<@1> @everyone [x](http://a.bc)",
    "👨\u200d👩\u200d👧🎉" * 5,
    "山田たろう\u202e" + "e\u0301\u0302" * 8,
    "#1",
)
NAMES = tuple(one_line(name) for name in AWKWARD)


@pytest.fixture
def written(monkeypatch):
    """Every text that is drawn, none of which may have a letter that the font lacks."""
    texts, write = [], Canvas.text

    def noting(canvas, text, *arguments, **options):
        texts.append(text)
        return write(canvas, text, *arguments, **options)

    monkeypatch.setattr(Canvas, "text", noting)
    yield texts
    assert [char for char in set("".join(texts)) if char != " " and drawable(char) != char] == []


def test_names_that_look_alike_in_a_picture_get_their_seats_number():
    names = told_apart(NAMES)
    assert len({fit(drawable(name), 24, 70) for name in names}) == len(names)
    assert names[0] == "#1 王小明"
    assert told_apart(("Ann 🎉", "하늘", "さくら")) == ("Ann 🎉", "하늘", "さくら")


def test_a_league_shows_the_same_number_in_the_picture_and_the_text():
    names = Names(dict(enumerate(AWKWARD[:4], 1)))
    assert [fit(names.drawn(player), 24, 70)[:2] for player in (1, 2, 3, 4)] == ["#1", "#2", "#3", "#4"]
    assert [names.raw(player)[-2:] for player in (1, 2, 3, 4)] == ["#1", "#2", "#3", "#4"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("\u3164\u200b \u2800\ufe0f", ""), ("1. ann", "1\\. ann"), ("שלום", "\u2068שלום\u2069"), ("a\ud800\nb", "a b")],
)
def test_typed_text_changes_nothing_around_it(typed, shown):
    assert plain(typed) == shown


@pytest.mark.parametrize("key", all_games())
def test_every_games_pictures(key, written):
    game, presenter = all_games()[key], presenter_of(key)
    table = Table(key, game.presets[0], game.seats[-1], 0)
    for state, language in zip(some_states(table, 1)[1:], LANGUAGES, strict=True):
        scene = Scene(Words(language), told_apart(NAMES[: table.players]))
        public = state.view(None)
        for display in (presenter.table(public, scene), presenter.scores(public, scene)):
            if isinstance(picture := display.picture, Picture):
                picture.draw(*picture.arguments)
    assert any("#1" in text for text in written)


def rename(club):
    for member, name in zip(club.members, AWKWARD, strict=True):
        club.env.backend.get_guild(club.guild.id).members[member.id].nick = name


def assert_is_only_text(text):
    assert not re.search(r"_\*_|@everyone|<@1>|http://|\u202e", text), text


async def test_the_fullest_table_on_the_simulator(club, written):
    rename(club)
    game = max(all_games().values(), key=lambda game: game.seats[-1])
    table_id = await club.start(f"{game.key} start", people=min(game.seats[-1], len(AWKWARD)))
    await club.bob.slash(club.channel, "table pause")

    assert await club.stale_messages(table_id) == 0
    for message in (await club.table(table_id), await club.panel(club.ann, table_id)):
        assert_is_only_text(text_of(message))
    for words in (await club.words_of(table_id), await club.words_of(table_id, club.ann)):
        assert "王小明" in words
        assert_is_only_text(words)


async def test_a_league_on_the_simulator(club, written):
    rename(club)
    await enter(club, at(*club.members[:4]))
    await enter(club, at(club.ann, *club.members[4:7]))
    for command in ("standings", "card", "ratings", "records", "results", "history"):
        assert_is_only_text(text_of(await ask(club, club.ann, f"league {command}")))
    assert "#1" in written
