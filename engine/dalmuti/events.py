"""The kinds of event that this game adds, and what their fields mean."""

from enum import StrEnum


class DalmutiEvent(StrEnum):
    """`seat` is who did it."""

    NO_REVOLT = "no_revolt"
    REVOLT = "revolt"  # `cards` are the jesters.
    GREATER_REVOLT = "greater_revolt"  # The same, by the Greater Peon.
