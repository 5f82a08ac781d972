"""Declaring a league command. An option that has the same name everywhere is described and completed here, once."""

from collections.abc import Callable
from typing import Any

from discord import app_commands

from cogs.league import completion
from render.league.wording import game_named

Number = app_commands.Range[int, 1, 2**31]
AnyCommand = app_commands.Command[Any, ..., Any]

_DESCRIPTIONS = {
    "league": "A named league. The server's own if left out",
    "game": "The game",
    "season": "The season. The present one if left out",
    "player": "A mention or a name. You if left out",
    "guest": "A player without Discord",
    "number": "The result's number",
    "reason": "Why, for the history",
    "places": "Each side's place, if the points do not tell, such as: 1 2 2 4",
    "time": "When it ended, such as: 21:30 or 2026-03-07 21:30",
    "first_day": "Such as 2026-03-01",
    "last_day": "Such as 2026-05-31",
}
_COMPLETIONS: dict[str, Any] = {
    "league": completion.leagues,
    "game": completion.games,
    "season": completion.seasons,
    "player": completion.players,
    "opponent": completion.players,
    "guest": completion.guests,
    "merged": completion.merged,
    "time_zone": completion.time_zones,
    "options": completion.game_options,
    "tie_breaks": completion.tie_breaks,
}


def command(**descriptions: str) -> Callable[[Any], AnyCommand]:
    def declare(callback: Any) -> AnyCommand:
        made: AnyCommand = app_commands.command(name=callback.__name__.replace("_", "-"))(callback)
        known = _DESCRIPTIONS | descriptions
        names = [parameter.name for parameter in made.parameters]
        app_commands.describe(**{name: app_commands.locale_str(known[name]) for name in names})(made)
        return app_commands.autocomplete(**{name: _COMPLETIONS[name] for name in names if name in _COMPLETIONS})(made)

    return declare


def game_key(typed: str | None) -> str:
    """Empty if no game was named."""
    return game_named(typed).key if typed else ""
