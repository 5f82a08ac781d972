"""Autocomplete for the league's commands. What is picked is checked like anything typed."""

from collections.abc import Iterable
from itertools import islice

from discord.app_commands import Choice

from cogs.kit.app import Interaction
from cogs.kit.replies import words_for
from cogs.kit.zone_choices import zone_choices
from data.league.players import roster
from data.league.seasons import seasons_of
from data.league.store import find_league, leagues_of
from engine.games import all_games
from engine.league.league import League
from engine.league.names import name_key
from engine.league.roster import LeaguePlayer
from engine.league.season import TieBreak
from engine.refusal import Refusal
from render.league.rules import option_spellings
from render.league.wording import game_name, game_named
from render.plain import one_line
from render.screen import MENU_LENGTH

Choices = list[Choice[str]]


def _matching(options: Iterable[tuple[str, str]], typed: str) -> Choices:
    wanted = name_key(typed)
    found = ((label, value) for label, value in options if wanted in name_key(f"{label} {value}") and len(value) <= 100)
    return [Choice(name=one_line(label, 100) or value, value=value) for label, value in islice(found, MENU_LENGTH)]


async def _league(interaction: Interaction) -> League | None:
    return await find_league(interaction.client.db, interaction.guild_id or 0, interaction.namespace.league or "")


async def games(interaction: Interaction, typed: str) -> Choices:
    words, wanted = await words_for(interaction), name_key(typed)
    found = [
        Choice(name=game_name(key, words), value=key)
        for key, game in all_games().items()
        if any(wanted in name_key(name) for name in (key, game_name(key, words), *game.league.aliases))
    ]
    # "go" is in Daihinmin's alias "daifugo" too, but it is Go-Stop that is meant.
    return sorted(found, key=lambda choice: not name_key(choice.name).startswith(wanted))[:MENU_LENGTH]


async def leagues(interaction: Interaction, typed: str) -> Choices:
    found = await leagues_of(interaction.client.db, interaction.guild_id or 0)
    return _matching(((league.name, league.name) for league in found if league.name), typed)


async def seasons(interaction: Interaction, typed: str) -> Choices:
    league = await _league(interaction)
    found = await seasons_of(interaction.client.db, league.id) if league else []
    names = [season.name for season in reversed(found)]
    if getattr(interaction.command, "name", "") == "standings":
        names.insert(1, (await words_for(interaction))("league.all_time"))
    return _matching(((name, name) for name in names), typed)


async def _players(interaction: Interaction) -> list[LeaguePlayer]:
    league = await _league(interaction)
    found = (await roster(interaction.client.db, league.id)).players.values() if league else ()
    return sorted((one for one in found if not one.erased and not one.unused), key=lambda player: player.name_key)


def _offered(found: Iterable[LeaguePlayer], typed: str) -> Choices:
    return _matching(((f"{player.name} #{player.id}", f"#{player.id}") for player in found), typed)


async def players(interaction: Interaction, typed: str) -> Choices:
    return _offered((player for player in await _players(interaction) if player.merged_into is None), typed)


async def guests(interaction: Interaction, typed: str) -> Choices:
    """A guest whose name is like the member's own is offered first."""
    own = name_key(interaction.user.display_name)
    found = [player for player in await _players(interaction) if player.user_id is None and not player.merged_into]
    return _offered(sorted(found, key=lambda guest: guest.name_key not in own and own not in guest.name_key), typed)


async def merged(interaction: Interaction, typed: str) -> Choices:
    return _offered((player for player in await _players(interaction) if player.merged_into is not None), typed)


async def time_zones(interaction: Interaction, typed: str) -> Choices:
    return await zone_choices(interaction, typed)


def _continued(options: Iterable[tuple[str, str]], typed: str) -> Choices:
    """Complete the last item of a list with commas."""
    done, comma, last = typed.rpartition(",")
    start = f"{done}, " if comma else ""
    kept = ((label, value) for label, value in options if name_key(last) in name_key(f"{label} {value}"))
    return _matching(((start + label, start + value) for label, value in kept), "")


async def tie_breaks(interaction: Interaction, typed: str) -> Choices:
    words = await words_for(interaction)
    return _continued(((words(f"league.tie_break.{one}"),) * 2 for one in (*TieBreak, "usual")), typed)


async def game_options(interaction: Interaction, typed: str) -> Choices:
    try:
        game = game_named(interaction.namespace.game or "")
    except Refusal:
        return []
    return _continued(option_spellings(game, await words_for(interaction)), typed)
