"""The steps before a move. A draft is stored as the name of a step and its arguments."""

from collections.abc import Sequence
from enum import StrEnum

from engine.climbing.combos import Combo
from render.screen import Draft, Submit

EVERY = "all"


class Step(StrEnum):
    """What a draft is in the middle of."""

    PICK = "pick"  # Indexes into the hand.
    LIST = "list"  # A kind or EVERY, a rank or EVERY, and a page.
    WHICH = "which"  # Cards as typed, which have several readings, and a page.
    PLACE = "place"  # The face-up card that is to go somewhere in the hand.
    ORDERS = "orders"


def draft(step: Step, *arguments: object) -> Draft:
    return Draft(" ".join(map(str, (step, *arguments))))


def read_draft(text: str) -> tuple[str, list[str]]:
    step, *arguments = text.split() or [""]
    return step, arguments


def towards_play(readings: Sequence[Combo], text: str) -> Submit | Draft:
    """Play the one reading that `text` has, or ask which is meant."""
    return Submit(str(readings[0].move)) if len(readings) == 1 else draft(Step.WHICH, *text.split(), 0)
