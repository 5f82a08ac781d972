"""The kinds of event that this game adds, and what their fields mean."""

from enum import StrEnum


class DoudizhuEvent(StrEnum):
    """`seat` is who did it."""

    BID = "bid"  # `number` is the stake.
    NO_BID = "no_bid"
    REDEAL = "redeal"
    LANDLORD = "landlord"  # At a bid of `number`, taking `cards`.
    DOUBLED = "doubled"  # `number` is the stake now.
