"""The standings screen."""

from dataclasses import dataclass

from engine.game import Scoring
from engine.league.league import League
from engine.league.names import name_key
from engine.league.rankings import Rankings
from engine.league.season import ALL_TIME, Season, present_season, season_named
from render.language import LANGUAGES, Words
from render.league.controls import blocks, game_menu, heading, league_menu, league_title, packed
from render.league.paging import page_of, pager
from render.league.standings import standings_page
from render.league.wording import game_name, names_of
from render.plain import one_line
from render.screen import MENU_LENGTH, Button, Menu, Screen, act_button

PAGE = 10
_ALL_TIME_ID = 2**31  # In a control, where 0 means the present season.
STANDINGS_ROUTE = "league-table"


@dataclass(frozen=True, slots=True)
class StandingsChoice:
    """Which standings to show. The defaults are the game last played, the present season and the main kind."""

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
    entries = tuple(act_button(name, STANDINGS_ROUTE, packed(game, season_id, 0, 0, 0)) for name, season_id in near)
    return (Menu(words("league.other_season"), entries),)


def season_choice(seasons: list[Season], typed: str, now: int) -> int:
    """The id by which `StandingsChoice` means the season of this name, or all time."""
    all_time = {name_key(Words(language)("league.all_time")) for language in LANGUAGES} | {"all", "all-time"}
    if name_key(typed) in all_time - {name_key(season.name) for season in seasons}:
        return _ALL_TIME_ID
    return season_named(seasons, typed, now).id


def _span_button(seasons: list[Season], shown: Season, game: str, now: int, words: Words) -> tuple[Button, ...]:
    """Between a season and all time in one tap."""
    name, season_id = words("league.all_time"), _ALL_TIME_ID
    if shown is ALL_TIME:
        name, season_id = one_line(present_season(seasons, now).name) or "–", 0
    return (act_button(name, STANDINGS_ROUTE, packed(game, season_id, 0, 0, 0)),) if seasons else ()


def no_standings_screen(league: League, words: Words) -> Screen:
    nothing_yet = words("league.standings.empty"), f"-# {words('league.standings.more')}"
    return heading(words("league.standings.plain_title"), league), *nothing_yet


def standings_screen(
    league: League, rankings: Rankings, games: list[str], choice: StandingsChoice, now: int, words: Words
) -> Screen:
    game = rankings.totals.game
    seasons = {one.id: one for one in rankings.seasons} | {_ALL_TIME_ID: ALL_TIME}
    season = seasons.get(choice.season_id) or present_season(rankings.seasons, now)
    season_id, name = season.id, season.name
    if season is ALL_TIME and rankings.seasons:
        season_id, name = _ALL_TIME_ID, words("league.all_time")
    kinds = rankings.totals.kinds(season)
    standings = rankings.standings(season, next((kind for kind in kinds if kind.value == choice.kind), None))
    title = game_name(game, words)
    if standings is not None and (standings.kind is Scoring.SOLO or standings.kind is not kinds[0]):
        title = f"{title} ({words(f'league.kind.{standings.kind.name.lower()}')})"
    key = "league.standings.final" if season.closed else "league.standings.title"
    screen: Screen = (heading(words(key, game=title), league, name),)
    if standings is None or not standings.rows:
        screen += (words("league.standings.empty_season" if rankings.seasons else "league.standings.empty"),)
    else:
        subtitle = " · ".join(filter(None, (league_title(league, words), name)))
        rows = page_of(standings.rows, PAGE, choice.page)
        screen += blocks(standings_page(standings, rows, title, subtitle, names_of(rankings.roster, words), words))
        screen += (
            pager(
                STANDINGS_ROUTE, packed(game, season_id, standings.kind.value), choice.page, len(standings.rows), PAGE
            ),
        )
        others = [kind for kind in kinds if kind is not standings.kind]
        screen += (
            tuple(
                act_button(
                    words(f"league.kind.{kind.name.lower()}"),
                    STANDINGS_ROUTE,
                    packed(game, season_id, kind.value, 0, 0),
                )
                for kind in others
            ),
        )
    screen += (_span_button(rankings.seasons, season, game, now, words),)
    menus = game_menu(games, game, STANDINGS_ROUTE, packed(season_id, 0, 0, 0), words)
    return screen + menus + _season_menu(rankings.seasons, season, game, words)


def other_standings_menu(leagues: list[League], words: Words) -> Screen:
    return league_menu(leagues, "league.other_league", STANDINGS_ROUTE, packed("", 0, 0, 0, 0), words)


def board_screen(standings: Screen, words: Words) -> Screen:
    return *standings, f"-# {words('league.standings.live')}"
