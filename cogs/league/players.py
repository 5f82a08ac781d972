"""Screens about players: a card, head to head, ratings over time, and the league's records."""

from collections.abc import Sequence

from cogs.kit.app import Click
from cogs.league.bookkeeper import ledgers_of
from cogs.league.controls import blocks, game_and_numbers, game_menu, heading, league_title, packed
from cogs.league.paging import page_of, pager
from cogs.league.visit import Visit, names_of, visit_of
from data.league.books import Ledger
from data.league.ledgers import games_of
from data.league.listing import games_played
from data.league.players import Roster, roster
from engine.league.result import PlayerId
from engine.league.season import ALL_TIME
from engine.league.tally import Tally
from engine.refusal import Refusal
from render.league import statistics
from render.league.card import Profile, player_card
from render.league.chart import MOST_LINES, rating_chart
from render.league.wording import fitted, game_name
from render.screen import Screen, act_button

RIVALS_PAGE = 10


def _tallies(ledger: Ledger) -> dict[PlayerId, Tally]:
    """Each player's all-time tally in the first kind of table that they are in."""
    tables = [ledger.book.tallies(ALL_TIME, kind) for kind in reversed(ledger.book.kinds(ALL_TIME))]
    return {entrant[0]: tally for table in tables for entrant, tally in table.items()}


async def _profile(visit: Visit, game: str, player: PlayerId) -> tuple[Profile, Roster, list[str]]:
    db, league_id, ledgers = visit.app.db, visit.league.id, ledgers_of(visit.app)
    players = await roster(db, league_id)
    if player not in players.players:
        raise Refusal("general.outdated")
    player = players.current(player).id
    games = await games_played(db, league_id, players.ids_of(player))
    if not games:
        raise Refusal("league.no_results_yet")
    ledger = await ledgers.ledger(league_id, game or games[0])
    if (tally := _tallies(ledger).get(player)) is None:
        raise Refusal("league.no_results_yet")
    game = ledger.book.game
    rivals = await ledgers.rivals(league_id, game, player, tally.played)
    return Profile(game, player, tally, ledger.book.ratings.get(player), rivals), await roster(db, league_id), games


async def card_screen(visit: Visit, game: str, player: PlayerId) -> Screen:
    (profile, players, games), words = await _profile(visit, game, player), visit.words
    names, game, player = names_of(players, words), profile.game, profile.player
    subtitle = f"{game_name(game, words)} · {league_title(visit.league, words)}"
    buttons = (
        act_button(words("league.rivals.title"), "league-rivals", packed(game, player, 0, 0)),
        act_button(words("league.results"), "league-results", packed(game, player, 0, 0)),
    )
    return (
        heading(f"{names.text(player)} · {game_name(game, words)}", visit.league),
        *blocks(player_card(profile, subtitle, names, words)),
        buttons,
        *game_menu(games, game, "league-card", str(player), words),
    )


async def rivals_screen(visit: Visit, game: str, player: PlayerId, other: PlayerId | None, page: int = 0) -> Screen:
    """Against one other player, or against everyone they have met."""
    (profile, players, _), words = await _profile(visit, game, player), visit.words
    names, rivals = names_of(players, words), profile.rivals
    others = rivals.most_met() if other is None else [players.current(other).id]
    lines = [
        line
        for one in page_of(others, RIVALS_PAGE, page)
        for line in statistics.head_to_head(rivals, one, names, words)
    ]
    title = f"{words('league.rivals.title')} · {names.text(profile.player)} · {game_name(profile.game, words)}"
    paging = pager("league-rivals", packed(profile.game, profile.player), page, len(others), RIVALS_PAGE)
    return heading(title, visit.league), fitted(lines) or words("league.no_results_yet"), paging


async def _latest(visit: Visit, game: str) -> tuple[Ledger, list[str]]:
    games = await games_of(visit.app.db, visit.league.id)
    if not games or (game and game not in games):
        raise Refusal("league.standings.empty")
    return await ledgers_of(visit.app).ledger(visit.league.id, game or games[0]), games


async def chart_screen(visit: Visit, game: str, chosen: Sequence[PlayerId]) -> Screen:
    """The chosen players, or else the highest rated."""
    (ledger, games), words, league = await _latest(visit, game), visit.words, visit.league
    ratings, game = ledger.book.ratings, ledger.book.game
    if len(chosen) > MOST_LINES:
        raise Refusal("league.too_many", most=MOST_LINES)
    rated = {ledger.roster.current(player).id for player in chosen} & ratings.keys() if chosen else ratings.keys()
    if not rated:
        raise Refusal("league.no_results_yet")
    shown = {player: ratings[player] for player in sorted(rated, key=lambda one: (-ratings[one].mu, one))[:MOST_LINES]}
    title = words("league.chart.title", game=game_name(game, words))
    chart = rating_chart(
        shown, title, league_title(league, words), league.timezone, names_of(ledger.roster, words), words
    )
    return heading(title, league), *blocks(chart), *game_menu(games, game, "league-chart", "0", words)


async def records_screen(visit: Visit, game: str) -> Screen:
    (ledger, games), words = await _latest(visit, game), visit.words
    game = ledger.book.game
    text = statistics.records(game, _tallies(ledger), ledger.book.ratings, names_of(ledger.roster, words), words)
    title = heading(words("league.stat.title", game=game_name(game, words)), visit.league)
    return title, text, *game_menu(games, game, "league-records", "0", words)


async def turn_card(click: Click) -> None:
    visit, (game, [player]) = await visit_of(click), game_and_numbers(click.argument, 1)
    await visit.redraw(await card_screen(visit, game, player))


async def turn_rivals(click: Click) -> None:
    visit, (game, (player, page, _)) = await visit_of(click), game_and_numbers(click.argument, 3)
    await visit.redraw(await rivals_screen(visit, game, player, None, page))


async def turn_chart(click: Click) -> None:
    visit = await visit_of(click)
    await visit.redraw(await chart_screen(visit, game_and_numbers(click.argument, 1)[0], ()))


async def turn_records(click: Click) -> None:
    visit = await visit_of(click)
    await visit.redraw(await records_screen(visit, game_and_numbers(click.argument, 1)[0]))


ROUTES = {
    "league-card": turn_card,
    "league-rivals": turn_rivals,
    "league-chart": turn_chart,
    "league-records": turn_records,
}
