"""Every reason for which a climbing game refuses a move."""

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
    NEEDS_OPENING = "bigtwo.refusal.needs_opening"  # card
    BID_TOO_LOW = "doudizhu.refusal.bid_too_low"  # bid
    NO_JESTERS = "dalmuti.refusal.no_jesters"
    NOT_ADJACENT = "krass.refusal.not_adjacent"
    NO_PASS = "krass.refusal.no_pass"
    BAD_PLACE = "krass.refusal.bad_place"
    TEAM_SIZE = "shangyou.refusal.team_size"  # count: the players that the mode is for.
