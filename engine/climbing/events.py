"""The kinds of event that the climbing games share, and what their fields mean."""

from enum import StrEnum


class Happened(StrEnum):
    """`seat` is who did it. Only DEALT and GAVE are private. A game may add an enum of its own."""

    ROUND = "round"  # `number` begins.
    DEALT = "dealt"  # `cards`.
    LEADS = "leads"  # The first trick; `cards` is the card that decided it, if one did.
    PLAYED = "played"  # `cards` are faces, laid out; `detail` is the kind, `number` the rank.
    PASSED = "passed"
    OUT = "out"  # `number` is the place.
    WON_TRICK = "won_trick"  # `other` leads; `number` is its points, where cards score.
    SCORED = "scored"  # Round `number`, which `seat` won; `detail` is each seat's points, with spaces between.

    TOOK = "took"  # `cards` that lay face up.
    GAVE = "gave"  # `cards` to `other`. Heard by those two.
    GAVE_UNSEEN = "gave_unseen"  # `number` cards to `other`. Heard by everyone, just before GAVE.
