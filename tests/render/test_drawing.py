from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops

from render.drawing import Canvas, Palette, Sprite, drawable, fit, fitting_size, pill_width, text_width

WHITE, BLACK, GREEN, RED = "#ffffff", "#000000", "#106040", "#d02020"
PALETTE = Palette(ramps=[(WHITE, BLACK), (WHITE, GREEN), (WHITE, RED), (RED, GREEN)])


def pixels(canvas):
    return Image.open(BytesIO(canvas.png())).convert("RGB")


def colours(image):
    return {colour for _, colour in image.getcolors()}


def largest_difference(one, other):
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


def test_a_picture_is_a_palette_png_with_exact_flat_colours():
    canvas = Canvas(PALETTE, 40, 30, GREEN)
    canvas.box(10, 10, 5, 4, RED)

    assert Image.open(BytesIO(canvas.png())).mode == "P"
    assert sorted(pixels(canvas).getcolors()) == [(20, (208, 32, 32)), (1180, (16, 96, 64))]


def test_drawing_on_a_copy_leaves_the_backdrop_alone():
    backdrop = Canvas(PALETTE, 40, 30, BLACK)

    twin = backdrop.copy()
    twin.box(0, 0, 40, 30, WHITE, radius=10)

    assert colours(pixels(backdrop)) == {(0, 0, 0)}
    assert len(colours(pixels(twin))) > 2


def test_text_is_smoothed_towards_the_colour_beneath_it():
    for ground in (BLACK, GREEN, BLACK):
        canvas = Canvas(PALETTE, 200, 50, ground)
        canvas.text("Sg 한판", 5, 25, 32, WHITE)

        assert len(colours(pixels(canvas))) >= 8
        assert all(green - red < 30 for red, green, _ in colours(pixels(canvas))) == (ground == BLACK)


def test_text_across_two_colours_keeps_both():
    def written(left, right):
        canvas = Canvas(PALETTE, 200, 50, left)
        canvas.box(100, 0, 100, 50, right)
        canvas.text("Smooth", 100, 25, 32, WHITE, "centre")
        return pixels(canvas)

    expected = written(GREEN, GREEN)
    expected.paste(written(RED, RED).crop((100, 0, 200, 50)), (100, 0))

    assert written(GREEN, RED).tobytes() == expected.tobytes()


@pytest.mark.parametrize(("align", "share_before"), [("left", 0), ("centre", 0.5), ("right", 1)])
def test_text_is_aligned_on_its_point(align, share_before):
    canvas = Canvas(PALETTE, 300, 100, BLACK)
    width = canvas.text("HHH", 150, 50, 40, WHITE, align)

    left, top, right, bottom = pixels(canvas).getbbox()
    assert (left + right) / 2 == pytest.approx(150 + width * (0.5 - share_before), abs=2)
    assert (top + bottom) / 2 == pytest.approx(50, abs=1)


def test_a_rounded_box_has_smooth_and_equal_corners():
    canvas = Canvas(PALETTE, 60, 40, BLACK)
    canvas.box(0, 0, 60, 40, WHITE, radius=16)

    image = pixels(canvas)
    assert image.getpixel((0, 0)) == (0, 0, 0)
    assert len(colours(image)) >= 6
    assert largest_difference(image, image.rotate(180)) <= 24


def test_a_pill_is_as_wide_as_promised():
    canvas = Canvas(PALETTE, 200, 50, BLACK)

    width = canvas.pill("Pass", 10, 25, 24, BLACK, WHITE)

    assert pixels(canvas).getbbox()[::2] == (10, 10 + width) == (10, 10 + pill_width("Pass", 24))


@pytest.mark.parametrize("place", [(4, 4), (-10, -3), (25, 12), (500, 500)])
def test_a_sprite_blends_with_whatever_lies_beneath_even_off_the_edge(place):
    art = Image.new("RGBA", (32, 8), WHITE)
    art.putalpha(Image.linear_gradient("L").resize((32, 8)))
    canvas = Canvas(PALETTE, 40, 16, GREEN)
    canvas.box(18, 0, 22, 16, RED)
    expected = pixels(canvas)
    expected.paste(art, place, art)

    canvas.paste(Sprite(art, PALETTE), *place)

    assert largest_difference(pixels(canvas), expected) <= 20


def test_a_palette_takes_in_art_of_many_colours_and_keeps_its_own():
    photo = Image.frombytes("RGB", (6, 6), Random(1).randbytes(108)).resize((120, 120), Image.Resampling.BICUBIC)

    palette = Palette([GREEN], art=[photo])

    assert len(palette.entries) == 256
    assert palette.entries[palette.index(GREEN)] == (16, 96, 64)
    assert largest_difference(palette.reduce(photo).convert("RGB"), photo) <= 48


def test_a_palette_that_cannot_be_made_says_why():
    with pytest.raises(ValueError, match="need 300 entries"):
        Palette([f"#{number:06x}" for number in range(300)])
    with pytest.raises(ValueError, match="at least one colour"):
        Palette()


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Zoë 김민준 ㅋㅋ", "Zoë 김민준 ㅋㅋ"),
        ("\u1112\u1161\u11ab", "한"),
        ("Ann 😀 王", "Ann"),
        ("𝓓𝓮𝓮", "Dee"),
        ("a\nb\u202e\x00c", "a bc"),
        ("x\u0336\u0489y", "xy"),
        ("^_^", "^_^"),
        ("王小明", "Player 2"),
        ("(王)", "Player 2"),
        ("\u3164\u200b ", "Player 2"),
        ("\ud800", "Player 2"),
        ("", "Player 2"),
    ],
)
def test_only_what_the_font_has_is_drawn(typed, drawn):
    assert drawable(typed, "Player 2") == drawn


def test_text_is_cut_only_as_far_as_needed():
    name = "Bartholomew"

    assert fit(name, 24, text_width(name, 24)) == name
    assert fit(name, 24, text_width("Barth…", 24) + 1) == "Barth…"
    assert fit(name, 24, 3) == ""
    assert text_width(fit("가" * 100_000, 24, 200), 24) <= 200


def test_text_shrinks_to_fit_but_no_further_than_allowed():
    assert fitting_size("Ann", 500, 30, 24) == 30
    assert fitting_size("Bartholomew", text_width("Bartholomew", 26), 30, 24) == 26
    assert fitting_size("Bartholomew", 10, 30, 24) == 24
