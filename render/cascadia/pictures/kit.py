"""The palette, and tiles and tokens at any size. A tile's size is its `pitch`: the distance to its neighbours."""

from functools import cache, lru_cache
from math import cos, pi, sin, sqrt
from pathlib import Path

from PIL import Image, ImageDraw

from engine.cascadia.tiles import SPECIES, SPECIES_NAMES, TERRAINS, face
from render.cascadia.colours import (
    CREAM,
    GOLD,
    HABITAT_COLOURS,
    INK,
    MIST,
    NIGHT,
    PANEL,
    RAISED,
    SPECIES_COLOURS,
    WHITE,
)
from render.drawing import Canvas, Colour, Palette, Sprite, load_art
from render.drawing.sprite import shared_mask

WIDTH = 800
NATURE = "nature"
SPRITES = Path(__file__).parent.parent / "sprites"
_SMOOTH = 4
_FAINT_UP_TO = 58  # On a tile this small a full texture is noise, which hides the animals and swells the file.
_TOUCHED = [0] * 8 + [255] * 248
# Each slot's place and width, as shares of the pitch, by the number of slots.
_SLOTS: dict[int, tuple[tuple[float, float, float], ...]] = {
    0: (),
    2: ((-0.185, 0, 0.41), (0.185, 0, 0.41)),
    3: ((0, -0.195, 0.39), (-0.18, 0.115, 0.39), (0.18, 0.115, 0.39)),
}
_TOKEN_SHARE = 0.66

Point = tuple[int, int]


def tile_icon(terrain: str, rotation: int = 0) -> str:
    return f"cas_{terrain.lower()}{rotation}"


def token_icon(token: str) -> str:
    return f"cas_{_token_name(token)}"


def _token_name(token: str) -> str:
    return token if token == NATURE else SPECIES_NAMES[SPECIES.index(token)]


@cache
def icon_files() -> dict[str, Path]:
    files = {token_icon(token): SPRITES / "tokens" / f"{_token_name(token)}.png" for token in (*SPECIES, NATURE)}
    for terrain in TERRAINS:
        for rotation in face(terrain).rotations:
            files[tile_icon(terrain, rotation)] = SPRITES / "tiles" / f"{terrain.lower()}{rotation}.png"
    return files


@lru_cache(maxsize=16)
def _art(name: str) -> Image.Image:
    return load_art(SPRITES / f"{name}.png")


def _scaled(name: str, side: int) -> Image.Image:
    return _art(name).resize((side, side), Image.Resampling.HAMMING)


@cache
def palette() -> Palette:
    names = [f"tiles/{terrain.lower()}0" for terrain in TERRAINS[:5]] + [f"tokens/{NATURE}"]
    names += [f"{kind}/{name}" for kind in ("tokens", "slots") for name in SPECIES_NAMES]
    ramps = [(CREAM, NIGHT), (GOLD, NIGHT), (GOLD, INK), *((CREAM, colour) for colour in SPECIES_COLOURS)]
    ramps += [(colour, NIGHT) for colour in HABITAT_COLOURS]
    return Palette((PANEL, RAISED, MIST, WHITE), ramps, [_scaled(name, 96) for name in names])


