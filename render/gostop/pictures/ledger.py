"""A score sheet: a headline over blocks of lines, each with its figure at the right."""

from dataclasses import dataclass

from engine.gostop.cards import Cards
from render.drawing import Colour, fit
from render.gostop.pictures.blanket import MARGIN, TEXT, WIDTH, Badge, Blanket, badges_width, widest_step
from render.gostop.pictures.colours import CREAM, GOLD, MUTED, PANEL, WELL
from render.gostop.pictures.deck import card_height

_LEFT, _RIGHT = MARGIN + 16, WIDTH - MARGIN - 16
_HEAD, _PADDING, _GAP = 84, 8, 10
_LABEL, _FIGURE = 28, 32
_CARD_WIDTH, _CARDS_LEFT, _FIGURE_ROOM = 52, 250, 130


@dataclass(frozen=True, slots=True)
class Line:
    """A label, then cards, or badges and a note, then a figure."""

    label: str
    figure: str = ""
    cards: Cards = ()
    badges: tuple[Badge, ...] = ()
    note: str = ""
    ink: Colour = CREAM
    is_sum: bool = False

    @property
    def height(self) -> int:
        return card_height(_CARD_WIDTH) + 8 if self.cards else 52 if self.is_sum else 44


@dataclass(frozen=True, slots=True)
class Block:
    """Lines that belong together, under a heading if they need one."""

    heading: str
    lines: tuple[Line, ...]

    @property
    def height(self) -> int:
        return 2 * _PADDING + 36 * bool(self.heading) + sum(line.height for line in self.lines)


def draw_ledger(headline: str, aside: str, blocks: tuple[Block, ...]) -> bytes:
    blanket = Blanket(_HEAD + sum(block.height + _GAP for block in blocks))
    aside_width = blanket.text(aside, _RIGHT, _HEAD // 2, _LABEL, MUTED, "right")
    blanket.text(fit(headline, 44, _RIGHT - _LEFT - aside_width - 16), _LEFT, _HEAD // 2, 44, GOLD)
    top = _HEAD
    for block in blocks:
        blanket.box(MARGIN, top, WIDTH - 2 * MARGIN, block.height, PANEL, 12)
        y = top + _PADDING
        if block.heading:
            blanket.text(block.heading, _LEFT, y + 18, TEXT, MUTED)
            y += 36
        for line in block.lines:
            _draw_line(blanket, line, y)
            y += line.height
        top += block.height + _GAP
    return blanket.png()


def _draw_line(blanket: Blanket, line: Line, top: int) -> None:
    y = top + line.height // 2
    if line.is_sum:
        blanket.box(_LEFT - 8, top + 3, _RIGHT - _LEFT + 16, line.height - 6, WELL, 8)
    figure_width = blanket.text(line.figure, _RIGHT, y, _FIGURE, line.ink, "right")
    end = _RIGHT - max(figure_width + 20, _FIGURE_ROOM)
    if line.note:
        end -= blanket.text(line.note, end, y, TEXT, MUTED, "right") + 12
    label = fit(line.label, _LABEL, end - _LEFT - badges_width(line.badges) - 12)
    x = _LEFT + blanket.text(label, _LEFT, y, _LABEL, GOLD if line.is_sum else CREAM) + 12
    blanket.badges(line.badges, x, y)
    if line.cards:
        x = max(_CARDS_LEFT, x)
        step = widest_step([(len(line.cards), 0)], _CARD_WIDTH, _RIGHT - figure_width - 24 - x, _CARD_WIDTH + 3)
        blanket.fan(line.cards, x, top + 4, _CARD_WIDTH, step)
