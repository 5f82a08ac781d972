"""Cascadia's tiles and tokens. The same files serve as sprites and as emoji."""

from collections.abc import Iterator

from art.cascadia import animals, habitats
from art.svg import Artwork, placed
from engine.cascadia.tiles import SPECIES_NAMES, TERRAINS, face


def _square(name: str, body: str, units: int, pixels: int) -> Artwork:
    centred = placed(body, x=units / 2, y=units / 2)
    return Artwork(f"cascadia/sprites/{name}.png", centred, (units, units), (pixels, pixels))


def artworks() -> Iterator[Artwork]:
    for terrain in TERRAINS:
        for rotation in face(terrain).rotations:
            yield _square(f"tiles/{terrain.lower()}{rotation}", habitats.tile(terrain, rotation), 200, 192)
            yield _square(f"faint/{terrain.lower()}{rotation}", habitats.tile(terrain, rotation, 0.4), 200, 72)
    for species, name in enumerate(SPECIES_NAMES):
        yield _square(f"tokens/{name}", animals.token(species), 100, 160)
        yield _square(f"slots/{name}", animals.slot(species), 100, 96)
    yield _square("tokens/nature", animals.nature_token(), 100, 128)
