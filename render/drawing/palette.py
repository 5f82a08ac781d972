"""The 256 colours that all the pictures of one game share."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import repeat
from math import dist, isqrt
from operator import mul

from PIL import Image, ImageColor

Colour = str  # "#rrggbb"
Rgb = tuple[int, int, int]

SIZE = 256
_RAMP_SPACING = 36  # Between neighbours on a ramp, as distance in RGB. Black to white gets eleven greys.
_DISTINCT = 7  # Pillow matches colours on a grid of 4, so it would confuse entries closer than this.
_SAMPLE_PIXELS = 250_000
_CANDIDATES = 2500


def _rgb(colour: Colour) -> Rgb:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red, green, blue


def _mix(ink: Sequence[int], ground: Sequence[int], share: float) -> Rgb:
    red, green, blue = (round(under + (over - under) * share) for over, under in zip(ink, ground, strict=True))
    return red, green, blue


def _between(ink: Rgb, ground: Rgb) -> list[Rgb]:
    steps = max(3, round(dist(ink, ground) / _RAMP_SPACING))
    return [_mix(ink, ground, step / steps) for step in range(1, steps)]


def _common_colours(art: Sequence[Image.Image]) -> list[tuple[Rgb, int]]:
    """The art's opaque colours with their counts, each standing for the rarer ones that look the same."""
    stride = isqrt(sum(image.width * image.height for image in art) // _SAMPLE_PIXELS) + 1
    counts: dict[Rgb, int] = {}
    for image in art:
        size = (max(1, image.width // stride), max(1, image.height // stride))
        sample = image.convert("RGBA").resize(size, Image.Resampling.NEAREST).tobytes()
        for red, green, blue, alpha in zip(*(sample[band::4] for band in range(4)), strict=True):
            if alpha > 127:
                counts[red, green, blue] = counts.get((red, green, blue), 0) + 1
    groups: dict[Rgb, tuple[Rgb, int]] = {}
    for colour, count in sorted(counts.items(), key=lambda entry: -entry[1]):
        cell = (colour[0] >> 3, colour[1] >> 3, colour[2] >> 3)
        commonest, total = groups.get(cell, (colour, 0))
        groups[cell] = (commonest, total + count)
    return sorted(groups.values(), key=lambda entry: -entry[1])[:_CANDIDATES]


def _fill_from_art(entries: list[Rgb], art: Sequence[Image.Image]) -> None:
    """Keep adding the colour that is missed most: the far and the frequent first."""
    common = _common_colours(art)
    colours = [colour for colour, _ in common]
    weights = [count**0.4 for _, count in common]
    gaps = [min(map(dist, entries, repeat(colour)), default=SIZE) for colour in colours]
    while colours and len(entries) < SIZE:
        needs = list(map(mul, gaps, weights))
        worst = needs.index(max(needs))
        if gaps[worst] == 0:
            return
        if gaps[worst] >= _DISTINCT:
            entries.append(colours[worst])
            gaps = list(map(min, gaps, map(dist, colours, repeat(colours[worst]))))
        gaps[worst] = 0


class Palette:
    """Flat `colours`, the shades between each (ink, ground) pair of `ramps`, and what room is left for the `art`.

    Anything can be drawn on anything, with the nearest entries. A ramp makes sure that they are near.
    """

    def __init__(
        self,
        colours: Iterable[Colour] = (),
        ramps: Iterable[tuple[Colour, Colour]] = (),
        art: Iterable[Image.Image] = (),
    ) -> None:
        pairs = [(_rgb(ink), _rgb(ground)) for ink, ground in ramps]
        self.entries = list(dict.fromkeys([*map(_rgb, colours), *(end for pair in pairs for end in pair)]))
        for shade in (shade for pair in pairs for shade in _between(*pair)):
            if all(dist(shade, entry) >= _RAMP_SPACING / 3 for entry in self.entries):
                self.entries.append(shade)
        if len(self.entries) > SIZE:
            raise ValueError(f"The colours and ramps need {len(self.entries)} entries, and a palette has {SIZE}")
        _fill_from_art(self.entries, list(art))
        if not self.entries:
            raise ValueError("A palette needs at least one colour, ramp or piece of art")

        self.data = bytes(channel for entry in self.entries for channel in entry)
        self._reference = Image.new("P", (1, 1))
        self._reference.putpalette(self.data)
        self.index = lru_cache(maxsize=SIZE)(self._index)
        self.blends = cache(partial(Blends, self))

    def reduce(self, image: Image.Image) -> Image.Image:
        """The image in this palette. Dithering would look like dirt at these sizes, and compresses badly."""
        return image.convert("RGB").quantize(palette=self._reference, dither=Image.Dither.NONE)

    def nearest(self, colour: Rgb) -> int:
        return self.reduce(Image.new("RGB", (1, 1), colour)).tobytes()[0]

    def _index(self, colour: Colour) -> int:
        return self.nearest(_rgb(colour))


class Blends(dict[int, int]):
    """What a translucent pixel makes of each entry that it lies on, worked out when that is first asked."""

    __slots__ = ("_palette", "_rgba")

    def __init__(self, palette: Palette, rgba: bytes) -> None:
        self._palette, self._rgba = palette, rgba

    def __missing__(self, ground: int) -> int:
        palette, rgba = self._palette, self._rgba
        entry = self[ground] = palette.nearest(_mix(rgba[:3], palette.entries[ground], rgba[3] / 255))
        return entry
