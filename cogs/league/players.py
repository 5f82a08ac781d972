"""Loading the screens about players, and answering their controls."""

from collections.abc import Sequence

from cogs.kit.app import Click
from cogs.league.arguments import game_and_numbers
from cogs.league.context import LeagueContext, click_context
from cogs.league.service import LeagueService
from data.league.listing import games_played
from data.league.players import roster
from data.league.ranking_store import games_of
from engine.league.rankings import Rankings, all_time_tallies
from engine.league.result import PlayerId
from engine.league.roster import Roster
from engine.refusal import Refusal
from render.league.card import Profile
from render.league.player_screens import chart_screen, profile_screen, records_screen, rivals_screen
from render.screen import Screen


async def _profile(here: LeagueContext, game: str, player: PlayerId) -> tuple[Profile, Roster, list[str]]:
    db, league_id, ranking_store = here.app.db, here.league.id, here.app.service(LeagueService).ranking_store
    players = await roster(db, league_id)
    if player not in players.players:
        raise Refusal("general.outdated")
    player = players.current(player).id
    games = await games_played(db, league_id, players.ids_of(player))
    if not games:
        raise Refusal("league.no_results_yet")
    rankings = await ranking_store.rankings(league_id, game or games[0])
    if (tally := all_time_tallies(rankings).get(player)) is None:
        raise Refusal("league.no_results_yet")
    game = rankings.totals.game
    rivals = await ranking_store.rivals(league_id, game, player, tally.played)
    return Profile(game, player, tally, rankings.totals.ratings.get(player), rivals), await roster(db, league_id), games


async def load_profile(here: LeagueContext, game: str, player: PlayerId) -> Screen:
    return profile_screen(here.league, *await _profile(here, game, player), here.words)


async def load_rivals(
    here: LeagueContext, game: str, player: PlayerId, other: PlayerId | None, page: int = 0
) -> Screen:
    profile, players, _ = await _profile(here, game, player)
    return rivals_screen(here.league, profile, players, other, page, here.words)


async def _latest(here: LeagueContext, game: str) -> tuple[Rankings, list[str]]:
    games = await games_of(here.app.db, here.league.id)
    if not games or (game and game not in games):
        raise Refusal("league.standings.empty")
    return await here.app.service(LeagueService).ranking_store.rankings(here.league.id, game or games[0]), games


async def load_chart(here: LeagueContext, game: str, chosen: Sequence[PlayerId]) -> Screen:
    return chart_screen(here.league, *await _latest(here, game), chosen, here.words)


async def load_records(here: LeagueContext, game: str) -> Screen:
    return records_screen(here.league, *await _latest(here, game), here.words)


async def turn_card(click: Click) -> None:
    here, (game, [player]) = await click_context(click), game_and_numbers(click.argument, 1)
    await here.redraw(await load_profile(here, game, player))


async def turn_rivals(click: Click) -> None:
    here, (game, (player, page, _)) = await click_context(click), game_and_numbers(click.argument, 3)
    await here.redraw(await load_rivals(here, game, player, None, page))


async def turn_chart(click: Click) -> None:
    here = await click_context(click)
    await here.redraw(await load_chart(here, game_and_numbers(click.argument, 1)[0], ()))


async def turn_records(click: Click) -> None:
    here = await click_context(click)
    await here.redraw(await load_records(here, game_and_numbers(click.argument, 1)[0]))


ROUTES = {
    "league-card": turn_card,
    "league-rivals": turn_rivals,
    "league-chart": turn_chart,
    "league-records": turn_records,
}
