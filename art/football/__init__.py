"""Playbook Football's play diagrams, dice and markers."""

from collections.abc import Iterator

from art.football.diagrams import DIAGRAMS
from art.football.pieces import PIECES
from art.svg import Artwork, rect
from render.football.pictures.colours import SLATE

DIAGRAM = (192, 108)


def artworks() -> Iterator[Artwork]:
    for name, body in DIAGRAMS.items():
        yield Artwork(f"football/sprites/{name}.png", rect(0, 0, *DIAGRAM, SLATE) + body, DIAGRAM, DIAGRAM)
    for name, (size, body) in PIECES.items():
        yield Artwork(f"football/sprites/{name}.png", body, size, size)
