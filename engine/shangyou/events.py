"""The kinds of event that this game adds, and what their fields mean."""

from enum import StrEnum


class ShangyouEvent(StrEnum):
    """`seat` is who did it."""

    LAID_OUT = "laid_out"  # Tribute: `cards`, face up.
