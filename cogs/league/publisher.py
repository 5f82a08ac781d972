"""Posts the cards of results and the boards of standings, and keeps them current where they are."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import discord

from cogs.kit.app import App, Click
from cogs.kit.layout import custom_id
from cogs.kit.replies import answer_kind, buttons_on, words_on
from cogs.kit.sending.message import LastingMessage, digest_of
from cogs.kit.sending.rings import ring_for
from cogs.kit.sending.sender import Sender
from cogs.kit.sending.tokens import ClickToken
from cogs.league.context import LeagueContext, PublicContext, unix_time
from cogs.league.standings import load_standings
from data.database import Transaction
from data.league import posts
from data.league.players import roster
from data.league.posts import BoardPost, CardPost, add_board, replace_board, stale_boards
from data.league.reviews import get_case, keep_place
from data.league.seasons import seasons_of
from data.league.store import league_by_id
from data.messages import Post
from engine.league.league import League
from engine.refusal import Refusal
from render.language import Words
from render.league.case_screen import asked_to_confirm, case_screen, organisers_line
from render.league.push import push_line
from render.league.standings_screen import StandingsChoice, board_screen
from render.screen import Act, Screen

STARTED_AT_ONCE = 50  # Erasing a name has all of a league's cards checked.


async def announce(here: LeagueContext, number: int, warnings: Sequence[Refusal] = ()) -> None:
    """Post a result's card for all to see, and notify those who are asked to confirm it."""
    app, league, channel_id = here.app, here.league, here.interaction.channel_id or 0
    public = await here.in_public()
    case, players, words = await get_case(app.db, league.id, number), await roster(app.db, league.id), public.words
    if not case.state.settled:
        async with app.db.writing() as tx:
            await keep_place(tx, league.id, number, channel_id, words.language)
    line = push_line("confirm", case.result.game, words, number=number)
    ring = await ring_for(app, line, asked_to_confirm(players, case))
    message = await public.post(case_screen(league, players, case, words, warnings), ring)
    digest = digest_of(case_screen(league, players, case, words))  # The warnings stay until something changes.
    async with app.db.writing() as tx:
        posts.add_card(tx, CardPost(message.id, channel_id, league.id, number, words.language, digest=digest))
    await refresh_cards(app)


async def refresh_clicked(click: Click) -> None:
    """Bring the card that was clicked up to date, and the others. One whose place was not stored is adopted."""
    interaction, app, message = click.interaction, click.interaction.client, click.interaction.message
    prefix = custom_id(click.subject, Act("league-history", ""))
    numbers = [one.removeprefix(prefix) for one in buttons_on(message) if one.startswith(prefix)]
    if message is not None and not message.flags.ephemeral and numbers and interaction.guild_id:
        league = await league_by_id(app.db, interaction.guild_id, click.subject)
        case = await get_case(app.db, league.id, int(numbers[0]))
        language = (await words_on(interaction, "league.case.history")).language
        async with app.db.writing() as tx:
            posts.add_card(tx, CardPost(message.id, message.channel.id, league.id, case.result.number, language))
        edits_card = answer_kind(interaction) is discord.InteractionResponseType.deferred_message_update
        _start(app, league.guild_id, message.id, ClickToken(interaction) if edits_card else None)
    await refresh_cards(app)


async def refresh_cards(app: App) -> None:
    sender = app.service(Sender)
    waiting = [card for card in await posts.cards_behind(app.db) if not sender.is_behind(_key(card[1]))]
    for guild_id, message_id in waiting[:STARTED_AT_ONCE]:
        _start(app, guild_id, message_id)


def _key(message_id: int) -> str:
    return f"card {message_id}"


def _start(app: App, guild_id: int, message_id: int, token: ClickToken | None = None) -> None:
    update = partial(_update, app, guild_id, message_id, token)
    app.service(Sender).update(_key(message_id), guild_id, update, at_once=True, patient=True)


async def _update(app: App, guild_id: int, message_id: int, token: ClickToken | None) -> None:
    while card := await posts.card_if_behind(app.db, message_id):
        league, words = await league_by_id(app.db, guild_id, card.league_id), Words(card.language)
        case = await get_case(app.db, league.id, card.number)
        screen = case_screen(league, await roster(app.db, league.id), case, words)
        if card.for_organisers and case.with_organisers:
            screen = organisers_line(league, words), *screen
        post = Post(card.channel_id, message_id, 0)
        message = LastingMessage(app, _key(message_id), league.id, None, post, token=token)
        stands = digest_of(screen) == card.digest or await message.keep_in_place(partial(tuple, screen))
        async with app.db.writing() as tx:
            if stands:
                posts.card_shown(tx, card, digest_of(screen))
            else:
                posts.forget_card(tx, card)


async def _load_board(app: App, league: League, game: str, words: Words) -> Screen:
    return board_screen(await load_standings(app, league, words, StandingsChoice(game)), words)


async def post_board(here: PublicContext, game: str) -> None:
    here.actor.require_organiser()
    screen = await _load_board(here.app, here.league, game, here.words)
    message = await here.post(screen)
    board = BoardPost(
        here.league.id, game, message.channel.id, message.id, here.words.language, digest=digest_of(screen)
    )
    async with here.app.db.writing() as tx:
        await add_board(tx, board)


def _board_key(board: BoardPost) -> str:
    return f"board {board.league_id} {board.game} {board.channel_id}"


async def _bring_up_to_date(app: App, league: League, revision: int, board: BoardPost) -> None:
    """Deleting the message is how a board is stopped."""

    async def moved(tx: Transaction, post: Post) -> None:
        nonlocal board
        before, board = board, replace(board, message_id=post.message_id, digest="")
        await replace_board(tx, before, board)

    now, screen = unix_time(app), await _load_board(app, league, board.game, Words(board.language))
    message = LastingMessage(app, _board_key(board), league.id, moved, Post(board.channel_id, board.message_id, 0))
    await message.recover()
    stands = digest_of(screen) == board.digest or await message.keep_in_place(lambda: screen, or_below=True)
    starts = [season.start for season in await seasons_of(app.db, league.id) if season.start > now]
    current = replace(board, revision=revision, digest=digest_of(screen), due_at=min(starts, default=None))
    async with app.db.writing() as tx:
        await replace_board(tx, board, current if stands else None)


async def _update_board(app: App, league_id: int, key: str) -> None:
    for guild_id, revision, board in await stale_boards(app.db, unix_time(app), league_id):
        if _board_key(board) == key:
            await _bring_up_to_date(app, await league_by_id(app.db, guild_id, league_id), revision, board)


async def refresh_boards(app: App) -> None:
    for guild_id, _, board in await stale_boards(app.db, unix_time(app)):
        app.service(Sender).update(
            _board_key(board), guild_id, partial(_update_board, app, board.league_id, _board_key(board))
        )
