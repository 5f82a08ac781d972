"""The climbing games' three decks, and each game's own table."""

from collections.abc import Iterator

from art.cardstock import SMALL, SQUARE, WHOLE
from art.climbing import dalmuti, krass, standard
from art.climbing.marks import MARKS, stand_in
from art.climbing.tables import EMBLEM, back, emblem, felt
from art.svg import Artwork
from render.climbing.pictures.table_layout import FELT
from render.climbing.pictures.themes import THEMES, UPSIDE_DOWN


def _sprite(name: str, body: str, size: tuple[int, int]) -> Artwork:
    return Artwork(f"climbing/sprites/{name.lower()}.png", body, size, size)


def artworks() -> Iterator[Artwork]:
    for name, deck in {"standard": standard, "dalmuti": dalmuti, "krass": krass}.items():
        for card in deck.CARDS:
            yield _sprite(f"{name}/cards/{card}", deck.whole(card), WHOLE)
            yield _sprite(f"{name}/small/{card}", deck.small(card), SMALL)
            yield _sprite(f"{name}/emoji/{card}", deck.square(card), SQUARE)
    for theme in (*THEMES.values(), UPSIDE_DOWN):
        yield _sprite(f"themes/{theme.name}/felt", felt(theme), FELT)
        yield _sprite(f"themes/{theme.name}/back", back(theme), WHOLE)
        yield _sprite(f"themes/{theme.name}/emblem", emblem(theme), EMBLEM)
    for rank in (*map(str, range(1, 13)), *"JQKA"):
        yield _sprite(f"wild/{rank}", stand_in(rank), SMALL)
    for name, (size, body) in MARKS.items():
        yield _sprite(f"marks/{name}", body, size)
