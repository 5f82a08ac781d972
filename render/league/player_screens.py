"""Screens about players: a card, head to head, ratings over time, and the league's records."""

from collections.abc import Sequence

from engine.league.league import League
from engine.league.rankings import Rankings, all_time_tallies
from engine.league.result import PlayerId
from engine.league.roster import Roster
from engine.refusal import Refusal
from render.language import Words
from render.league import statistics
from render.league.card import Profile, player_card
from render.league.chart import MOST_LINES, rating_chart
from render.league.controls import blocks, game_menu, heading, league_title, packed
from render.league.paging import page_of, pager
from render.league.wording import fitted, game_name, names_of
from render.screen import Screen, act_button

RIVALS_PAGE = 10


def profile_screen(league: League, profile: Profile, players: Roster, games: list[str], words: Words) -> Screen:
    names, game, player = names_of(players, words), profile.game, profile.player
    subtitle = f"{game_name(game, words)} · {league_title(league, words)}"
    buttons = (
        act_button(words("league.rivals.title"), "league-rivals", packed(game, player, 0, 0)),
        act_button(words("league.results"), "league-results", packed(game, player, 0, 0)),
    )
    return (
        heading(f"{names.text(player)} · {game_name(game, words)}", league),
        *blocks(player_card(profile, subtitle, names, words)),
        buttons,
        *game_menu(games, game, "league-card", str(player), words),
    )


def rivals_screen(
    league: League, profile: Profile, players: Roster, other: PlayerId | None, page: int, words: Words
) -> Screen:
    """Against one other player, or against everyone they have met."""
    names, rivals = names_of(players, words), profile.rivals
    others = rivals.most_met() if other is None else [players.current(other).id]
    lines = [
        line
        for one in page_of(others, RIVALS_PAGE, page)
        for line in statistics.head_to_head(rivals, one, names, words)
    ]
    title = f"{words('league.rivals.title')} · {names.text(profile.player)} · {game_name(profile.game, words)}"
    paging = pager("league-rivals", packed(profile.game, profile.player), page, len(others), RIVALS_PAGE)
    return heading(title, league), fitted(lines) or words("league.no_results_yet"), paging


def chart_screen(
    league: League, rankings: Rankings, games: list[str], chosen: Sequence[PlayerId], words: Words
) -> Screen:
    """The chosen players, or else the highest rated."""
    ratings, game = rankings.totals.ratings, rankings.totals.game
    if len(chosen) > MOST_LINES:
        raise Refusal("league.too_many", most=MOST_LINES)
    rated = {rankings.roster.current(player).id for player in chosen} & ratings.keys() if chosen else ratings.keys()
    if not rated:
        raise Refusal("league.no_results_yet")
    shown = {player: ratings[player] for player in sorted(rated, key=lambda one: (-ratings[one].mu, one))[:MOST_LINES]}
    title = words("league.chart.title", game=game_name(game, words))
    chart = rating_chart(
        shown, title, league_title(league, words), league.timezone, names_of(rankings.roster, words), words
    )
    return heading(title, league), *blocks(chart), *game_menu(games, game, "league-chart", "0", words)


def records_screen(league: League, rankings: Rankings, games: list[str], words: Words) -> Screen:
    game = rankings.totals.game
    text = statistics.records(
        game, all_time_tallies(rankings), rankings.totals.ratings, names_of(rankings.roster, words), words
    )
    title = heading(words("league.stat.title", game=game_name(game, words)), league)
    return title, text, *game_menu(games, game, "league-records", "0", words)
