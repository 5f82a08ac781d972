"""A guided game: the rules that have come up and are not yet explained are shown with the player's next decision."""

from engine.events import Seat
from engine.table.match import Match
from engine.table.table import Status
from render.language import Words
from render.presenter import presenter_of

LESSONS_AT_ONCE = 3


def lessons_due(match: Match, seat: Seat) -> list[str]:
    table = match.table
    if not table.rules.guided or not (table.status is Status.CLOSED or seat in match.state.waiting_on()):
        return []
    heard = [event for event in table.log if event.heard_by(seat)]
    arisen = presenter_of(table.game).lessons(match.state.view(seat), heard)
    return [lesson for lesson in dict.fromkeys(arisen) if lesson not in table.players[seat].taught][:LESSONS_AT_ONCE]


def lesson_lines(match: Match, seat: Seat, words: Words) -> list[str]:
    game = match.table.game
    lines = [f"📖 {words(f'{game}.lesson.{lesson}')}" for lesson in lessons_due(match, seat)]
    if match.table.rules.guided and match.table.status is Status.CLOSED:
        lines.append(words(f"{game}.lesson.farewell"))
    return lines
