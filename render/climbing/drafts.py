"""The steps before a move."""

from collections.abc import Sequence
from enum import StrEnum

from engine.climbing.combos import Combo
from render.drafts import draft
from render.screen import Draft, Submit

EVERY = "all"


class Step(StrEnum):
    """What a draft is in the middle of."""

    PICK = "pick"  # Indexes into the hand.
    LIST = "list"  # A kind or EVERY, a rank or EVERY, and a page.
    WHICH = "which"  # Cards as typed, which have several readings, and a page.
    PLACE = "place"  # A face-up card that can be taken in several ways.
    ORDERS = "orders"


def towards_play(readings: Sequence[Combo], text: str) -> Submit | Draft:
    """Play the one reading that `text` has, or ask which is meant."""
    return Submit(str(readings[0].move)) if len(readings) == 1 else draft(Step.WHICH, *text.split(), 0)
