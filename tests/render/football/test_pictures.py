from io import BytesIO

import pytest
from PIL import Image, ImageColor

from engine.football.cards import CHARTED
from render.drawing import Canvas
from render.football import PRESENTER
from render.football.pictures import colours, field, kit, reading
from render.language import LANGUAGES, Words
from render.presenter import Scene
from tests.engine.football.positions import A, B, position, random_game, snap

SCENE = Scene(Words("en"), ("Ann", "Bob"))


def png(display):
    return display.picture.draw(*display.picture.arguments)


def places_of(colour, match, *, y):
    image = Image.open(BytesIO(png(PRESENTER.table(match.view(None), SCENE)))).convert("RGB")
    return [x for x in range(image.width) if image.getpixel((x, y)) == ImageColor.getrgb(colour)]


@pytest.mark.parametrize(("seat", "x"), [(A, 335), (B, 465)])
def test_the_line_to_gain_lies_ahead_of_the_team_with_the_ball(seat, x):
    line = places_of(colours.GOLD, position("1&10 at 30", seat), y=180)

    assert line == list(range(x - 3, x + 3))
    assert field.x_of(seat, 40) == x


def test_the_cell_that_was_read_is_marked():
    match = snap(position("1&10 at 20"), "pitch", "goalline", dice=(9, 10, 4, 10))
    sixth_column = kit.MARGIN + 70 + 5 * 71

    assert not places_of(colours.GOLD, match, y=620)
    marked = places_of(colours.GOLD, match, y=646)
    assert (marked[0], marked[-1]) == (sixth_column - 2, sixth_column + 72)


@pytest.mark.parametrize("language", LANGUAGES)
def test_whole_games_are_drawn_small_with_no_word_cut_or_outside(language, monkeypatch):
    write, written = Canvas.text, []

    def noting(canvas, text, x, y, size, colour, align="left"):
        width = write(canvas, text, x, y, size, colour, align)
        left = x - width * ("left", "centre", "right").index(align) // 2
        assert 0 <= left <= canvas.width - width, text
        assert "…" not in text
        written.append(text)
        return width

    monkeypatch.setattr(Canvas, "text", noting)
    reading._card.cache_clear()
    kit._word.cache_clear()
    scene, seen = Scene(Words(language), ("Wilhelmina", "고스톱왕 서연")), {}
    for seed in range(25):
        for match, events in random_game(seed):
            first = match.board.last.readings[:1] if match.board.last else ()
            seen[*(read.card for read in first), *(event.kind for event in events[-2:])] = match
    for match in seen.values():
        assert len(png(PRESENTER.table(match.view(None), scene))) < 150_000
    for match in (random_game(0)[0][0], *(random_game(seed)[-1][0] for seed in range(5))):
        assert len(png(PRESENTER.scores(match.view(None), scene))) < 150_000

    assert len({key[0] for key in seen if key} & set(CHARTED)) > 15
    assert Words(language)("football.picture.banner.touchdown") in written


def test_a_name_that_the_font_lacks_is_replaced():
    picture = PRESENTER.table(position("1&10 at 20").view(None), Scene(Words("en"), ("🏈🏈", "W" * 32))).picture

    assert picture.arguments[1][A] == "Player 1"
    assert picture.draw(*picture.arguments).startswith(b"\x89PNG")
