"""The history of changes."""

from cogs.kit.app import Click
from cogs.league.controls import heading, numbers_in
from cogs.league.paging import page_count, pager
from cogs.league.rules import rules_text
from cogs.league.visit import Visit, names_of, visit_of
from data.league import audit
from data.league.leagues import LONGEST_TEXT
from data.league.players import roster
from engine.games import all_games
from engine.league.result import Result
from render.language import Words
from render.league.wording import Names, fitted, game_name, result_line
from render.plain import plain
from render.screen import Screen

PAGE = 5
_MENTIONS = {"organiser_role_id": "<@&{}>", "channel_id": "<#{}>"}


def _competition(about: audit.Competition, words: Words) -> str:
    parts = [plain(about.season, LONGEST_TEXT), game_name(about.game, words)]
    if about.rules is not None and about.game in all_games():
        parts[1] = rules_text(all_games()[about.game], about.rules, words)
    if about.format:
        parts.append(words(f"fixture.format.{about.format}"))
    return " · ".join(parts)


def _subject(line: audit.Line, subject: audit.Subject, names: Names, words: Words) -> str:
    if about := audit.competition_in(line.action, subject):
        return _competition(about, words)
    if isinstance(subject, Result):
        return result_line(subject, names, words, timed=bool(line.before and line.after))
    if isinstance(subject, tuple):
        return " → ".join(map(names.text, subject))
    if line.action in _MENTIONS:
        return _MENTIONS[line.action].format(subject)
    return plain(subject or "", LONGEST_TEXT)


def _history_lines(line: audit.Line, names: Names, words: Words) -> list[str]:
    key = f"league.action.{line.action}"
    what = (words(key) if key in words else line.action) + ("" if line.number is None else f" #{line.number}")
    who = [] if line.actor is None else [names.text(line.actor) + (f" ({words('league.played')})" * line.played)]
    source = [words(f"league.source.{line.source}")] if line.source is not audit.Source.REPORT else []
    lines = [" · ".join([f"**{what}**", *who]), "-# " + " · ".join([f"<t:{line.at}:f>", *source])]
    for label, subject in (("league.before", line.before), ("league.after", line.after)):
        if subject:
            both = line.before and line.after
            lines.append(f"> {words(label) + ' ' if both else ''}{_subject(line, subject, names, words)}")
    return lines + ([f"> {words('league.because', reason=plain(line.reason, LONGEST_TEXT))}"] if line.reason else [])


async def history_screen(visit: Visit, number: int = 0, page: int = 0) -> Screen:
    db, words, league = visit.app.db, visit.words, visit.league
    total = await audit.count(db, league.id, number or None)
    page = min(page, page_count(total, PAGE) - 1)
    trail = await audit.trail(db, league.id, number or None, PAGE, page * PAGE)
    names = names_of(await roster(db, league.id), words)
    text = fitted([text for line in trail for text in (*_history_lines(line, names, words), "")]).rstrip()
    paging = pager("league-history-page", str(number), page, total, PAGE)
    return heading(words("league.case.history"), league), text or words("league.no_history"), paging


async def open_history(click: Click) -> None:
    visit = await visit_of(click)
    await visit.whisper(await history_screen(visit, numbers_in(click.argument, 1)[0]))


async def turn_history(click: Click) -> None:
    visit, (number, page, _) = await visit_of(click), numbers_in(click.argument, 3)
    await visit.redraw(await history_screen(visit, number, page))


ROUTES = {"league-history-page": turn_history}
