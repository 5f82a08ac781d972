"""What a presenter has made of a deal, kept so that a table's messages and the next click need not ask again."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from engine.table.match import Match
from render.presenter import Scene

T = TypeVar("T")
_MOST_LINES = 32


def remembered(match: Match, part: Hashable, deal: int, scene: Scene, make: Callable[[], T], *given: object) -> T:
    """The value of `make`, which may depend only on the deal's state, the scene and what is `given`.

    Only the latest value of each part is kept.
    """
    basis, slot = (match.state_of(deal), scene, len(scene.icons), given), (part, scene.words)
    kept: tuple[object, T] | None = match.displays.get(slot)
    value = kept[1] if kept is not None and kept[0] == basis else make()
    match.displays[slot] = basis, value  # An equal state from before can then be freed.
    return value


def shared(match: Match, scene: Scene) -> Scene:
    """An equal scene, which may know the latest lines from another message."""
    known: Scene | None = match.displays.get(slot := (scene.words, len(scene.icons)))
    if known is None or known != scene or len(known.lines) > _MOST_LINES:
        known = match.displays[slot] = scene
    return known
