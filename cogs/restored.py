"""The button by which an organiser counts a match that came from a backup."""

from cogs.counting import restate_tables
from cogs.kit.app import App, Click
from cogs.kit.replies import guild_of, show
from cogs.league.context import actor_of
from data.filing import count_restored_match
from data.league.store import leagues_of
from engine.refusal import Refusal
from render.language import Words
from render.league.case_screen import counted_screen


async def count(click: Click) -> None:
    interaction, app = click.interaction, click.interaction.client
    table = (await app.store.load(click.subject)).table
    if not table.restored or table.guild_id != guild_of(interaction):
        raise Refusal("general.outdated")
    words = Words(table.language)
    async with app.db.writing() as tx:
        actors = {league.id: actor_of(interaction, league) for league in await leagues_of(tx, table.guild_id)}
        await count_restored_match(tx, table.id, actors, words("restored.reason"))
    await restate_tables(app)
    await show(interaction, counted_screen(interaction.user.id, table.id, words), private=False)


async def setup(app: App) -> None:
    app.route("count-restored", count)