def _tile_side(pitch: int) -> int:
    """The height of a hexagon that leaves a thin gap to its neighbours."""
    return 2 * round((pitch - max(2, pitch // 32)) / sqrt(3))


@lru_cache(maxsize=48)
def _ground(terrain: str, rotation: int, pitch: int) -> tuple[Image.Image, Image.Image]:
    """A bare tile and its outline. Boards all lie on one colour, so its edge is blended here, not at every paste."""
    folder = "faint" if pitch <= _FAINT_UP_TO else "tiles"
    image = _scaled(f"{folder}/{terrain.lower()}{rotation}", _tile_side(pitch))
    flat = Image.alpha_composite(Image.new("RGBA", image.size, NIGHT), image)
    return flat, shared_mask(image.getchannel("A").point(_TOUCHED, "1"))


@lru_cache(maxsize=96)
def _piece(name: str, side: int) -> Image.Image:
    return _scaled(name, side)


@lru_cache(maxsize=256)
def _sprite(name: str, side: int) -> Sprite:
    return Sprite(_piece(name, side), palette())


def _pieces_on(tile: str, token: str) -> list[tuple[str, float, float, float]]:
    """Each piece's art, place and width, as shares of the pitch. An empty keystone wears the token it will give."""
    if token:
        return [(f"tokens/{_token_name(token)}", 0, 0, _TOKEN_SHARE)]
    shown = face(tile)
    names = [f"slots/{SPECIES_NAMES[species]}" for species in shown.slots]
    if shown.keystone and names:
        return [(names[0], 0, 0.05, 0.48), (f"tokens/{NATURE}", 0, -0.32, 0.29)]
    return [(name, *place) for name, place in zip(names, _SLOTS[len(names)], strict=True)]


@lru_cache(maxsize=768)
def _tile(tile: str, rotation: int, token: str, pitch: int) -> tuple[Image.Image, Image.Image]:
    ground, outline = _ground(face(tile).terrain, rotation, pitch)
    image = ground.copy()
    for name, x, y, share in _pieces_on(tile, token):
        side = 2 * round(share * pitch / 2)
        corner = (image.width - side) // 2
        image.alpha_composite(_piece(name, side), (corner + round(x * pitch), corner + round(y * pitch)))
    return palette().reduce(image), outline


@lru_cache(maxsize=256)
def _hexagon(side: int, colour: Colour, rim: int) -> Sprite:
    shape = Image.new("L", (side * _SMOOTH, side * _SMOOTH))
    middle = side * _SMOOTH / 2
    for radius, fill in ((middle, 255), (middle - rim * _SMOOTH, 0))[: 2 if rim else 1]:
        corners = [(middle + radius * sin(n * pi / 3), middle + radius * cos(n * pi / 3)) for n in range(6)]
        ImageDraw.Draw(shape).polygon(corners, fill)
    image = Image.new("RGBA", (side, side), colour)
    image.putalpha(shape.reduce(_SMOOTH))
    return Sprite(image, palette())


def _centred(canvas: Canvas, sprite: Sprite, at: Point) -> None:
    canvas.paste(sprite, at[0] - sprite.width // 2, at[1] - sprite.height // 2)


def draw_tile(canvas: Canvas, tile: str, rotation: int, token: str, at: Point, pitch: int) -> None:
    image, outline = _tile(face(tile).terrain if token else tile, rotation, token, pitch)
    canvas.image.paste(image, (at[0] - image.width // 2, at[1] - image.height // 2), outline)


def draw_ground(canvas: Canvas, terrain: str, rotation: int, at: Point, pitch: int) -> None:
    draw_tile(canvas, terrain, rotation, "", at, pitch)


def draw_token(canvas: Canvas, token: str, at: Point, side: int) -> None:
    _centred(canvas, _sprite(f"tokens/{_token_name(token)}", side), at)


def draw_pale_token(canvas: Canvas, token: str, at: Point, side: int) -> None:
    _centred(canvas, _sprite(f"slots/{_token_name(token)}", side), at)


def token_side(pitch: int) -> int:
    return 2 * round(_TOKEN_SHARE * pitch / 2)


def draw_hexagon(canvas: Canvas, colour: Colour, at: Point, pitch: int) -> None:
    _centred(canvas, _hexagon(_tile_side(pitch), colour, 0), at)


@lru_cache(maxsize=32)
def _empty_cell(side: int, colour: Colour) -> tuple[Image.Image, Image.Image]:
    """As with `_ground`, its edge is blended once."""
    canvas = blank(side, side)
    canvas.paste(_hexagon(side, colour, 0), 0, 0)
    night = palette().index(NIGHT)
    indexes = Image.frombytes("L", canvas.image.size, canvas.image.tobytes())
    return canvas.image, shared_mask(indexes.point([255 * (index != night) for index in range(256)], "1"))


def draw_empty_cell(canvas: Canvas, colour: Colour, at: Point, pitch: int) -> None:
    image, outline = _empty_cell(_tile_side(pitch), colour)
    canvas.image.paste(image, (at[0] - image.width // 2, at[1] - image.height // 2), outline)


def draw_rim(canvas: Canvas, colour: Colour, at: Point, pitch: int) -> None:
    """A line round a tile, with a dark one inside it so that it shows on any habitat."""
    rim = max(3, pitch // 16)
    side = _tile_side(pitch) + 2 * (rim // 2 + 1)
    _centred(canvas, _hexagon(side, INK, rim + max(1, rim // 2)), at)
    _centred(canvas, _hexagon(side, colour, rim), at)


def blank(height: int, width: int = WIDTH) -> Canvas:
    return Canvas(palette(), width, height, NIGHT)


def stacked(*parts: Canvas) -> bytes:
    """The parts one above another, centred."""
    whole, top = blank(sum(part.height for part in parts), max(part.width for part in parts)), 0
    for part in parts:
        whole.image.paste(part.image, ((whole.width - part.width) // 2, top))
        top += part.height
    return whole.png()
