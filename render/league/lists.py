"""Lists that page: results, and what waits for an answer."""

from engine.league.cases import Case
from engine.league.filed import Filed, ResultState
from engine.league.league import League
from engine.league.result import Result
from engine.league.roster import Roster
from render.language import Words
from render.league.controls import heading, league_menu, packed
from render.league.paging import page_of, pager
from render.league.wording import Names, fitted, game_name, names_of, result_line
from render.plain import plain
from render.screen import Button, Menu, Screen, act_button

PAGE = 10
Entry = tuple[str, Button]


def _entry(result: Result, state: ResultState, players: Roster, names: Names, words: Words) -> Entry:
    line = result_line(result.merged(players.merges), names, words, timed=False)
    mark = "" if state is ResultState.CONFIRMED else f"**[{words(f'league.state_short.{state}')}]** "
    label = words("league.case.title", number=result.number, game=game_name(result.game, words))
    return f"`#{result.number}` {mark}{line}", act_button(label, "league-open", result.number)


def _listed(entries: list[Entry], empty: str, words: Words) -> Screen:
    if not entries:
        return (words(empty),)
    return fitted([line for line, _ in entries]), Menu(words("league.open"), tuple(button for _, button in entries))


def results_screen(
    league: League, players: Roster, found: list[Filed], game: str, player: int, page: int, total: int, words: Words
) -> Screen:
    """`found` is this page of the `total` results of the game and the player, where those are given."""
    names = names_of(players, words)
    entries = [_entry(filed.result, filed.state, players, names, words) for filed in found]
    title = heading(
        words("league.results"),
        league,
        game and game_name(game, words),
        names.raw(player) if player in players.players else "",
    )
    paging = pager("league-results", packed(game, player), page, total, PAGE)
    return title, *_listed(entries, "league.standings.empty", words), paging


def pending_screen(
    league: League, players: Roster, cases: list[Case], busy: list[League], page: int, words: Words
) -> Screen:
    """`busy` are the server's other leagues in which something waits."""
    names = names_of(players, words)
    entries = [_entry(case.result, case.state, players, names, words) for case in cases]
    for guest in players.players.values():
        if (member := guest.claimed_by) is not None:
            label = words("league.claim.line", member=names.raw(member), guest=names.raw(guest.id))
            entries.append((plain(label, 200), act_button(label, "league-open-claim", packed(guest.id, member))))
    listed = _listed(list(page_of(entries, PAGE, page)), "league.nothing_pending", words)
    paging = pager("league-pending", "0", page, len(entries), PAGE)
    elsewhere = league_menu(busy, "league.pending_elsewhere", "league-pending", packed(0, 0, 0), words)
    return heading(words("league.pending"), league), *listed, paging, *elsewhere
