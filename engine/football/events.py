"""The kinds of event, and what their fields mean."""

from enum import StrEnum, auto


class Happened(StrEnum):
    """`seat` is whoever did it, unless it says otherwise. `number` is yards."""

    CALLED = auto()  # cards: the card. Nobody hears it until the match is over.
    TOSS = auto()  # seat: who receives.
    SNAP = auto()  # cards: both. detail: an Outcome, the down (0 on a try) and the yards to go (0 for "and goal").
    PENALTY = auto()  # seat: the offender. detail: the yards on the card, which may be more than were walked off.
    FIRST_DOWN = auto()
    DOWNS = auto()  # seat: who takes over after a failed 4th down.
    TOUCHDOWN = auto()
    SAFETY = auto()  # seat: who scores.
    FIELD_GOAL = auto()  # detail: a Verdict, here and for the next four.
    EXTRA_POINT = auto()
    TWO_POINTS = auto()
    ONSIDE = auto()  # other: the receiver.
    LOOSE = auto()  # seat: the returner who dropped the ball. other: their opponent.
    GOING_FOR_TWO = auto()
    PUNT = auto()
    KICKOFF = auto()
    RETURN = auto()
    TOUCHBACK = auto()  # seat: who gets the ball.
    UNTIMED = auto()
    QUARTER = auto()  # number: the quarter that begins.
    HALFTIME = auto()
    OVERTIME = auto()
    ENDED = auto()  # seat: the winner, if any.


class Outcome(StrEnum):
    """What came of a snap."""

    GAIN = auto()
    STUFFED = auto()
    LOSS = auto()
    COMPLETE = auto()
    INCOMPLETE = auto()
    SACK = auto()
    INTERCEPTION = auto()
    FUMBLE = auto()


class Verdict(StrEnum):
    """Whether an attempt came off."""

    GOOD = auto()
    FAILED = auto()
