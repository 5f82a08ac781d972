"""The kinds of event that this game adds, and what their fields mean."""

from enum import StrEnum


class DaihinminEvent(StrEnum):
    """`seat` is who did it."""

    REVERSED = "reversed"  # The order of ranks; `number` is 1 if it is now upside down, and 0 if normal again.
