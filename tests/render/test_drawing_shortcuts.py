"""The quick ways of drawing give the very pixels that Pillow's own would."""

from io import BytesIO
from random import Random
from string import ascii_letters, digits, punctuation

import pytest
from PIL import Image, ImageDraw, ImageFont

from render.drawing import Canvas, Palette, Sprite
from render.drawing.lettering import FONT_FILE, coverage, text_width

LETTERS = f"{ascii_letters}{digits}{punctuation}   …×−→ëß티츄고스톱"


@pytest.mark.parametrize("size", [15, 24, 31, 48])
def test_a_line_set_letter_by_letter_is_the_line_that_freetype_draws(size):
    font, rng = ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC), Random(size)
    for text in ["", " ", "AVATAR To. fjord", *("".join(rng.choices(LETTERS, k=12)) for _ in range(40))]:
        left, top, right, bottom = font.getbbox(text, anchor="ls")
        whole = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(whole).text((-left, -top), text, 255, font, anchor="ls")
        mask, offset, _ = coverage(text, size)
        assert (mask.size, mask.tobytes(), offset) == (whole.size, whole.tobytes(), left), text
        assert text_width(text, size) == font.getlength(text)


@pytest.mark.parametrize("width", [1, 7, 800])
def test_a_saved_picture_opens_as_it_was_drawn(width):
    canvas = Canvas(Palette(ramps=[("#ffffff", "#102030")]), width, 60, "#102030")
    canvas.text("한판 hanpan", -3, 30, 40, "#ffffff")
    Image.open(BytesIO(canvas.png())).verify()
    opened = Image.open(BytesIO(canvas.png()))
    assert (opened.size, opened.convert("RGB").tobytes()) == ((width, 60), canvas.image.convert("RGB").tobytes())


def test_sprites_of_one_shape_share_a_mask():
    palette = Palette(["#ff0000", "#0000ff"])
    red, blue, clear = (Sprite(Image.new("RGBA", (9, 9), colour), palette) for colour in ("red", "blue", "#0000"))
    assert red.mask is blue.mask is not clear.mask
