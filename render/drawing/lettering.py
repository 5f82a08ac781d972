"""Measuring text, making it fit, and keeping it to the letters that the font has."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FONT_FILE = Path(__file__).parent.parent / "fonts" / "Pretendard-Bold.otf"
_CAPITAL_HEIGHT = 0.71
_LONGEST = 200
_PROBE_SIZE = 24
_NEVER_A_GLYPH = "\U0010ffff"


@lru_cache(maxsize=10)  # Each size holds about 1 MB, and opens again quickly.
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every machine, with or without libraqm.
    return ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _advance(char: str, size: int) -> int:
    """In the basic layout this font moves on by whole pixels and does not kern, so letters can be set one by one."""
    return round(_font(size).getlength(char))


@lru_cache(maxsize=4096)
def text_width(text: str, size: int) -> int:
    return sum(_advance(char, size) for char in text)


@lru_cache(maxsize=2048)
def _glyph(char: str, size: int) -> tuple[Image.Image, int, int]:
    left, top, right, bottom = map(int, _font(size).getbbox(char, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), char, 255, _font(size), anchor="ls")
    return mask, left, top


def coverage(text: str, size: int) -> tuple[Image.Image, int, int]:
    """The text as a grey mask, and that mask's offset from the start of the line at half a capital's height.

    Lines seldom repeat but letters do, and pasting them is five times as fast as having FreeType draw the line.
    """
    placed, pen = [], 0
    for char in text:
        glyph, x, y = _glyph(char, size)
        placed.append((glyph, pen + x, y))
        pen += _advance(char, size)
    left, top = min((x for _, x, _ in placed), default=0), min((y for _, _, y in placed), default=0)
    right = max((x + glyph.width for glyph, x, _ in placed), default=0)
    bottom = max((y + glyph.height for glyph, _, y in placed), default=0)
    mask = Image.new("L", (right - left, bottom - top))
    drawing = ImageDraw.Draw(mask)
    for glyph, x, y in placed:
        drawing.bitmap((x - left, y - top), glyph, 255)
    return mask, left, top + round(size * _CAPITAL_HEIGHT / 2)


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    # Marks would pile up over their neighbours, and private-use glyphs are the font's own icons.
    if unicodedata.category(char)[0] in "CMZ":
        return False
    shape = coverage(char, _PROBE_SIZE)[0].tobytes()
    return any(shape) and shape != coverage(_NEVER_A_GLYPH, _PROBE_SIZE)[0].tobytes()


def _stand_in(char: str) -> str:
    if char.isspace():
        return " "
    if _has_glyph(char):
        return char
    # Decorated alphabets, such as mathematical script, have plain equivalents.
    return "".join(filter(_has_glyph, unicodedata.normalize("NFKD", char)))


@lru_cache(maxsize=2048)
def drawable(text: str, fallback: str = "") -> str:
    """Typed text on one line, without what the font lacks; `fallback` if that leaves nothing to know it by."""
    composed = unicodedata.normalize("NFC", text[:_LONGEST])
    kept = " ".join("".join(map(_stand_in, composed)).split())
    return kept if kept and (kept == composed or any(map(str.isalnum, kept))) else fallback


@lru_cache(maxsize=4096)
def fit(text: str, size: int, width: int) -> str:
    """The text, cut with an ellipsis if it is wider than `width`."""
    if len(text) <= _LONGEST and text_width(text, size) <= width:
        return text
    fits, too_long = -1, min(len(text), _LONGEST)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if text_width(text[:middle].rstrip() + "…", size) <= width:
            fits = middle
        else:
            too_long = middle
    return "" if fits < 0 else text[:fits].rstrip() + "…"


def fitting_size(text: str, width: int, largest: int, smallest: int) -> int:
    """The largest size at which the text is no wider than `width`, or else `smallest`."""
    return next((size for size in range(largest, smallest, -2) if text_width(text, size) <= width), smallest)
