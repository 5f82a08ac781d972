"""A picture being composed. Places are whole pixels from the top left, and whatever falls outside is clipped."""

from copy import copy
from functools import lru_cache
from typing import Any, Literal

from PIL import Image, ImageDraw

from render.drawing.lettering import coverage, text_width
from render.drawing.palette import Colour, Palette
from render.drawing.png import encode
from render.drawing.sprite import Sprite

Align = Literal["left", "centre", "right"]

_OVERSAMPLING = 8
_TOUCHED = [0] + [255] * 255
_HALVES_BEFORE = {"left": 0, "centre": 1, "right": 2}


@lru_cache(maxsize=256)
def _corners(palette: Palette, radius: int, colour: Colour) -> tuple[Sprite, ...]:
    """The quarters of a disc, in reading order."""
    side = 2 * radius * _OVERSAMPLING
    shape = Image.new("L", (side, side))
    ImageDraw.Draw(shape).ellipse((0, 0, side - 1, side - 1), 255)
    disc = Image.new("RGBA", (2 * radius, 2 * radius), colour)
    disc.putalpha(shape.reduce(_OVERSAMPLING))
    return tuple(Sprite(disc.crop((x, y, x + radius, y + radius)), palette) for y in (0, radius) for x in (0, radius))


_coverage = lru_cache(maxsize=384)(coverage)


def _inked(palette: Palette, ground: Image.Image, colour: Colour, mask: Image.Image) -> Image.Image:
    blended = ground.convert("RGB")
    blended.paste(colour, mask=mask)
    return palette.reduce(blended)


@lru_cache(maxsize=1024)
def _text_on_flat(palette: Palette, text: str, size: int, colour: Colour, ground: int) -> Image.Image:
    mask = _coverage(text, size)[0]
    return _inked(palette, Image.new("RGB", mask.size, palette.entries[ground]), colour, mask)


class Canvas:
    """Every edge is blended with what lies beneath it, so draw from the back to the front."""

    def __init__(self, palette: Palette, width: int, height: int, background: Colour) -> None:
        self.palette, self.width, self.height = palette, width, height
        self.image = Image.new("P", (width, height), palette.index(background))
        self.image.putpalette(palette.data)
        self._pixels: Any = self.image.load()

    def copy(self) -> "Canvas":
        """A canvas to go on drawing on. Copying a cached backdrop is much faster than drawing it again."""
        twin = copy(self)
        twin.image = self.image.copy()
        twin._pixels = twin.image.load()
        return twin

    def paste(self, sprite: Sprite, x: int, y: int) -> None:
        self.image.paste(sprite.body, (x, y), sprite.mask)
        pixels, fringe = self._pixels, sprite.fringe
        if not (0 <= x <= self.width - sprite.width and 0 <= y <= self.height - sprite.height):
            fringe = tuple(dot for dot in fringe if 0 <= x + dot[0] < self.width and 0 <= y + dot[1] < self.height)
        for across, down, blends in fringe:
            at = (x + across, y + down)
            pixels[at] = blends[pixels[at]]

    def box(self, x: int, y: int, width: int, height: int, colour: Colour, radius: int = 0) -> None:
        """A filled rectangle with rounded corners. A radius of half the height makes a pill, or a disc."""
        if width <= 0 or height <= 0:
            return
        radius = min(radius, width // 2, height // 2)
        index, right, bottom = self.palette.index(colour), x + width - radius, y + height - radius
        self.image.paste(index, (x, y + radius, x + width, bottom))
        if radius:
            self.image.paste(index, (x + radius, y, right, y + radius))
            self.image.paste(index, (x + radius, bottom, right, y + height))
            places = ((x, y), (right, y), (x, bottom), (right, bottom))
            for corner, place in zip(_corners(self.palette, radius, colour), places, strict=True):
                self.paste(corner, *place)

    def text(self, text: str, x: int, y: int, size: int, colour: Colour, align: Align = "left") -> int:
        """Write one line whose capitals are centred on `y`, and return its width. Put typed text through `drawable`."""
        width = text_width(text, size)
        mask, left, top = _coverage(text, size)
        if mask.width and mask.height:
            x, y = x + left - width * _HALVES_BEFORE[align] // 2, y + top
            ground = self.image.crop((x, y, x + mask.width, y + mask.height))
            lowest, highest = ground.getextrema()
            if lowest == highest:
                self.image.paste(_text_on_flat(self.palette, text, size, colour, lowest), (x, y))
            else:
                self.image.paste(_inked(self.palette, ground, colour, mask), (x, y), mask.point(_TOUCHED, "1"))
        return width

    def pill(
        self, text: str, x: int, y: int, size: int, colour: Colour, background: Colour, align: Align = "left"
    ) -> int:
        """Text on a rounded label, 1.4 times as high as `size` and centred on `y`. Returns the label's width."""
        width, height = pill_width(text, size), _pill_height(size)
        x -= width * _HALVES_BEFORE[align] // 2
        self.box(x, y - height // 2, width, height, background, height // 2)
        self.text(text, x + width // 2, y, size, colour, "centre")
        return width

    def png(self) -> bytes:
        return encode(self.image, self.palette.data)


def _pill_height(size: int) -> int:
    return 2 * round(size * 0.7)


def pill_width(text: str, size: int) -> int:
    return max(text_width(text, size) + round(size * 0.8), _pill_height(size))
