"""`/league-admin`: what organisers can do. Anyone can see it, since an organisers' role needs no Discord permission."""

from dataclasses import replace
from datetime import timedelta
from typing import Any, Literal

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.app import Interaction
from cogs.kit.replies import tell
from cogs.league.about import load_about
from cogs.league.closing import close_season
from cogs.league.context import LeagueContext, command_context, public_context
from cogs.league.entry import Number, command, game_key
from cogs.league.people import find_player, mentioned
from cogs.league.publisher import announce, post_board
from cogs.league.seasons import find_season
from data.league import merges, reports, season_changes, settings
from data.league.fixtures.store import season_draws
from data.league.players import member, roster
from data.league.seasons import seasons_of
from engine.league.fixtures.draw import Stage
from engine.league.moments import midnight, read_day
from engine.league.season import Partners, season_named
from engine.league.season_changes import usual_start, with_points
from render.league.rules import read_setup, read_tie_breaks
from render.league.wording import game_named
from render.plain import plain


async def _organise(interaction: Interaction, league: str | None) -> LeagueContext:
    here = await command_context(interaction, league)
    here.actor.require_organiser()
    return here


def _span(here: LeagueContext, first_day: str | None, last_day: str | None) -> tuple[int | None, int | None]:
    league, now = here.league, here.actor.at
    start = midnight(league, read_day(league, first_day, now)) if first_day else None
    return start, midnight(league, read_day(league, last_day, now) + timedelta(1)) if last_day else None


async def _done(here: LeagueContext, what: str, **names: str) -> None:
    await tell(
        here.interaction, here.words(f"league.done.{what}", **{key: plain(name, 64) for key, name in names.items()})
    )


