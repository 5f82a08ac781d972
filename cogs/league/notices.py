"""Telling the organisers of results that are disputed, or that nobody has answered."""

import logging

import discord

from cogs.kit.app import App
from cogs.kit.layout import lay_out
from cogs.kit.sending.failures import NETWORK_ERRORS
from cogs.league.case_screen import case_screen
from cogs.league.visit import now_of
from data.league import reviews
from data.league.leagues import League, league_by_id
from data.league.players import roster
from data.league.results import State
from render.language import Words

log = logging.getLogger(__name__)


def organisers(league: League, words: Words) -> tuple[str, discord.AllowedMentions]:
    """How to address them, and the mention that notifies them and nobody else."""
    if league.organiser_role_id is None:
        return words("league.organisers"), discord.AllowedMentions.none()
    role = discord.Object(league.organiser_role_id)
    return f"<@&{role.id}>", discord.AllowedMentions(everyone=False, users=False, roles=[role])


async def _give(app: App, notice: reviews.Notice) -> None:
    league, words = await league_by_id(app.db, notice.guild_id, notice.league_id), Words(notice.language)
    case = await reviews.get_case(app.db, league.id, notice.number)
    if notice.channel_id is None or case.state not in (State.DISPUTED, State.OVERDUE):
        return
    address, mentions = organisers(league, words)
    card = case_screen(league, await roster(app.db, league.id), case, words)
    layout = await lay_out(app, (words("league.case.for_organisers", organisers=address), *card), league.id)
    await app.pacer.acquire()
    channel = app.get_partial_messageable(notice.channel_id)
    await channel.send(view=layout.view, allowed_mentions=mentions, nonce=f"l{league.id}.{case.revision}")


async def call_organisers(app: App) -> None:
    if await reviews.silent_cases(app.db, now_of(app)):
        async with app.db.writing() as tx:
            await reviews.refer_silent_cases(tx, now_of(app))
    for notice in await reviews.owed_notices(app.db):
        try:
            await _give(app, notice)
        except NETWORK_ERRORS as error:
            log.warning("The organisers could not be told of a result: %s", error)
            if getattr(error, "status", None) not in (400, 403, 404):
                return  # The next run tries again. After a refusal, `/league pending` still lists the result.
        async with app.db.writing() as tx:
            await reviews.notice_given(tx, notice)
