"""Lists that page: results, and what waits for an answer."""

from cogs.kit.app import Click
from cogs.league.controls import game_and_numbers, heading, league_menu, numbers_in, packed
from cogs.league.paging import page_of, pager
from cogs.league.visit import Visit, names_of, visit_named_in, visit_of
from data.league.listing import results_page
from data.league.players import Roster, roster
from data.league.results import State
from data.league.reviews import unsettled
from engine.league.result import Result
from render.language import Words
from render.league.wording import Names, fitted, game_name, result_line
from render.plain import plain
from render.screen import Button, Menu, Screen, act_button

PAGE = 10
Entry = tuple[str, Button]


def _entry(result: Result, state: State, players: Roster, names: Names, words: Words) -> Entry:
    line = result_line(result.merged(players.merges), names, words, timed=False)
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
    paging = pager("league-pending", "0", page, len(entries), PAGE)
    busy = [other for other in await visit.other_leagues() if await unsettled(db, other.id)]
    elsewhere = league_menu(busy, "league.pending_elsewhere", "league-pending", packed(0, 0, 0), words)
    return heading(words("league.pending"), league), *listed, paging, *elsewhere


async def turn_results(click: Click) -> None:
    visit, (game, (player, page, _)) = await visit_of(click), game_and_numbers(click.argument, 3)
    await visit.redraw(await results_screen(visit, game, player, page))


async def turn_pending(click: Click) -> None:
    visit, argument = await visit_named_in(click)
    await visit.redraw(await pending_screen(visit, numbers_in(argument, 3)[1]))


ROUTES = {
    "league-results": turn_results,
    "league-pending": turn_pending,
}
