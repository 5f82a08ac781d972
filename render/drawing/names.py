"""Players' names, made so that each can be found again in a picture, a message and a button."""

from collections import Counter
from functools import lru_cache

from render.drawing.lettering import drawable, fit
from render.drawing.pieces import SMALLEST_TEXT

_NARROWEST_ROOM = 110


def _mostly_drawn(name: str) -> bool:
    drawn = drawable(name)
    return bool(drawn) and 2 * sum(map(str.isalnum, drawn)) >= sum(map(str.isalnum, name))


@lru_cache(maxsize=2048)
def told_apart(names: tuple[str, ...]) -> tuple[str, ...]:
    """A name that the font lacks, or that looks like another when cut short, gets its seat's number in front."""
    looks = [fit(drawable(name), SMALLEST_TEXT, _NARROWEST_ROOM).casefold() for name in names]
    uses = Counter(looks)
    return tuple(
        name if _mostly_drawn(name) and uses[look] == 1 and not look.startswith("#") else f"#{seat} {name}".strip()
        for seat, (name, look) in enumerate(zip(names, looks, strict=True), 1)
    )
