"""The standings screen."""

from dataclasses import dataclass

from cogs.kit.app import App, Click
from cogs.league.bookkeeper import ledgers_of
from cogs.league.controls import (
    blocks,
    game_and_numbers,
    game_menu,
    heading,
    league_menu,
    league_title,
    packed,
)
from cogs.league.paging import page_of, pager
from cogs.league.seasons import present_season
from cogs.league.visit import Visit, names_of, now_of, visit_named_in
from data.league.leagues import League
from data.league.ledgers import games_of
from engine.game import Scoring
from engine.league.season import ALL_TIME, Season
from render.language import Words
from render.league.standings import standings_page
from render.league.wording import game_name
from render.plain import one_line
from render.screen import MENU_LENGTH, Menu, Screen, act_button

PAGE = 10
_ALL_TIME_ID = 2**31  # In a control, where 0 means the present season.
ROUTE = "league-table"


@dataclass(frozen=True, slots=True)
class Choice:
    """Which table to show. What is left at its default is the game last played, the present season, the main kind."""

    game: str = ""
    season_id: int = 0
    kind: int = 0
    page: int = 0


def _season_menu(seasons: list[Season], shown: Season, game: str, words: Words) -> Screen:
    if not seasons:
        return ()
    # The list moves with the season shown, so that every season can be reached.
    room, at = MENU_LENGTH - 1, seasons.index(shown) if shown in seasons else len(seasons)
    start = max(0, min(at - room // 2, len(seasons) - room))
    near = [(one_line(one.name, 64) or "–", one.id) for one in reversed(seasons[start : start + room])]
    near.append((words("league.all_time"), _ALL_TIME_ID))
    entries = tuple(act_button(name, ROUTE, packed(game, season_id, 0, 0, 0)) for name, season_id in near)
    return (Menu(words("league.other_season"), entries),)


async def standings_screen(app: App, league: League, words: Words, choice: Choice) -> Screen:
    games = await games_of(app.db, league.id)
    if not games and not choice.game:
        nothing_yet = words("league.standings.empty"), f"-# {words('league.standings.more')}"
        return heading(words("league.standings.plain_title"), league), *nothing_yet
    game = choice.game or games[0]
    ledger = await ledgers_of(app).ledger(league.id, game)
    seasons = {one.id: one for one in ledger.seasons} | {_ALL_TIME_ID: ALL_TIME}
    season = seasons.get(choice.season_id) or present_season(ledger.seasons, now_of(app))
    season_id, name = season.id, season.name
    if season is ALL_TIME and ledger.seasons:
        season_id, name = _ALL_TIME_ID, words("league.all_time")
    kinds = ledger.book.kinds(season)
    table = ledger.standings(season, next((kind for kind in kinds if kind.value == choice.kind), None))
    title = game_name(game, words)
    if table is not None and (table.kind is Scoring.SOLO or table.kind is not kinds[0]):
        title = f"{title} ({words(f'league.kind.{table.kind.name.lower()}')})"
    key = "league.standings.final" if season.closed else "league.standings.title"
    screen: Screen = (heading(words(key, game=title), league, name),)
    if table is None or not table.rows:
        screen += (words("league.standings.empty_season" if ledger.seasons else "league.standings.empty"),)
    else:
        subtitle = " · ".join(filter(None, (league_title(league, words), name)))
        rows = page_of(table.rows, PAGE, choice.page)
        screen += blocks(standings_page(table, rows, title, subtitle, names_of(ledger.roster, words), words))
        screen += (pager(ROUTE, packed(game, season_id, table.kind.value), choice.page, len(table.rows), PAGE),)
        others = [kind for kind in kinds if kind is not table.kind]
        screen += (
            tuple(
                act_button(words(f"league.kind.{kind.name.lower()}"), ROUTE, packed(game, season_id, kind.value, 0, 0))
                for kind in others
            ),
        )
    menus = game_menu(games, game, ROUTE, packed(season_id, 0, 0, 0), words)
    return screen + menus + _season_menu(ledger.seasons, season, game, words)


async def standings_and_leagues(visit: Visit, choice: Choice) -> Screen:
    """With a way to the server's other leagues, which final and self-updating standings do without."""
    leagues = league_menu(
        await visit.other_leagues(), "league.other_league", ROUTE, packed("", 0, 0, 0, 0), visit.words
    )
    return await standings_screen(visit.app, visit.league, visit.words, choice) + leagues


async def turn_page(click: Click) -> None:
    visit, argument = await visit_named_in(click)
    game, (season_id, kind, page, _) = game_and_numbers(argument, 4)
    await visit.redraw(await standings_and_leagues(visit, Choice(game, season_id, kind, page)))


ROUTES = {ROUTE: turn_page}
