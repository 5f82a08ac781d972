"""What a slow table tells its channel: the day's big moments, and the result."""

from collections.abc import Mapping

from engine.table.match import Match
from engine.table.report import final_sides
from engine.table.table import Status
from render.language import Words
from render.numerals import number
from render.screen import Screen
from render.table import status, wording

MOST_LINES = 15


def news_screen(match: Match, icons: Mapping[str, str]) -> Screen:
    table, words = match.table, Words(match.table.language)
    scene, lines = wording.scene_of(table, words, icons), []
    for moment in sorted(table.news[-MOST_LINES:], key=lambda moment: moment.deal):
        then = wording.scene_at_move(table, scene, moment.move_number)
        if line := wording.event_line(table, moment.event, then):
            label = words("deals.in_deal", number=moment.deal, label="") if moment.deal else ""
            lines += [f"> {label}{part}" for part in line.splitlines()]
    heading = f"### {words('news.title', table=wording.title(table, words))}"
    if table.status is Status.CLOSED:
        return "\n".join([heading, *lines, *status.outcome(match, scene)]), tuple(status.table_buttons(match, words))
    sides = sorted(final_sides(table, match.game, match.state.result()), key=lambda side: side.place)
    totals = " · ".join(f"{' & '.join(map(scene.name, side.seats))} **{number(side.points)}**" for side in sides)
    return ("\n".join([heading, *lines, *([words("news.totals", totals=totals)] if sides else [])]),)
