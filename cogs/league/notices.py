"""Telling the organisers of results that are disputed, or that nobody has answered."""

from functools import partial

from cogs.kit.app import App
from cogs.kit.sending.channels import Channels
from cogs.kit.sending.failures import Undelivered
from cogs.kit.sending.message import LastingMessage
from cogs.kit.sending.rings import Ring
from cogs.kit.sending.sender import Sender
from cogs.league.cards import refresh_cards
from cogs.league.visit import now_of
from data.database import Transaction
from data.league import reviews
from data.league.cards import Card, add_card
from data.league.leagues import league_by_id
from data.league.results import State
from data.league.reviews import Notice
from data.messages import Post
from render.language import Words
from render.league.push import push_line


def _key(notice: Notice) -> str:
    return f"organisers {notice.league_id} {notice.number}"


async def _keep_as_card(notice: Notice, tx: Transaction, post: Post) -> None:
    """The plain line that rang is stored as a card that is behind, and so becomes one."""
    add_card(tx, Card(post.message_id, post.channel_id, notice.league_id, notice.number, notice.language, True))
    await reviews.notice_given(tx, notice)


async def _say_somewhere(app: App, message: LastingMessage, notice: Notice, ring: Ring) -> None:
    """In the league's channel, or else where the result was reported. If both are gone, nothing is left to try."""
    refusal = None
    for channel_id in dict.fromkeys(filter(None, (notice.channel_id, notice.reported_in))):
        try:
            await message.say(channel_id, 1, ring)
        except Undelivered as error:
            refusal = refusal if app.service(Channels).is_gone(channel_id) else error
        else:
            return
    if refusal is not None:
        raise refusal


async def _give(app: App, league_id: int, number: int) -> None:
    for notice in await reviews.owed_notices(app.db, league_id, number):
        league, case = (
            await league_by_id(app.db, notice.guild_id, league_id),
            await reviews.get_case(app.db, league_id, number),
        )
        message = LastingMessage(app, _key(notice), league_id, partial(_keep_as_card, notice))
        await message.recover()
        if case.with_organisers and not message.posted:
            reason = "disputed" if case.state is State.DISPUTED else "unanswered"
            line = push_line(reason, case.result.game, Words(notice.language), number=number)
            await _say_somewhere(app, message, notice, Ring(line, roles=league.organiser_roles))
        if not message.posted:
            async with app.db.writing() as tx:
                await reviews.notice_given(tx, notice)
        await refresh_cards(app)


async def call_organisers(app: App) -> None:
    if await reviews.silent_cases(app.db, now_of(app)):
        async with app.db.writing() as tx:
            await reviews.refer_silent_cases(tx, now_of(app))
    for notice in await reviews.owed_notices(app.db):
        give = partial(_give, app, notice.league_id, notice.number)
        app.service(Sender).update(_key(notice), notice.guild_id, give, patient=True)
