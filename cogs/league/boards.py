"""Standings messages that keep themselves current."""

from dataclasses import replace
from functools import partial

from cogs.kit.app import App
from cogs.kit.sending.message import LastingMessage, digest_of
from cogs.kit.sending.sender import Sender
from cogs.league.standings import Choice, standings_screen
from cogs.league.visit import PublicVisit, now_of
from data.database import Transaction
from data.league.boards import Board, add_board, replace_board, stale_boards
from data.league.leagues import League, league_by_id
from data.league.seasons import seasons_of
from data.messages import Post
from render.language import Words
from render.screen import Screen


async def _screen(app: App, league: League, game: str, words: Words) -> Screen:
    return *await standings_screen(app, league, words, Choice(game)), f"-# {words('league.standings.live')}"


async def post_board(visit: PublicVisit, game: str) -> None:
    visit.actor.require_organiser()
    screen = await _screen(visit.app, visit.league, game, visit.words)
    message = await visit.post(screen)
    board = Board(visit.league.id, game, message.channel.id, message.id, visit.words.language, digest=digest_of(screen))
    async with visit.app.db.writing() as tx:
        await add_board(tx, board)


def _key(board: Board) -> str:
    return f"board {board.league_id} {board.game} {board.channel_id}"


async def _bring_up_to_date(app: App, league: League, revision: int, board: Board) -> None:
    """Deleting the message is how a board is stopped."""

    async def moved(tx: Transaction, post: Post) -> None:
        nonlocal board
        before, board = board, replace(board, message_id=post.message_id, digest="")
        await replace_board(tx, before, board)

    now, screen = now_of(app), await _screen(app, league, board.game, Words(board.language))
    message = LastingMessage(app, _key(board), league.id, moved, Post(board.channel_id, board.message_id, 0))
    await message.recover()
    stands = digest_of(screen) == board.digest or await message.keep_in_place(lambda: screen, or_below=True)
    starts = [season.start for season in await seasons_of(app.db, league.id) if season.start > now]
    current = replace(board, revision=revision, digest=digest_of(screen), due_at=min(starts, default=None))
    async with app.db.writing() as tx:
        await replace_board(tx, board, current if stands else None)


async def _update(app: App, league_id: int, key: str) -> None:
    for guild_id, revision, board in await stale_boards(app.db, now_of(app), league_id):
        if _key(board) == key:
            await _bring_up_to_date(app, await league_by_id(app.db, guild_id, league_id), revision, board)


async def refresh(app: App) -> None:
    for guild_id, _, board in await stale_boards(app.db, now_of(app)):
        app.service(Sender).update(_key(board), guild_id, partial(_update, app, board.league_id, _key(board)))
