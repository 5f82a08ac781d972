"""The kinds of event in a match, and what their fields mean."""

from enum import StrEnum


class Happened(StrEnum):
    """`seat` is who did it. Only DREW, CHOSE and RECEIVED are private."""

    ROUND = "round"  # `number` begins.
    DREW = "drew"  # The first eight `cards`, or the last six.
    GRAND = "grand"
    NO_GRAND = "no_grand"
    TICHU = "tichu"
    CHOSE = "chose"  # `cards` to give away.
    RECEIVED = "received"  # `cards`, from the next player, the partner and the previous player.
    EXCHANGED = "exchanged"  # `seat` holds the Mahjong and leads.
    PLAYED = "played"  # `cards` laid out; `detail` is the kind, `number` twice the rank, so that a half fits.
    DOG = "dog"  # `other` leads.
    WISHED = "wished"  # `number` is the rank, or None.
    WISH_FULFILLED = "wish_fulfilled"  # `number` is the rank.
    WISH_LAPSED = "wish_lapsed"  # `number` is the rank.
    PASSED = "passed"
    OUT = "out"  # `number` is the place.
    TOOK = "took"  # A trick of `number` points.
    GAVE = "gave"  # The Dragon's trick of `number` points, to `other`.
    GAVE_TO_LAST = "gave_to_last"  # The same, to the only opponent who still holds cards.
    ONE_TWO = "one_two"  # `seat` and `other` went out first.
    FORFEIT = "forfeit"
    CALL_SETTLED = "call_settled"  # `detail` is the call, `number` its points.
    SCORED = "scored"  # Round `number`; `detail` is the two teams' scores, with a space between.
