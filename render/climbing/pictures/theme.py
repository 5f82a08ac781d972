"""What a game says about its looks: its deck, its colours and where its sprites are."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from engine.climbing.cards import Card, card_of
from render.drawing import Colour

SPRITES = Path(__file__).parent.parent / "sprites"
MIST, RED, CORAL, MINT = "#c9c6cf", "#d42a35", "#ff8f80", "#6fd6a2"


@dataclass(frozen=True, slots=True)
class DeckArt:
    """A deck's sprites. `folder` has each card in `cards/`, `small/` and `emoji/`, and `name` begins an emoji's."""

    name: str
    folder: Path
    stacked: bool = False  # Equal cards are drawn as one stack.

    def icon_name(self, card: Card) -> str:
        """The emoji of a card, or of a wild card as it is played."""
        return f"{self.name}_{card_of(card).lower()}"

    def icon_files(self) -> Mapping[str, Path]:
        return {self.icon_name(path.stem): path for path in sorted((self.folder / "emoji").glob("*.png"))}


STANDARD_ART = DeckArt("standard", SPRITES / "standard")


@dataclass(frozen=True, slots=True)
class Theme:
    """`folder` has `emblem.png`, `back.png` and `felt.png`, and any marks of the game's own."""

    folder: Path
    night: Colour
    plate: Colour
    felt: Colour
    deck: DeckArt = STANDARD_ART
    tally: str = "points"  # What the totals count.
    counter: str = ""  # If a total is drawn as so many of one mark, that mark.
