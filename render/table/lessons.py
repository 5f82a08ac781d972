"""A guided game: rules are explained with the player's next decision after they come up, and the rest at the end."""

from collections.abc import Sequence

from engine.events import Seat
from engine.set_deals import is_set_deal
from engine.table.match import Match
from engine.table.table import Status, Table
from render.language import Words
from render.presenter import presenter_of
from render.screen import Button, Screen, Style, act_button

# In letters of English, so that what has been taught does not depend on the language. Korean takes no more lines.
ROOM, CLOSING_ROOM, PAGE_ROOM = 230, 440, 700


def letters(game: str, lessons: Sequence[str]) -> int:
    return sum(len(Words("en")(f"{game}.lesson.{lesson}").replace("**", "")) for lesson in lessons)


def _untaught(match: Match, seat: Seat) -> list[str]:
    """Those that have come up, the most pressing first."""
    table = match.table
    heard = [event for event in table.log if event.heard_by(seat)]
    arisen = presenter_of(table.game).lessons(match.state.view(seat), heard)
    return [lesson for lesson in dict.fromkeys(arisen) if lesson not in table.players[seat].taught]


def lessons_due(match: Match, seat: Seat) -> list[str]:
    """Those that go with this seat's decision."""
    table = match.table
    if not table.rules.guided or table.status is not Status.PLAYING or seat not in match.state.waiting_on():
        return []
    untaught, presenter = _untaught(match, seat), presenter_of(table.game)
    due = [lesson for lesson in untaught if lesson in presenter.course.urgent]
    most = presenter.lessons_at_once(match.state.view(seat))
    for lesson in untaught:
        if lesson not in due and len(due) < most and letters(table.game, [*due, lesson]) <= ROOM:
            due.append(lesson)
    return due


def closing_pages(match: Match, seat: Seat) -> list[list[str]]:
    """What is left when the game ends, scoring first. The panel shows the first page, and a button the others."""
    table, course = match.table, presenter_of(match.table.game).course
    if not table.rules.guided:
        return [[]]
    left = [lesson for lesson in (*course.scoring, *course.playing) if lesson not in table.players[seat].taught]
    pages: list[list[str]] = [[]]
    for lesson in left:
        if letters(table.game, [*pages[-1], lesson]) > (PAGE_ROOM if pages[1:] else CLOSING_ROOM):
            pages.append([])
        pages[-1].append(lesson)
    return pages


def _lines(game: str, lessons: Sequence[str], words: Words) -> list[str]:
    """In small print, so that the position stays on the screen with them."""
    return [f"-# 📖 {words(f'{game}.lesson.{lesson}')}" for lesson in lessons]


def _closing_lines(game: str, pages: Sequence[Sequence[str]], page: int, words: Words) -> list[str]:
    farewell = [f"-# {words(f'{game}.lesson.farewell')}"] if page == len(pages) - 1 else []
    return [*_lines(game, pages[page], words), *farewell]


def _next_button(pages: Sequence[Sequence[str]], page: int, words: Words) -> list[Button]:
    left = sum(map(len, pages[page + 1 :]))
    return [act_button(words("lessons.more", count=left), "lessons", page + 1, Style.CONFIRM)] if left else []


def lesson_lines(match: Match, seat: Seat, words: Words) -> list[str]:
    table = match.table
    if table.rules.guided and table.status is Status.CLOSED:
        return _closing_lines(table.game, closing_pages(match, seat), 0, words)
    return _lines(table.game, lessons_due(match, seat), words)


def closing_buttons(match: Match, seat: Seat, words: Words) -> list[Button]:
    return _next_button(closing_pages(match, seat), 0, words)


def closing_screen(match: Match, seat: Seat, page: int, words: Words) -> Screen:
    """One of the pages after the panel's."""
    pages = closing_pages(match, seat)
    page = min(page, len(pages) - 1)
    lines = [f"### {words('lessons.title')}", *_closing_lines(match.table.game, pages, page, words)]
    return "\n".join(lines), tuple(_next_button(pages, page, words))


def set_deal_lines(table: Table, words: Words) -> list[str]:
    """What stands in place of a fair shuffle's hash and secret."""
    return [f"-# {words('lessons.set_deal')}"] if is_set_deal(table.secret) else []
