"""`/games`: a person's tables on every server."""

from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.layout import act_button
from cogs.kit.replies import acknowledge, redraw, show
from cogs.kit.routing import number_in
from cogs.table import wording
from cogs.table.desk import desk_of, waits_on
from data.tables import posts, timing
from data.tables.match import Match
from data.tables.table import Status
from render.language import Words
from render.screen import Menu, Screen

PAGE_LENGTH = 10


def _deadline(match: Match, user_id: int) -> float | None:
    return timing.deadline(match, match.table.players[match.seat_for(user_id)])


def _standing(match: Match, user_id: int, words: Words) -> str:
    if match.table.status is Status.LOBBY:
        return words("games.lobby")
    if not match.running:
        return words("games.paused")
    if waits_on(match, user_id):
        deadline = _deadline(match, user_id)
        return words("games.yours") + (f" · ⏱ {wording.timestamp(match, deadline)}" if deadline else "")
    scene, waiting = wording.scene_of(match.table, words), match.state.waiting_on()
    names = [scene.name(seat) for seat in waiting[:2]] + ["…"] * (len(waiting) > 2)
    return words("games.waiting", names=", ".join(names)) if names else words("games.playing")


async def _page(interaction: Interaction, start: int) -> Screen:
    app, user_id, words = interaction.client, interaction.user.id, await acknowledge(interaction)
    matches = await app.store.open_tables_of(user_id)
    matches.sort(key=lambda match: (not waits_on(match, user_id), _deadline(match, user_id) or float("inf")))
    start = start if start < len(matches) else 0
    shown, lines = matches[start : start + PAGE_LENGTH], [words("games.title" if matches else "games.none")]
    for match in shown:
        table, post = match.table, (await posts.posts_of(app.db, match.table.id)).get(posts.PUBLIC)
        link = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
        link += f"/{post.message_id}" if post and post.channel_id == table.channel_id else ""
        lines.append(f"[{wording.title(table, words)}]({link}) · {_standing(match, user_id, words)}")
    begun = [match.table for match in shown if match.table.status is Status.PLAYING]
    hands = tuple(act_button(wording.title(table, words), "games-open", table.id) for table in begun)
    turn_page = (act_button("▶", "games-page", start + PAGE_LENGTH),) if len(matches) > PAGE_LENGTH else ()
    return "\n".join(lines), Menu(words("games.open"), hands) if hands else (), turn_page


class Games(commands.Cog):
    """Works in DMs too."""

    @app_commands.command()
    async def games(self, interaction: Interaction) -> None:
        """List your tables on every server, those that wait for you first."""
        await show(interaction, await _page(interaction, 0))


async def turn_page(click: Click) -> None:
    await redraw(click.interaction, await _page(click.interaction, number_in(click.argument)))


async def open_hand(click: Click) -> None:
    await desk_of(click.interaction.client).show_hand(click.interaction, number_in(click.argument))


async def setup(app: App) -> None:
    app.route("games-page", turn_page)
    app.route("games-open", open_hand)
    await app.add_cog(Games())
