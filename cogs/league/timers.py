"""The league's chores: its messages are kept current, and organisers hear of disputed and unanswered results."""

from functools import partial

from cogs.kit.app import App
from cogs.kit.sending.channels import Channels
from cogs.kit.sending.failures import Undelivered
from cogs.kit.sending.message import LastingMessage
from cogs.kit.sending.rings import Ring
from cogs.kit.sending.sender import Sender
from cogs.league.context import unix_time
from cogs.league.publisher import refresh_boards, refresh_cards
from data.database import Transaction
from data.league import reviews
from data.league.posts import CardPost, add_card
from data.league.reviews import OrganiserNotice
from data.league.store import league_by_id
from data.messages import Post
from engine.league.filed import ResultState
from render.language import Words
from render.league.push import push_line

CHORE_SECONDS = 10


def _key(notice: OrganiserNotice) -> str:
    return f"organisers {notice.league_id} {notice.number}"


async def _keep_as_card(notice: OrganiserNotice, tx: Transaction, post: Post) -> None:
    """The plain line that rang is stored as a card that is behind, and so becomes one."""
    add_card(tx, CardPost(post.message_id, post.channel_id, notice.league_id, notice.number, notice.language, True))
    await reviews.notice_given(tx, notice)


async def _say_somewhere(app: App, message: LastingMessage, notice: OrganiserNotice, ring: Ring) -> None:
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
            reason = "disputed" if case.state is ResultState.DISPUTED else "unanswered"
            line = push_line(reason, case.result.game, Words(notice.language), number=number)
            await _say_somewhere(app, message, notice, Ring(line, roles=league.organiser_roles))
        if not message.posted:
            async with app.db.writing() as tx:
                await reviews.notice_given(tx, notice)
        await refresh_cards(app)


async def call_organisers(app: App) -> None:
    if await reviews.silent_cases(app.db, unix_time(app)):
        async with app.db.writing() as tx:
            await reviews.refer_silent_cases(tx, unix_time(app))
    for notice in await reviews.owed_notices(app.db):
        give = partial(_give, app, notice.league_id, notice.number)
        app.service(Sender).update(_key(notice), notice.guild_id, give, patient=True)


def start(app: App) -> None:
    async def follow_with_boards() -> None:
        await refresh_boards(app)

    async def follow_with_cards() -> None:
        await refresh_cards(app)

    async def tell_organisers() -> None:
        await call_organisers(app)

    for chore in (follow_with_boards, follow_with_cards, tell_organisers):
        app.scheduler.every(CHORE_SECONDS, chore)
