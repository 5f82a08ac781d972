"""Closing a season, once its fixtures are finished or called off."""

from cogs.kit.replies import tell
from cogs.league.bookkeeper import ledgers_of
from cogs.league.standings import Choice, standings_screen
from cogs.league.visit import Visit
from data.league import season_changes
from data.league.fixtures.draw import Stage
from data.league.fixtures.office import Office
from data.league.fixtures.programme import Programme
from data.league.ledgers import games_of
from engine.league.season import Season
from render.language import Words
from render.league.wording import game_name
from render.plain import plain
from render.screen import Screen, act_button, rows_of


def _remainder(programme: Programme, words: Words) -> str:
    draw = programme.draw
    counts = {
        "unplayed": sum(not programme.progress(fixture).settled for fixture in programme.fixtures),
        "rounds": draw.rounds - len(draw.begun),
    }
    left = [words(f"league.closing.{what}", count=count) for what, count in counts.items() if count]
    if draw.stage is Stage.SIGN_UP:
        left = [words("league.closing.sign_up")]
    return f"- {game_name(draw.game, words)}: {', '.join(left)}"


def _unfinished_screen(season: Season, unfinished: list[Programme], words: Words) -> Screen:
    lines = [words("league.closing.unfinished", name=plain(season.name, 64))]
    lines += [_remainder(programme, words) for programme in unfinished]
    panels = (
        act_button(words("league.closing.organise", game=game_name(one.draw.game, words)), "fixture-organise", one.id)
        for one in unfinished
    )
    return "\n".join(lines), words("league.closing.advice"), *rows_of(panels, 2)


async def close_season(visit: Visit, season: Season) -> None:
    app, league, words = visit.app, visit.league, visit.words
    await season_changes.require_closable(app.db, league, visit.actor, season)
    if unfinished := await Office(app.store).unfinished(league.guild_id, season.id):
        await visit.whisper(_unfinished_screen(season, unfinished, words))
        return
    async with app.db.writing() as tx:
        closed = await season_changes.close_season(tx, league, visit.actor, season.id)
    await tell(visit.interaction, words("league.done.close", name=plain(closed.name, 64)))
    public = await visit.in_public()
    for game in await games_of(app.db, league.id):
        for kind in (await ledgers_of(app).ledger(league.id, game)).book.kinds(closed):
            await public.post(await standings_screen(app, league, public.words, Choice(game, closed.id, kind.value)))
