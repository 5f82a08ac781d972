"""The mission and the pushes, in the words that the text and the pictures share."""

from engine.events import Seat
from engine.gostop.board import Board
from engine.gostop.missions import Mission, MissionKind
from render.gostop.naming import card_names
from render.language import Words


def mission_name(mission: Mission, words: Words) -> str:
    """What to collect and what it multiplies by, short enough to stand beside the cards."""
    match mission.kind:
        case MissionKind.SET:
            return words("gostop.mission.set", set=words(f"gostop.part.{mission.name}"))
        case MissionKind.RACE:
            return words(f"gostop.mission.race.{mission.name}", count=mission.goal)
        case _:
            return words(f"gostop.mission.{mission.kind}", month=mission.name)


def mission_line(mission: Mission, words: Words) -> str:
    line = words("gostop.mission.line", mission=mission_name(mission, words))
    return f"{line} ({card_names(mission.cards, words)})" if mission.kind is MissionKind.CARDS else line


def mission_standing(board: Board, seat: Seat, words: Words) -> str:
    """The multiplier that a player has earned, or else how far they have got. Empty with no mission."""
    if board.mission is None:
        return ""
    if (factor := board.mission_factor(seat)) > 1:
        return words("gostop.mission.met", factor=factor)
    if board.mission_is_lost(seat):
        return words("gostop.mission.lost")
    return words("gostop.mission.progress", count=board.mission_progress(seat), goal=board.mission.goal)
