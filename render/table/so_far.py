"""All the public plays of a deal, and the cards that are gone."""

from collections.abc import Sequence

from engine.events import Event
from engine.table.match import Match
from render.presenter import Scene, presenter_of
from render.screen import Screen, act_button
from render.table import wording
from render.table.deals import deal_name

PAGE_LENGTH = 2600


def so_far_screen(match: Match, deal: int, events: Sequence[tuple[int, Event]], scene: Scene, page: int) -> Screen:
    """`events` come with their moves' numbers. Page 0 has the latest."""
    table, words = match.table, scene.words
    pages = [list[str]()]
    for move_number, event in reversed(events):
        if line := wording.event_line(table, event, wording.scene_at_move(table, scene, move_number)):
            if sum(map(len, pages[-1])) + len(line) > PAGE_LENGTH:
                pages.append([])
            pages[-1][:0] = [f"\n> {part}" for part in line.splitlines()]
    page = min(page, len(pages) - 1)
    name = deal_name(match.deals, deal, words) if match.deals else wording.title(table, words)
    plays = f"### {words('so_far.title')} · {name}" + ("".join(pages[page]) or f"\n{words('so_far.nothing')}")
    gone = presenter_of(table.game).cards_gone(match.state_of(deal).view(None), scene)
    turning = (
        act_button(words("so_far.earlier"), "so-far", f"{deal}.{page + 1}", disabled=page == len(pages) - 1),
        act_button(words("so_far.later"), "so-far", f"{deal}.{max(0, page - 1)}.later", disabled=not page),
    )
    return plays, f"**{words('so_far.gone')}**\n{gone}" if gone else "", turning if len(pages) > 1 else ()
