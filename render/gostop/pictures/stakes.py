"""The line at the head of the table: the mission with its cards, and what pushes multiply the deal by."""

from dataclasses import dataclass

from engine.gostop.board import Board
from engine.gostop.cards import Cards, sort_hand
from render.drawing import fit
from render.gostop.mission_text import mission_name
from render.gostop.pictures.blanket import MARGIN, WIDTH, Badge, Blanket, fan_width
from render.gostop.pictures.colours import CREAM, GOLD, INK, RED, WELL
from render.gostop.pictures.deck import card_height
from render.gostop.pictures.wording import Wording

_CARD_WIDTH, _LABEL, _GAP = 44, 28, 12
_LEFT, _RIGHT = MARGIN + 12, WIDTH - MARGIN - 12


@dataclass(frozen=True, slots=True)
class Stakes:
    """A deal may have a mission, pushes or both."""

    heading: str
    mission: str
    cards: Cards
    pushes: Badge | None

    @property
    def height(self) -> int:
        return card_height(_CARD_WIDTH) + 6 if self.cards else 46


def stakes_of(board: Board, say: Wording) -> Stakes | None:
    pushes = Badge(say("pushes", factor=board.push_factor), RED) if board.pushes else None
    if mission := board.mission:
        return Stakes(say("mission"), mission_name(mission, say.scene.words), sort_hand(mission.cards), pushes)
    return Stakes("", "", (), pushes) if pushes else None


def describe(stakes: Stakes, say: Wording) -> str:
    cards = f" ({say.cards(stakes.cards)})" if stakes.cards else ""
    mission = f"{stakes.heading}: {stakes.mission}{cards}." if stakes.mission else ""
    return f"{mission} {stakes.pushes.text}.".strip() if stakes.pushes else mission


def draw_stakes(blanket: Blanket, stakes: Stakes, top: int) -> None:
    blanket.box(MARGIN, top, WIDTH - 2 * MARGIN, stakes.height, WELL, 12)
    x, y, end = _LEFT, top + stakes.height // 2, _RIGHT
    if stakes.pushes:
        blanket.badges((stakes.pushes,), end - stakes.pushes.width, y)
        end -= stakes.pushes.width + _GAP
    if stakes.mission:
        heading = Badge(stakes.heading, GOLD, INK)
        blanket.badges((heading,), x, y)
        x += heading.width + _GAP
    if stakes.cards:
        blanket.fan(stakes.cards, x, top + 3, _CARD_WIDTH, _CARD_WIDTH + 3)
        x += fan_width(len(stakes.cards), _CARD_WIDTH, _CARD_WIDTH + 3) + _GAP
    blanket.text(fit(stakes.mission, _LABEL, end - x), x, y, _LABEL, CREAM)