@app_commands.guild_only()
class AdminCommands(commands.GroupCog, group_name="league-admin", description="Run a league. For organisers."):
    """The store checks for an organiser again, inside each transaction."""

    @command(name="The new league's name")
    async def create(self, interaction: Interaction, name: str) -> None:
        """Add a named league."""
        here = await _organise(interaction, None)
        async with here.app.db.writing() as tx:
            league = await settings.create_league(tx, here.league.guild_id, here.actor, name)
        await here.whisper(await load_about(here, league))

    @command(
        time_zone="Such as Seoul, New York or UTC+9",
        organisers="Their role. @everyone leaves it to those who can manage the server",
        channel="Where organisers are told of disputes",
        name="A new name",
    )
    async def settings(
        self,
        interaction: Interaction,
        time_zone: str | None = None,
        organisers: discord.Role | None = None,
        channel: discord.TextChannel | None = None,
        name: str | None = None,
        league: str | None = None,
    ) -> None:
        """Change a league's time zone, organisers or name."""
        here = await _organise(interaction, league)
        role_id = None if organisers is None else 0 if organisers.is_default() else organisers.id
        async with here.app.db.writing() as tx:
            changed = await settings.change_league(
                tx,
                here.league,
                here.actor,
                name=name,
                zone=time_zone,
                role_id=role_id,
                channel_id=channel.id if channel else None,
            )
        await here.whisper(await load_about(here, changed))

    @command(league="The league")
    async def delete(self, interaction: Interaction, league: str) -> None:
        """Delete a named league that has no results."""
        here = await _organise(interaction, league)
        async with here.app.db.writing() as tx:
            await settings.delete_league(tx, here.league, here.actor)
        await _done(here, "delete_league", name=here.league.name)

    @command(name="The season's name")
    async def season_start(
        self,
        interaction: Interaction,
        name: str,
        first_day: str | None = None,
        last_day: str | None = None,
        league: str | None = None,
    ) -> None:
        """Start a season. Standings restart, and ratings carry over."""
        here = await _organise(interaction, league)
        start, end = _span(here, first_day, last_day)
        async with here.app.db.writing() as tx:
            if start is None:
                start = usual_start(here.league, await seasons_of(tx, here.league.id), here.actor.at)
            season = await season_changes.add_season(tx, here.league, here.actor, name, start, end)
        await here.whisper(await load_about(here, here.league, season))

    @command(name="A new name")
    async def season_edit(
        self,
        interaction: Interaction,
        season: str | None = None,
        name: str | None = None,
        first_day: str | None = None,
        last_day: str | None = None,
        league: str | None = None,
    ) -> None:
        """Change a season's name or dates."""
        here = await _organise(interaction, league)
        old, (start, end) = await find_season(here, season), _span(here, first_day, last_day)
        async with here.app.db.writing() as tx:
            new = await season_changes.change_season(
                tx, here.league, here.actor, old.id, name=name, start=start, end=end
            )
        await here.whisper(await load_about(here, here.league, new))

    @command()
    async def season_close(
        self, interaction: Interaction, season: str | None = None, league: str | None = None
    ) -> None:
        """Close a season and post its final standings."""
        here = await _organise(interaction, league)
        await close_season(here, await find_season(here, season))

    @command(season="The season")
    async def season_reopen(self, interaction: Interaction, season: str, league: str | None = None) -> None:
        """Let players report and correct a closed season's results again."""
        here = await _organise(interaction, league)
        old = await find_season(here, season)
        async with here.app.db.writing() as tx:
            reopened = await season_changes.reopen_season(tx, here.league, here.actor, old.id)
        await here.whisper(await load_about(here, here.league, reopened))

    @command(season="The season")
    async def season_delete(self, interaction: Interaction, season: str, league: str | None = None) -> None:
        """Delete a season. Its results stay."""
        here = await _organise(interaction, league)
        old = await find_season(here, season)
        async with here.app.db.writing() as tx:
            await season_changes.delete_season(tx, here.league, here.actor, old.id)
        await _done(here, "delete_season", name=old.name)

    @command(
        options="The game's options. Matches with other options do not count",
        points="For won, drawn and lost, such as 3 1 0; or by place, such as 10 6 3 1",
        tie_breaks="In order, with commas between",
        ranking="Rank by total or by average",
        minimum="Matches needed for a rank by average",
        partners="With fixed partners the standings list pairs",
        fixtures_only="Of the matches on Discord, count only fixtures",
    )
    async def rules(
        self,
        interaction: Interaction,
        game: str,
        options: str | None = None,
        points: str | None = None,
        tie_breaks: str | None = None,
        ranking: Literal["total", "average"] | None = None,
        minimum: app_commands.Range[int, 1, 100] | None = None,
        partners: Literal["free", "fixed", "rotating"] | None = None,
        fixtures_only: bool | None = None,
        season: str | None = None,
        league: str | None = None,
    ) -> None:
        """Set a game's options, points and tie-breaks for a season."""
        here, played = await _organise(interaction, league), game_named(game)
        given: dict[str, Any] = {
            "average": ranking and ranking == "average",
            "minimum": minimum,
            "partners": partners and Partners(partners),
            "fixtures_only": fixtures_only,
        }
        changes = {name: value for name, value in given.items() if value is not None}
        if options is not None:
            changes["setup"] = read_setup(played, options)
        if tie_breaks is not None:
            changes["tie_breaks"] = read_tie_breaks(tie_breaks)
        async with here.app.db.writing() as tx:
            old = season_named(await seasons_of(tx, here.league.id), season, here.actor.at)
            rules = replace(old.rules_for(played.key), **changes)
            rules = rules if points is None else with_points(played, rules, points)
            new = await season_changes.set_rules(tx, here.league, here.actor, old.id, played.key, rules)
        screen = await load_about(here, here.league, new)
        running = [draw.game for draw in await season_draws(here.app.db, new.id) if draw.stage is Stage.RUNNING]
        if options is not None and played.key in running:
            screen += (here.words("league.rules.draw_keeps"),)
        await here.whisper(screen)

    @command(game="The game. The one last played if left out")
    async def board(self, interaction: Interaction, game: str | None = None, league: str | None = None) -> None:
        """Post standings here that keep themselves current. Delete the message to stop it."""
        await post_board(await public_context(interaction, league), game_key(game))

    @command()
    async def void(self, interaction: Interaction, number: Number, reason: str, league: str | None = None) -> None:
        """Make a result count for nothing."""
        here = await public_context(interaction, league)
        async with here.app.db.writing() as tx:
            await reports.void(tx, here.league.id, here.actor, number, reason)
        await announce(here, number)

    @command()
    async def restore(self, interaction: Interaction, number: Number, reason: str, league: str | None = None) -> None:
        """Make a void result count again."""
        here = await public_context(interaction, league)
        async with here.app.db.writing() as tx:
            await reports.restore(tx, here.league.id, here.actor, number, reason)
        await announce(here, number)

    @command(player="Who they really are: a mention or a name")
    async def merge(self, interaction: Interaction, guest: str, player: str, league: str | None = None) -> None:
        """Give a guest's results to a member, or to another guest."""
        here = await _organise(interaction, league)
        members = await mentioned(here, player) if player.startswith("<@") else {}
        async with here.app.db.writing() as tx:
            for user_id, name in members.items():
                await member(tx, here.league.id, user_id, name)
        gone, kept = await find_player(here, guest), await find_player(here, player)
        async with here.app.db.writing() as tx:
            await merges.merge(tx, here.league.id, here.actor, gone.id, kept.id)
        await _done(here, "merge", guest=gone.name, player=kept.name)

    @command(merged="The guest who was merged")
    async def unmerge(self, interaction: Interaction, merged: str, league: str | None = None) -> None:
        """Undo a merge."""
        here = await _organise(interaction, league)
        guest = (await roster(here.app.db, here.league.id)).merged_as(merged) or await find_player(here, merged)
        async with here.app.db.writing() as tx:
            await merges.unmerge(tx, here.league.id, here.actor, guest.id)
        await _done(here, "unmerge", guest=guest.name)

    @command(name="A new name")
    async def rename(self, interaction: Interaction, guest: str, name: str, league: str | None = None) -> None:
        """Change a guest's name."""
        here = await _organise(interaction, league)
        found = await find_player(here, guest)
        async with here.app.db.writing() as tx:
            await merges.rename_guest(tx, here.league.id, here.actor, found.id, name)
        await _done(here, "rename", guest=found.name, name=name)
