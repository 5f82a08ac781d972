"""The card pictures in use, reduced to one palette at each size that is asked for."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from PIL import Image

from engine.gostop.cards import ALL_CARDS, Card
from render.drawing import Palette, Sprite, load_art
from render.gostop.pictures import colours
from render.gostop.pictures.folder import read_pictures

BACK = "back"
_FACES = (*ALL_CARDS, BACK)
_SPRITES = Path(__file__).parent.parent / "sprites"
_FULL_WIDTH = 160
_TYPICAL_WIDTH = 80


def card_height(width: int) -> int:
    return width * 3 // 2


class Deck:
    """Our art, with the host's `own` pictures in place of some or all of it."""

    def __init__(self, own: Mapping[Card, Image.Image]) -> None:
        self._own = own
        self._sprites: dict[tuple[Card, int], Sprite] = {}

    def _art(self, card: Card) -> Image.Image:
        """Read anew for each size, as the whole deck at full size would hold more memory than all its sprites."""
        art = load_art(_SPRITES / "cards" / f"{card.lower()}.png")
        if card in self._own:
            art.paste(Image.merge("RGBA", (*self._own[card].split(), art.getchannel("A"))))
        return art

    def _scaled(self, card: Card, width: int) -> Image.Image:
        # Sharper filters ring round the black outlines, which costs colours and bytes.
        return self._art(card).resize((width, card_height(width)), Image.Resampling.HAMMING)

    @cached_property
    def palette(self) -> Palette:
        return Palette(ramps=colours.RAMPS, art=[self._scaled(card, _TYPICAL_WIDTH) for card in _FACES])

    def sprite(self, card: Card, width: int) -> Sprite:
        if (card, width) not in self._sprites:
            self._sprites[card, width] = Sprite(self._scaled(card, width), self.palette)
        return self._sprites[card, width]


_in_use = Deck({})


def deck_in_use() -> Deck:
    return _in_use


def use_card_folder(folder: Path) -> None:
    """Draw cards from the host's pictures from now on. On a ValueError, which names the cause, nothing changes."""
    global _in_use
    _in_use = Deck(read_pictures(folder, _FACES, (_FULL_WIDTH, card_height(_FULL_WIDTH))))


def icon_files() -> dict[str, Path]:
    return {f"gostop_{card.lower()}": _SPRITES / "icons" / f"{card.lower()}.png" for card in ALL_CARDS}
