"""The words in and about a picture: players' names, scores and alt text."""

from collections.abc import Hashable, Iterable

from engine.events import Seat
from render.drawing.lettering import drawable, fit
from render.drawing.pieces import SMALLEST_TEXT
from render.language import worded
from render.plain import one_line
from render.presenter import Scene

ALT_LENGTH = 1024
_ALT_NAME_LENGTH = 20


class Captions:
    """A scene's words under `prefix`, with its names as they are `drawn` and as alt text has them `told`."""

    def __init__(self, scene: Scene, prefix: str) -> None:
        self._words, self._prefix = scene.words, prefix
        labels = [self("player", number=seat + 1) for seat in range(len(scene.names))]
        self.drawn = tuple(map(drawable, scene.names, labels))
        self.told = tuple(one_line(name, _ALT_NAME_LENGTH) or labels[seat] for seat, name in enumerate(scene.names))

    def __call__(self, key: str, /, **values: Hashable) -> str:
        return worded(self._words, f"{self._prefix}.{key}", **values)

    def short(self, seat: Seat, room: int = 140) -> str:
        """A name cut beforehand, so that the sentence round it is never cut."""
        return fit(self.drawn[seat], SMALLEST_TEXT, room)


def alt_text(sentences: Iterable[str]) -> str:
    """As many whole sentences as Discord takes, so put the least needed last."""
    text = ""
    for sentence in filter(None, sentences):
        longer = f"{text} {sentence}{'' if sentence[-1] in '.?!' else '.'}".lstrip()
        if len(longer) > ALT_LENGTH:
            break
        text = longer
    return text
