"""The kinds of event that this game adds, and what their fields mean."""

from enum import StrEnum


class KrassEvent(StrEnum):
    """`seat` is who did it."""

    MUST_DRAW = "must_draw"  # `number` cards.
    DREW = "drew"  # `cards`, still to be placed. Only that seat hears it.
    PLACED = "placed"  # A drawn card.
    BUST = "bust"
    LOST_TOKEN = "lost_token"  # `number` are left.
    ELIMINATED = "eliminated"
