"""Playing alone: a table with no lobby, and a server's daily challenge with its leaderboard."""

from datetime import UTC

from cogs.kit.app import App, Interaction
from cogs.kit.replies import acknowledge, guild_of, public_words, tell, words_for
from cogs.table.service import TableService
from data.league.store import find_league
from data.tables import challenges
from engine.game import AnyGame, Level
from engine.options import Setup
from engine.refusal import Refusal
from engine.table.challenges import Challenge, deal_from
from engine.table.table import NO_CLOCK, Status, Table, TableOptions
from render.language import Words
from render.screen import Screen
from render.table.leaderboard import leaderboard_text


async def play_alone(interaction: Interaction, game: AnyGame, setup: Setup, challenge: Challenge | None = None) -> None:
    await _deal_at_once(interaction, game, TableOptions(setup, NO_CLOCK), challenge)


async def learn(interaction: Interaction, game: AnyGame) -> None:
    """A guided game against easy computers."""
    assert game.set_deals is not None
    rules = TableOptions(game.set_deals.setup, NO_CLOCK, level=Level.EASY, guided=True)
    await _deal_at_once(interaction, game, rules, None)


async def _deal_at_once(
    interaction: Interaction, game: AnyGame, rules: TableOptions, challenge: Challenge | None
) -> None:
    tables, user_id = interaction.client.service(TableService), interaction.user.id
    opener = f"{game.key} solo"  # Its own, so that solo rules do not become what the next lobby starts with.
    if interaction.guild_id is None:
        await tables.dm.begin(interaction, game, opener, rules)
        return
    # Privately: a panel sent while a public answer is still "thinking" would take its place, for all to see.
    await acknowledge(interaction)
    await tables.require_channel(interaction)
    guild_id, language = guild_of(interaction), (await public_words(interaction)).language
    table = Table(game.key, opener, guild_id, interaction.channel_id or 0, language, rules)
    table.expected = [user_id]
    if challenge is not None:
        deal_from(challenge, table)
    await tables.app.store.require_room(user_id, guild_id)
    if not await tables.welcome(interaction, await tables.create(interaction, table)):
        await tell(interaction, (await words_for(interaction))("table.hand_comes_by_dm"))


async def play_daily(interaction: Interaction, game: AnyGame, setup: Setup) -> None:
    """Begin today's try, or go back to it."""
    await acknowledge(interaction)
    app = interaction.client
    league = await find_league(app.db, guild_of(interaction))
    zone = league.timezone if league else UTC
    challenge = await challenges.current(app.db, guild_of(interaction), game.key, app.clock.wall(), zone)
    table_id = await challenges.table_of(app.db, challenge.id, interaction.user.id)
    if table_id is None:
        await play_alone(interaction, game, setup, challenge)
    elif (await app.store.load(table_id)).table.status is Status.PLAYING:
        await app.service(TableService).show_hand(interaction, table_id)
    else:
        raise Refusal("challenge.one_try")


async def leaderboard_screen(interaction: Interaction, game: AnyGame, words: Words) -> Screen:
    """The two latest challenges: the leaders, and wherever the person who asks has come."""
    app = interaction.client
    latest = await challenges.latest(app.db, guild_of(interaction), game.key, 2, app.clock.wall())
    entries = {challenge: await challenges.leaderboard(app.db, challenge.id) for challenge in latest}
    texts = (leaderboard_text(game, *board, interaction.user.id, words) for board in entries.items())
    return tuple(texts) or (words("challenge.none"),)


async def unseal_due(app: App) -> None:
    """Open the tables of challenges that have closed. An unfinished one goes on as an ordinary solo match."""
    await challenges.close_due(app.db, app.clock.wall())
    for table_id in await challenges.due_to_unseal(app.db):
        async with app.store.changing(table_id) as match:
            match.table.sealed_until = None
