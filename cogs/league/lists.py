"""Lists that page: results, what waits for an answer, and the history of changes."""

from cogs.kit.app import Click
from cogs.kit.layout import act_button
from cogs.league.controls import game_and_numbers, heading, numbers_in, packed, page_count, page_of, pager
from cogs.league.rules import rules_text
from cogs.league.visit import Visit, names_of, visit_of
from data.league import audit
from data.league.leagues import LONGEST_TEXT
from data.league.listing import results_page
from data.league.players import Roster, roster
from data.league.results import State
from data.league.reviews import unsettled
from engine.games import all_games
from engine.league.result import Result
from render.language import Words
from render.league.wording import Names, fitted, game_name, result_line
from render.plain import plain
from render.screen import Button, Menu, Screen

PAGE, HISTORY_PAGE = 10, 5
Entry = tuple[str, Button]


def _entry(result: Result, state: State, players: Roster, names: Names, words: Words) -> Entry:
    line = result_line(result.merged(players.merges), names, words)
    mark = "" if state is State.CONFIRMED else f"**[{words(f'league.state_short.{state}')}]** "
    label = words("league.case.title", number=result.number, game=game_name(result.game, words))
    return f"`#{result.number}` {mark}{line}", act_button(label, "league-open", result.number)


def _listed(entries: list[Entry], empty: str, words: Words) -> Screen:
    if not entries:
        return (words(empty),)
    return fitted([line for line, _ in entries]), Menu(words("league.open"), tuple(button for _, button in entries))


async def results_screen(visit: Visit, game: str = "", player: int = 0, page: int = 0) -> Screen:
    db, words, league = visit.app.db, visit.words, visit.league
    players = await roster(db, league.id)
    ids = players.ids_of(player) if player in players.players else []
    found, total = await results_page(db, league.id, game, ids, PAGE, page)
    players = await roster(db, league.id)  # Again, so that it has everyone in those results.
    names = names_of(players, words)
    entries = [_entry(filed.result, filed.state, players, names, words) for filed in found]
    title = heading(words("league.results"), league, game and game_name(game, words), names.raw(player) if ids else "")
    paging = pager("league-results", packed(game, player), page, total, PAGE)
    return title, *_listed(entries, "league.standings.empty", words), paging


async def pending_screen(visit: Visit, page: int = 0) -> Screen:
    db, words, league = visit.app.db, visit.words, visit.league
    cases, players = await unsettled(db, league.id), await roster(db, league.id)
    names = names_of(players, words)
    entries = [_entry(case.result, case.state, players, names, words) for case in cases]
    for guest in players.players.values():
        if (member := guest.claimed_by) is not None:
            label = words("league.claim.line", member=names.raw(member), guest=names.raw(guest.id))
            entries.append((plain(label, 200), act_button(label, "league-open-claim", packed(guest.id, member))))
    listed = _listed(list(page_of(entries, PAGE, page)), "league.nothing_pending", words)
    return heading(words("league.pending"), league), *listed, pager("league-pending", "0", page, len(entries), PAGE)


def _competition(about: audit.Competition, words: Words) -> str:
    parts = [plain(about.season, LONGEST_TEXT), game_name(about.game, words)]
    if about.rules is not None and about.game in all_games():
        parts[1] = rules_text(all_games()[about.game], about.rules, words)
    if about.format:
        parts.append(words(f"fixture.format.{about.format}"))
    return " · ".join(parts)


def _subject(action: str, subject: audit.Subject, names: Names, words: Words) -> str:
    if about := audit.competition_in(action, subject):
        return _competition(about, words)
    if isinstance(subject, Result):
        return result_line(subject, names, words)
    if isinstance(subject, tuple):
        return " → ".join(map(names.text, subject))
    return plain(subject or "", LONGEST_TEXT)


def _history_lines(line: audit.Line, names: Names, words: Words) -> list[str]:
    key = f"league.action.{line.action}"
    what = (words(key) if key in words else line.action) + ("" if line.number is None else f" #{line.number}")
    who = [] if line.actor is None else [names.text(line.actor) + (f" ({words('league.played')})" * line.played)]
    source = [words(f"league.source.{line.source}")] if line.number is not None else []
    lines = [" · ".join([f"**{what}**", *who, f"<t:{line.at}:f>", *source])]
    for label, subject in (("league.before", line.before), ("league.after", line.after)):
        if subject:
            both = line.before and line.after
            lines.append(f"> {words(label) + ' ' if both else ''}{_subject(line.action, subject, names, words)}")
    return lines + ([f"> {words('league.because', reason=plain(line.reason, LONGEST_TEXT))}"] if line.reason else [])


async def history_screen(visit: Visit, number: int = 0, page: int = 0) -> Screen:
    db, words, league = visit.app.db, visit.words, visit.league
    total = await audit.count(db, league.id, number or None)
    page = min(page, page_count(total, HISTORY_PAGE) - 1)
    trail = await audit.trail(db, league.id, number or None, HISTORY_PAGE, page * HISTORY_PAGE)
    names = names_of(await roster(db, league.id), words)
    text = fitted([text for line in trail for text in _history_lines(line, names, words)])
    paging = pager("league-history-page", str(number), page, total, HISTORY_PAGE)
    return heading(words("league.case.history"), league), text or words("league.no_history"), paging


async def turn_results(click: Click) -> None:
    visit, (game, (player, page, _)) = await visit_of(click), game_and_numbers(click.argument, 3)
    await visit.browse(await results_screen(visit, game, player, page))


async def turn_pending(click: Click) -> None:
    visit = await visit_of(click)
    await visit.browse(await pending_screen(visit, numbers_in(click.argument, 3)[1]))


async def open_history(click: Click) -> None:
    visit = await visit_of(click)
    await visit.whisper(await history_screen(visit, numbers_in(click.argument, 1)[0]))


async def turn_history(click: Click) -> None:
    visit, (number, page, _) = await visit_of(click), numbers_in(click.argument, 3)
    await visit.browse(await history_screen(visit, number, page))


ROUTES = {
    "league-results": turn_results,
    "league-pending": turn_pending,
    "league-history": open_history,
    "league-history-page": turn_history,
}
