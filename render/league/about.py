"""A league's settings, and its season's rules."""

from datetime import datetime

from babel.dates import format_date

from engine.games import all_games
from engine.league.league import Actor, League
from engine.league.roster import Roster
from engine.league.season import Season, present_season
from engine.time_zones import zone_label
from render.language import Words
from render.league.controls import league_title
from render.league.rules import rules_text
from render.league.wording import fitted
from render.plain import plain
from render.screen import Screen


def _season_text(league: League, season: Season, words: Words) -> str:
    def day(moment: int) -> str:
        return format_date(datetime.fromtimestamp(moment, league.timezone), locale=words.language)

    last = "" if season.end is None else day(season.end - 1)
    key = "league.about.season" if last else "league.about.open_season"
    closed = f" · {words('league.season.is_closed')}" if season.closed else ""
    return words(key, name=plain(season.name, 64), first=day(season.start), last=last) + closed


def _next_step(league: League, season: Season | None, words: Words) -> str:
    step = words("league.about.next_season" if season is None or season.closed else "league.about.next_fixtures")
    return f"{step} {words('league.about.name_it')}" if league.name else step


def about_screen(
    league: League,
    players: Roster,
    seasons: list[Season],
    season: Season | None,
    leagues: list[League],
    actor: Actor,
    words: Words,
) -> Screen:
    """With no `season`, the present one. `leagues` are all of the server's."""
    role = league.organiser_role_id
    lines = [
        f"### {plain(league_title(league, words), 64)}",
        words("league.about.organisers_role" if role else "league.about.organisers", role=f"<@&{role}>"),
        words("league.about.zone", zone=plain(zone_label(league.zone), 64)),
    ]
    if league.channel_id:
        lines.append(words("league.about.channel", channel=f"<#{league.channel_id}>"))
    joined = sum(player.joined for player in players.players.values())
    lines.append(words("league.about.joined", count=joined) if league.name else words("league.everyone_is_in"))
    if seasons:
        season = season or present_season(seasons, actor.at)
        lines.append(_season_text(league, season, words))
        lines += [rules_text(all_games()[game], rules, words) for game, rules in season.rules if game in all_games()]
    else:
        lines.append(words("league.about.no_seasons"))
    if others := [plain(one.name, 64) for one in leagues if one.name and one.id != league.id]:
        lines.append(words("league.about.others", names=", ".join(others)))
    if actor.organiser:
        lines.append(f"-# {_next_step(league, season, words)}")
    return (fitted(lines),)
