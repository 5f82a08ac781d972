"""`/help` and `/play`: what there is to play."""

from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.layout import act_button
from cogs.kit.replies import acknowledge, redraw, show
from cogs.kit.routing import number_in
from cogs.kit.translator import command_name
from cogs.table.desk import desk_of
from engine.game import AnyGame
from engine.games import all_games
from engine.refusal import Refusal
from render.language import Words
from render.plain import one_line
from render.screen import Menu, Screen

MOST_PEOPLE = 8


def _players(game: AnyGame) -> str:
    return str(game.seats[0]) if len(game.seats) == 1 else f"{game.seats[0]}–{game.seats[-1]}"


def _fitting(people: int | None, words: Words) -> Screen:
    counts = (act_button(words("help.players", players=n), "fitting", n) for n in range(1, MOST_PEOPLE + 1))
    how_many = Menu(words("help.how_many"), tuple(counts))
    if people is None:
        return words("help.how_many"), how_many
    needs = {
        game.key: game.players_needed(game.default_setup(), people) - people
        for game in all_games().values()
        if people <= game.seats[-1]
    }
    keys = sorted(needs, key=lambda key: (needs[key], words(f"{key}.name")))
    lines = [
        f"**{words(f'{key}.name')}**"
        + (f" ({words('help.with_computers', count=needs[key])})" if needs[key] else "")
        + f"\n-# {words(f'{key}.blurb')}"
        for key in keys
    ]
    text = "\n".join([words("help.fitting", count=people), *lines])
    games = tuple(act_button(words(f"{key}.name"), "open-lobby", key) for key in keys)
    return (text, Menu(words("help.open"), games), how_many) if games else (text, how_many)


class Help(commands.Cog):
    """Made from the games that are installed."""

    @app_commands.command(name="help")
    async def overview(self, interaction: Interaction) -> None:
        """List the games and the commands."""
        words = await acknowledge(interaction)
        games = sorted(all_games().values(), key=lambda game: words(f"{game.key}.name"))
        lines = [
            f"`/{command_name(f'{game.key} start', words.language)}` **{words(f'{game.key}.name')}**"
            f" · {words('help.players', players=_players(game))}"
            for game in games
        ]
        rules = Menu(words("help.rules"), tuple(act_button(words(f"{g.key}.name"), "rules", g.key) for g in games))
        contact = one_line(interaction.client.config.contact, 200)
        footer = f"-# {words('help.contact', contact=contact)}" if contact else ""
        await show(interaction, (words("help.intro"), "\n".join(lines), words("help.more"), rules, footer))

    @app_commands.command()
    async def play(self, interaction: Interaction, people: app_commands.Range[int, 1, 8] | None = None) -> None:
        """Find the games that fit the number of people.

        Args:
            people: How many want to play
        """
        await show(interaction, _fitting(people, await acknowledge(interaction)))


async def fitting(click: Click) -> None:
    await redraw(click.interaction, _fitting(number_in(click.argument), click.words))


async def open_lobby(click: Click) -> None:
    desk = desk_of(click.interaction.client)
    if click.argument not in desk.openers:
        raise Refusal("general.outdated")
    await desk.open_lobby(click.interaction, click.argument)


async def setup(app: App) -> None:
    app.route("fitting", fitting)
    app.route("open-lobby", open_lobby)
    await app.add_cog(Help())
