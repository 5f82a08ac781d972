"""The reasons for refusing a move that the climbing games share."""

from enum import StrEnum


class Reason(StrEnum):
    """Keys of the word catalogue. A comment names the details that come with one."""

    UNREADABLE = "climbing.refusal.unreadable"
    TOO_LONG = "climbing.refusal.too_long"  # limit
    NOT_DUE = "climbing.refusal.not_due"
    NOT_NOW = "climbing.refusal.not_now"  # The phase asks for another sort of move.
    ROUND_OVER = "climbing.refusal.round_over"
    ALREADY_OUT = "climbing.refusal.already_out"
    NOT_YOUR_TURN = "climbing.refusal.not_your_turn"
    NOT_HELD = "climbing.refusal.not_held"
    NO_COMBINATION = "climbing.refusal.no_combination"
    MUST_LEAD = "climbing.refusal.must_lead"
    WRONG_SIZE = "climbing.refusal.wrong_size"  # count
    WRONG_KIND = "climbing.refusal.wrong_kind"
    TOO_LOW = "climbing.refusal.too_low"
    GIVE_COUNT = "climbing.refusal.give_count"  # count
    GIVE_HIGHEST = "climbing.refusal.give_highest"  # count
    NOT_ON_OFFER = "climbing.refusal.not_on_offer"  # No such card lies face up to be taken.


# A game that can give one of these words it for itself: see `ClimbingRules.refusal`.
NOT_ADJACENT = "not_adjacent"  # Its hands keep their order.
NO_PASS = "no_pass"  # It has no pass.
NEEDS_OPENING = "needs_opening"  # Its view may have a `required` card, which comes as the detail `card`.
