"""Playing alone: a table with no lobby, and a server's daily challenge with its leaderboard."""

from cogs.kit.app import App, Interaction
from cogs.kit.replies import acknowledge, guild_of, public_words, tell, words_for
from cogs.table.desk import desk_of
from data.tables import challenges
from data.tables.challenges import Challenge, Entry
from data.tables.table import NO_CLOCK, Rules, Status, Table
from engine.game import AnyGame, Level
from engine.options import Setup
from engine.refusal import Refusal
from engine.shuffle import commitment
from render.language import Words
from render.plain import plain
from render.presenter import presenter_of
from render.screen import Screen

LEADERS = 10


async def play_alone(interaction: Interaction, game: AnyGame, setup: Setup, challenge: Challenge | None = None) -> None:
    await _deal_at_once(interaction, game, Rules(setup, NO_CLOCK), challenge)


async def learn(interaction: Interaction, game: AnyGame, setup: Setup) -> None:
    """A guided game against easy computers."""
    await _deal_at_once(interaction, game, Rules(setup, NO_CLOCK, level=Level.EASY, guided=True), None)


async def _deal_at_once(interaction: Interaction, game: AnyGame, rules: Rules, challenge: Challenge | None) -> None:
    # Privately: a panel sent while a public answer is still "thinking" would take its place, for all to see.
    await acknowledge(interaction)
    desk, user_id = desk_of(interaction.client), interaction.user.id
    await desk.require_channel(interaction)
    guild_id, language = guild_of(interaction), (await public_words(interaction)).language
    # An opener of its own keeps solo rules from becoming what the channel's next lobby starts with.
    table = Table(game.key, f"{game.key} solo", guild_id, interaction.channel_id or 0, language, rules)
    table.expected = [user_id]
    if challenge is not None:
        challenges.deal_from(challenge, table)
    await desk.app.store.require_room(user_id, guild_id)
    if not await desk.welcome(interaction, await desk.create(interaction, table)):
        await tell(interaction, (await words_for(interaction))("table.hand_comes_by_dm"))


async def play_daily(interaction: Interaction, game: AnyGame, setup: Setup) -> None:
    """Begin today's try, or go back to it."""
    await acknowledge(interaction)
    app = interaction.client
    challenge = await challenges.current(app.db, guild_of(interaction), game.key, app.clock.wall())
    table_id = await challenges.table_of(app.db, challenge.id, interaction.user.id)
    if table_id is None:
        await play_alone(interaction, game, setup, challenge)
    elif (await app.store.load(table_id)).table.status is Status.PLAYING:
        await desk_of(app).show_hand(interaction, table_id)
    else:
        raise Refusal("challenge.one_try")


def _entry_line(entry: Entry, words: Words) -> str:
    name = words("table.erased_player") if entry.user_id is None else plain(entry.name, 20)
    return words("challenge.entry", place=entry.place, name=name, points=entry.points, number=entry.table_id)


async def leaderboard_screen(interaction: Interaction, game: AnyGame, words: Words) -> Screen:
    """The two latest challenges: the leaders, and wherever the person who asks has come."""
    app, blocks = interaction.client, []
    name = presenter_of(game.key).title(game.default_setup(), words)
    for challenge in await challenges.latest(app.db, guild_of(interaction), game.key, 2, app.clock.wall()):
        entries = await challenges.leaderboard(app.db, challenge.id)
        shown = [entry for n, entry in enumerate(entries) if n < LEADERS or entry.user_id == interaction.user.id]
        lines = [words("challenge.heading", game=name, day=challenge.name), *(_entry_line(e, words) for e in shown)]
        notes = [words("challenge.finishers", count=len(entries))]
        notes.append(words("table.commitment", hash=commitment(challenge.secret)))
        if challenge.closed:
            notes.append(words("table.secret", secret=challenge.secret))
        else:
            notes.append(words("challenge.closes", when=f"<t:{challenge.closes_at}:R>"))
        blocks.append("\n".join([*lines, *(f"-# {note}" for note in notes)]))
    return tuple(blocks) or (words("challenge.none"),)


async def unseal_due(app: App) -> None:
    """Open the tables of challenges that have closed. An unfinished one goes on as an ordinary solo match."""
    await challenges.close_due(app.db, app.clock.wall())
    for table_id in await challenges.due_to_unseal(app.db):
        async with app.store.changing(table_id) as match:
            match.table.sealed_until = None
