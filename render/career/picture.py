"""The picture of a record, in the league's colours."""

from dataclasses import dataclass

from render.drawing import fit, fitting_size
from render.league import look

_ROW_HEIGHT, _GAP, _PADDING = 172, 14, 20


@dataclass(frozen=True, slots=True)
class Figure:
    """A number under its label."""

    label: str
    value: str
    colour: str = look.INK


@dataclass(frozen=True, slots=True)
class Block:
    """One game against one kind of opponent."""

    game: str
    against: str
    figures: tuple[Figure, ...]


def draw(name: str, subtitle: str, blocks: tuple[Block, ...]) -> bytes:
    canvas = look.sheet(look.HEADING + 20 + (_ROW_HEIGHT + _GAP) * len(blocks), name, subtitle)
    left, room = look.MARGIN + _PADDING, look.WIDTH - 2 * (look.MARGIN + _PADDING)
    for index, block in enumerate(blocks):
        top = look.HEADING + 10 + index * (_ROW_HEIGHT + _GAP)
        canvas.box(look.MARGIN, top, look.WIDTH - 2 * look.MARGIN, _ROW_HEIGHT, look.STRIPE, 16)
        taken = canvas.text(block.against, left + room, top + 36, 30, look.BLUE, "right")
        canvas.text(fit(block.game, 36, room - taken - 16), left, top + 36, 36, look.INK)
        width = (room + 2 * _PADDING) // len(block.figures)
        for place, figure in enumerate(block.figures):
            x = look.MARGIN + place * width + width // 2
            size = fitting_size(figure.value, width - 14, 46, 22)
            canvas.text(figure.value, x, top + 96, size, figure.colour, "centre")
            canvas.text(figure.label, x, top + 144, fitting_size(figure.label, width - 8, 28, 22), look.FAINT, "centre")
    return canvas.png()
