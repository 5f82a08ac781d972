"""A league's settings, and its season's rules."""

from datetime import datetime

from babel.dates import format_date

from cogs.league.controls import league_title
from cogs.league.rules import rules_text
from cogs.league.seasons import present_season
from cogs.league.visit import Visit
from data.league.leagues import League, leagues_of
from data.league.players import roster
from data.league.seasons import seasons_of
from engine.games import all_games
from engine.league.season import Season
from engine.time_zones import zone_label
from render.language import Words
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


async def about_screen(visit: Visit, league: League, season: Season | None = None) -> Screen:
    db, words = visit.app.db, visit.words
    role = league.organiser_role_id
    lines = [
        f"### {plain(league_title(league, words), 64)}",
        words("league.about.organisers_role" if role else "league.about.organisers", role=f"<@&{role}>"),
        words("league.about.zone", zone=plain(zone_label(league.zone), 64)),
    ]
    if league.channel_id:
        lines.append(words("league.about.channel", channel=f"<#{league.channel_id}>"))
    joined = sum(player.joined for player in (await roster(db, league.id)).players.values())
    lines.append(words("league.about.joined", count=joined) if league.name else words("league.everyone_is_in"))
    if seasons := await seasons_of(db, league.id):
        season = season or present_season(seasons, visit.actor.at)
        lines.append(_season_text(league, season, words))
        lines += [rules_text(all_games()[game], rules, words) for game, rules in season.rules if game in all_games()]
    else:
        lines.append(words("league.about.no_seasons"))
    if others := [
        plain(one.name, 64) for one in await leagues_of(db, league.guild_id) if one.name and one.id != league.id
    ]:
        lines.append(words("league.about.others", names=", ".join(others)))
    if visit.actor.organiser:
        lines.append(f"-# {_next_step(league, season, words)}")
    return (fitted(lines),)
