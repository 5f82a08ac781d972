"""`/league`: what every member can do."""

from discord import app_commands
from discord.ext import commands

from cogs.kit.app import Interaction
from cogs.kit.replies import tell
from cogs.league import cases, claims, lists, pads, players, reporting
from cogs.league.about import load_about
from cogs.league.cases import load_case
from cogs.league.context import command_context, public_context
from cogs.league.entry import Number, command, game_key
from cogs.league.history import load_history
from cogs.league.people import find_player
from cogs.league.seasons import find_season
from cogs.league.standings import standings_and_leagues
from data.league import settings
from data.league.players import roster
from data.league.seasons import seasons_of
from engine.league.entering import Typed, player_of
from engine.league.typed import read_players
from render.league.standings_screen import StandingsChoice, season_choice
from render.league.wording import game_named
from render.plain import plain

_PLAYERS = "Mentions, or names with commas between, such as: @Ann @Bo vs Cy, Di"
_POINTS = "Each side's points in the same order, such as: 1020 680"


@app_commands.guild_only()
class LeagueCommands(commands.GroupCog, group_name="league", description="Standings, ratings and results."):
    """Each command is a few lines that hand over."""

    @command()
    async def standings(
        self, interaction: Interaction, game: str | None = None, season: str | None = None, league: str | None = None
    ) -> None:
        """Show the standings."""
        here = await public_context(interaction, league)
        seasons = await seasons_of(here.app.db, here.league.id)
        choice = StandingsChoice(game_key(game), season_choice(seasons, season, here.actor.at) if season else 0)
        await here.post(await standings_and_leagues(here, choice))

    @command()
    async def card(
        self, interaction: Interaction, player: str | None = None, game: str | None = None, league: str | None = None
    ) -> None:
        """Show a player's rating, record and statistics."""
        here = await public_context(interaction, league)
        await here.post(await players.load_profile(here, game_key(game), (await find_player(here, player)).id))

    @command(opponent="The other player")
    async def versus(
        self,
        interaction: Interaction,
        opponent: str,
        player: str | None = None,
        game: str | None = None,
        league: str | None = None,
    ) -> None:
        """Show how two players have done against and beside each other."""
        here = await public_context(interaction, league)
        one, other = await find_player(here, player), await find_player(here, opponent)
        await here.post(await players.load_rivals(here, game_key(game), one.id, other.id))

    @command(names="Up to five mentions or names. The highest rated if left out")
    async def ratings(
        self, interaction: Interaction, game: str | None = None, names: str | None = None, league: str | None = None
    ) -> None:
        """Draw ratings over time."""
        here = await public_context(interaction, league)
        known = await roster(here.app.db, here.league.id)
        named = [one for side in read_players(names) for one in side] if names else []
        chosen = [player_of(known, one, one.name or f"#{one.number}").id for one in named]
        await here.post(await players.load_chart(here, game_key(game), chosen))

    @command()
    async def records(self, interaction: Interaction, game: str | None = None, league: str | None = None) -> None:
        """Show the biggest wins and the best rates."""
        here = await public_context(interaction, league)
        await here.post(await players.load_records(here, game_key(game)))

    @command(player="A mention or a name")
    async def results(
        self, interaction: Interaction, game: str | None = None, player: str | None = None, league: str | None = None
    ) -> None:
        """List results, the newest first."""
        here = await command_context(interaction, league)
        whose = (await find_player(here, player)).id if player else 0
        await here.whisper(await lists.load_results(here, game_key(game), whose))

    @command()
    async def result(self, interaction: Interaction, number: Number, league: str | None = None) -> None:
        """Open one result."""
        here = await command_context(interaction, league)
        await here.whisper(await load_case(here.app.db, here.league, number, here.words))

    @command()
    async def pending(self, interaction: Interaction, league: str | None = None) -> None:
        """List what waits to be confirmed."""
        here = await command_context(interaction, league)
        await here.whisper(await lists.load_pending(here))

    @command()
    async def history(self, interaction: Interaction, number: Number | None = None, league: str | None = None) -> None:
        """Show who changed what."""
        here = await command_context(interaction, league)
        await here.whisper(await load_history(here, number or 0))

    @command(players=_PLAYERS, points=_POINTS, note="Anything worth remembering")
    async def report(
        self,
        interaction: Interaction,
        game: str,
        players: str,
        points: str | None = None,
        places: str | None = None,
        time: str | None = None,
        note: str = "",
        league: str | None = None,
    ) -> None:
        """Report a match played with real cards."""
        here = await command_context(interaction, league)
        await reporting.report(here, game_named(game), Typed(players, points, places, time), note)

    @command(players=_PLAYERS)
    async def pad(
        self, interaction: Interaction, game: str | None = None, players: str | None = None, league: str | None = None
    ) -> None:
        """Keep score at a real table. With no options, bring your score pad back."""
        await pads.open_pad(await public_context(interaction, league), game_named(game) if game else None, players)

    @command(players=_PLAYERS, points=_POINTS)
    async def correct(
        self,
        interaction: Interaction,
        number: Number,
        reason: str,
        players: str | None = None,
        points: str | None = None,
        places: str | None = None,
        time: str | None = None,
        game: str | None = None,
        league: str | None = None,
    ) -> None:
        """Correct a result. Unless you are an organiser, an opponent must agree."""
        here, typed = await command_context(interaction, league), Typed(players, points, places, time)
        answer = await cases.apply_correction(here, number, typed, reason, game_named(game) if game else None)
        await reporting.deliver(here, answer)

    @command()
    async def claim(self, interaction: Interaction, guest: str, league: str | None = None) -> None:
        """Say that a guest in the results is you."""
        here = await command_context(interaction, league)
        await claims.claim(here, await find_player(here, guest))

    @command(league="The league")
    async def join(self, interaction: Interaction, league: str) -> None:
        """Join a league, so that your matches with its players count in it."""
        await _set_joined(interaction, league, True)

    @command(league="The league")
    async def leave(self, interaction: Interaction, league: str) -> None:
        """Leave a league. Your results stay."""
        await _set_joined(interaction, league, False)

    @command()
    async def about(self, interaction: Interaction, season: str | None = None, league: str | None = None) -> None:
        """Show a league's organisers, season and rules."""
        here = await command_context(interaction, league)
        chosen = await find_season(here, season) if season else None
        await here.whisper(await load_about(here, here.league, chosen))


async def _set_joined(interaction: Interaction, league: str, joined: bool) -> None:
    here = await command_context(interaction, league)
    async with here.app.db.writing() as tx:
        await settings.set_joined(tx, here.league, here.actor, joined)
    key = "league.done.join" if joined else "league.done.leave"
    await tell(interaction, here.words(key, name=plain(here.league.name, 64)))
