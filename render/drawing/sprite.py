"""Art that has been reduced to a palette once, to be pasted many times."""

import re
from array import array
from functools import lru_cache
from pathlib import Path

from PIL import Image

from render.drawing.palette import Blends, Palette

Fringe = tuple[tuple[int, int, Blends], ...]
_FAINT, _SOLID = 8, 247
_OPAQUE = [255 * (alpha >= _SOLID) for alpha in range(256)]
_TRANSLUCENT = re.compile(rb"[\x%02x-\x%02x]" % (_FAINT + 1, _SOLID - 1))  # Far faster than a loop over the pixels.


def load_art(path: Path, size: tuple[int, int] | None = None) -> Image.Image:
    """A picture file as RGBA, scaled to `size` if one is given."""
    with Image.open(path) as file:
        image = file.convert("RGBA")
    return image if size is None else image.resize(size, Image.Resampling.LANCZOS)


@lru_cache(maxsize=128)
def _fringe(palette: Palette, width: int, places: bytes, colours: bytes) -> Fringe:
    """The cards of a deck share one, since an edge takes more memory than a face does."""
    return tuple(
        (at % width, at // width, palette.blends(colours[4 * dot : 4 * dot + 4]))
        for dot, at in enumerate(array("I", places))
    )


@lru_cache(maxsize=128)
def _mask(size: tuple[int, int], bits: bytes) -> Image.Image:
    return Image.frombytes("1", size, bits)


def shared_mask(mask: Image.Image) -> Image.Image:
    """One image for all masks of this shape. Pillow spends a byte on each pixel, as much as on the picture itself."""
    return _mask(mask.size, mask.tobytes())


class Sprite:
    """An opaque body, and a fringe of translucent pixels that is blended with whatever it is pasted on.

    A paste costs about as much as the fringe is long, so let a card fill its image and give it no soft shadow.
    """

    __slots__ = ("body", "fringe", "height", "mask", "width")

    def __init__(self, image: Image.Image, palette: Palette) -> None:
        image = image.convert("RGBA")
        self.width, self.height = image.size
        self.body = palette.reduce(image)
        self.mask = shared_mask(image.getchannel("A").point(_OPAQUE, "1"))
        pixels = image.tobytes()
        places = array("I", (found.start() for found in _TRANSLUCENT.finditer(pixels[3::4])))
        colours = b"".join(pixels[4 * at : 4 * at + 4] for at in places)
        self.fringe = _fringe(palette, self.width, places.tobytes(), colours)
