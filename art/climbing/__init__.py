"""The climbing games' three decks, and each game's own table."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from art.cardstock import SMALL, SQUARE, WHOLE
from art.climbing import dalmuti, krass, standard
from art.climbing.marks import MARKS, stand_in
from art.climbing.tables import EMBLEM, LOOKS, back, emblem, felt
from art.svg import RENDER, Artwork
from render.climbing.pictures.table_layout import FELT
from render.climbing.pictures.theme import SPRITES, STANDARD_ART
from render.daihinmin.pictures import UPSIDE_DOWN


def _sprite(folder: Path, name: str, body: str, size: tuple[int, int]) -> Artwork:
    return Artwork(str(folder.relative_to(RENDER) / f"{name.lower()}.png"), body, size, size)


def artworks() -> Iterator[Artwork]:
    themes = {
        name: UPSIDE_DOWN if name == "revolution" else import_module(f"render.{name}.pictures").THEME for name in LOOKS
    }
    for art, deck in ((STANDARD_ART, standard), (themes["dalmuti"].deck, dalmuti), (themes["krass"].deck, krass)):
        for card in deck.CARDS:
            yield _sprite(art.folder, f"cards/{card}", deck.whole(card), WHOLE)
            yield _sprite(art.folder, f"small/{card}", deck.small(card), SMALL)
            yield _sprite(art.folder, f"emoji/{card}", deck.square(card), SQUARE)
    for name, theme in themes.items():
        yield _sprite(theme.folder, "felt", felt(name, theme), FELT)
        yield _sprite(theme.folder, "back", back(name, theme), WHOLE)
        yield _sprite(theme.folder, "emblem", emblem(name), EMBLEM)
    for rank in (*map(str, range(1, 13)), *"JQKA"):
        yield _sprite(SPRITES, f"wild/{rank}", stand_in(rank), SMALL)
    for name, (size, body) in MARKS.items():
        yield _sprite(SPRITES, f"marks/{name}", body, size)
