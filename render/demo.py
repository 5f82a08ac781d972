"""What only the demo shows."""

from render.language import Words
from render.screen import Screen, act_button


def skipped_screen(hours: int, words: Words) -> Screen:
    more = tuple(act_button("+ " + words("duration.hours", count=count), "skip", count) for count in (1, 4, 12))
    return words("demo.skipped", time=words("duration.hours", count=hours)), more
