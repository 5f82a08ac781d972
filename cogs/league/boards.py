"""Standings messages that keep themselves current."""

import hashlib
import logging
from dataclasses import replace

import discord

from cogs.kit.app import App
from cogs.kit.layout import lay_out
from cogs.kit.sending.failures import NETWORK_ERRORS
from cogs.league.standings import Choice, standings_screen
from cogs.league.visit import Visit, now_of
from data.league.boards import Board, add_board, replace_board, stale_boards
from data.league.leagues import League, league_by_id
from data.league.seasons import seasons_of
from render.language import Words
from render.screen import Picture, Screen

log = logging.getLogger(__name__)
RETRY_SECONDS = 300
_ARCHIVED = 50083


async def _screen(app: App, league: League, game: str, words: Words) -> Screen:
    return *await standings_screen(app, league, words, Choice(game)), f"-# {words('league.standings.live')}"


def _digest(screen: Screen) -> str:
    shown = [block.arguments if isinstance(block, Picture) else block for block in screen]
    return hashlib.sha256(repr(shown).encode()).hexdigest()


async def post_board(visit: Visit, game: str) -> None:
    visit.actor.require_organiser()
    screen = await _screen(visit.app, visit.league, game, visit.words)
    message = await visit.post(screen)
    board = Board(visit.league.id, game, message.channel.id, message.id, visit.words.language, digest=_digest(screen))
    async with visit.app.db.writing() as tx:
        await add_board(tx, board)


async def _publish(app: App, board: Board, screen: Screen) -> int:
    """Returns the id of the message that shows the screen now."""
    channel = app.get_partial_messageable(board.channel_id)
    layout = await lay_out(app, screen, board.league_id)
    await app.pacer.acquire()
    try:
        message = channel.get_partial_message(board.message_id)
        await message.edit(view=layout.view, attachments=layout.files, allowed_mentions=discord.AllowedMentions.none())
    except discord.HTTPException as error:
        if error.code != _ARCHIVED:
            raise
        layout = await lay_out(app, screen, board.league_id)  # Only a new message reopens a thread.
        await app.pacer.acquire()
        return (await channel.send(view=layout.view, files=layout.files)).id
    return board.message_id


async def _brought_up_to_date(app: App, league: League, board: Board) -> Board | None:
    """None if the message was deleted, which is how a board is stopped."""
    now, screen = now_of(app), await _screen(app, league, board.game, Words(board.language))
    try:
        if _digest(screen) != board.digest:
            board = replace(board, message_id=await _publish(app, board, screen), digest=_digest(screen))
    except NETWORK_ERRORS as error:
        status = getattr(error, "status", None)
        if status == 404:
            return None
        log.warning("A standings message could not be updated: %s", error)
        return replace(board, due_at=None if status == 403 else now + RETRY_SECONDS)
    starts = [season.start for season in await seasons_of(app.db, league.id) if season.start > now]
    return replace(board, due_at=min(starts, default=None))


async def refresh(app: App) -> None:
    for guild_id, revision, board in await stale_boards(app.db, now_of(app)):
        league = await league_by_id(app.db, guild_id, board.league_id)
        current = await _brought_up_to_date(app, league, replace(board, revision=revision))
        async with app.db.writing() as tx:
            await replace_board(tx, board, current)
