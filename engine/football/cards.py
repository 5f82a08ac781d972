"""The cards, and the moves that name them."""

from dataclasses import dataclass
from enum import StrEnum

from engine.refusal import UnreadableMove

LONGEST_TOSS = 8000


class Call(StrEnum):
    """Everything that a player can choose. The value is the notation."""

    DIVE = "dive"
    TACKLE = "tackle"
    PITCH = "pitch"
    DRAW = "draw"
    REVERSE = "reverse"
    SCREEN = "screen"
    SHORT = "short"
    MEDIUM = "medium"
    BOMB = "bomb"

    GOAL_LINE = "goalline"
    FIVE_TWO = "52"
    FOUR_THREE = "43"
    THREE_FOUR = "34"
    RUN_BLITZ = "runblitz"
    BLITZ = "blitz"
    NICKEL = "nickel"
    DIME = "dime"
    PREVENT = "prevent"

    LONG_PUNT = "punt-long"
    SHORT_PUNT = "punt-short"
    FIELD_GOAL = "fg"
    KICK = "kick"
    TWO = "two"
    RETURN = "return"
    TOUCHBACK = "touchback"
    KICKOFF = "kickoff"
    ONSIDE = "onside"


RUNS = (Call.DIVE, Call.TACKLE, Call.PITCH, Call.DRAW, Call.REVERSE)
PASSES = (Call.SCREEN, Call.SHORT, Call.MEDIUM, Call.BOMB)
OFFENCES = RUNS + PASSES
DEFENCES = (
    *(Call.GOAL_LINE, Call.FIVE_TWO, Call.FOUR_THREE, Call.THREE_FOUR, Call.RUN_BLITZ),
    *(Call.BLITZ, Call.NICKEL, Call.DIME, Call.PREVENT),
)
PUNTS = (Call.LONG_PUNT, Call.SHORT_PUNT)
INTERCEPTED_AFTER = {Call.SCREEN: 0, Call.SHORT: 5, Call.MEDIUM: 15, Call.BOMB: 30}


class Special(StrEnum):
    """The cards that are read alone, with no defence card and no modifier."""

    KICKOFF = "kickoff"
    KICKOFF_RETURN = "kickoff-return"
    ONSIDE = "onside"
    LONG_PUNT = "punt-long"
    SHORT_PUNT = "punt-short"
    PUNT_RETURN = "punt-return"
    FIELD_GOAL_10 = "fg-1-19"
    FIELD_GOAL_20 = "fg-20-29"
    FIELD_GOAL_30 = "fg-30-39"
    FIELD_GOAL_40 = "fg-40-49"
    FIELD_GOAL_50 = "fg-50-59"
    EXTRA_POINT = "extra-point"
    TURNOVER = "turnover"
    FUMBLE = "fumble"
    PENALTY = "penalty"


FIELD_GOALS = tuple(card for card in Special if card.startswith("fg-"))
RETURNS = (Special.KICKOFF_RETURN, Special.PUNT_RETURN, Special.TURNOVER)
CHARTED: tuple[str, ...] = (*OFFENCES, *Special)


def field_goal_card(distance: int) -> Special:
    return FIELD_GOALS[max(distance // 10 - 1, 0)]


@dataclass(frozen=True, slots=True)
class Toss:
    """The opening move, which belongs to no seat. It names the charts, so a record carries them wherever it goes."""

    charts: str

    def __str__(self) -> str:
        return f"toss {self.charts}"


Move = Call | Toss


def read_move(notation: str) -> Move:
    if notation.startswith("toss ") and len(notation) <= LONGEST_TOSS:
        return Toss(notation.removeprefix("toss "))
    try:
        return Call(notation[:20])
    except ValueError:
        raise UnreadableMove("football.refusal.unreadable") from None
