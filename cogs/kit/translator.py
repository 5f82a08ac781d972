"""Korean names and descriptions of commands. The English ones are the cogs' own names and docstrings.

Any `*.commands.toml` under render/ has entries like these. "*" stands for any command, or any group:

    "tichu play" = ["내기", "카드를 내요."]
    "tichu play:cards" = ["카드", "낼 카드"]
    "tichu grand:answer=yes" = ["선언"]
    "* hand" = ["손패", "내 패를 봐요."]
    "*:table" = ["테이블", "테이블 번호"]
"""

import tomllib
from functools import cache
from typing import Any

import discord
from discord import app_commands

from cogs.kit.config import ROOT

Location = app_commands.TranslationContextLocation
_DESCRIPTIONS = (Location.command_description, Location.group_description, Location.parameter_description)


@cache
def _entries() -> dict[str, list[str]]:
    paths = sorted((ROOT / "render").rglob("*.commands.toml"))
    return {key: entry for path in paths for key, entry in tomllib.loads(path.read_text(encoding="utf-8")).items()}


def _spellings(qualified_name: str) -> list[str]:
    group, _, rest = qualified_name.partition(" ")
    return [qualified_name, f"* {rest}"] if rest else [group]


def _lookup(keys: list[str]) -> list[str] | None:
    return next((_entries()[key] for key in keys if key in _entries()), None)


def command_name(qualified_name: str, language: str) -> str:
    """A command as someone with this language types it."""
    parts = qualified_name.split()
    paths = [" ".join(parts[: depth + 1]) for depth in range(len(parts))]
    names = [(_lookup(_spellings(path)) or [part])[0] for path, part in zip(paths, parts, strict=True)]
    return " ".join(names) if language == "ko" else qualified_name


class KoreanCommands(app_commands.Translator):
    """Looks commands up by their English path."""

    def __init__(self, tree: app_commands.CommandTree[Any]) -> None:
        self._tree = tree

    def _parameter_of(self, choice: app_commands.Choice[Any]) -> app_commands.Parameter:
        commands = (command for command in self._tree.walk_commands() if isinstance(command, app_commands.Command))
        parameters = (parameter for command in commands for parameter in command.parameters)
        return next(parameter for parameter in parameters if any(choice is other for other in parameter.choices))

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if locale is not discord.Locale.korean:
            return None
        if "ko" in string.extras:
            return str(string.extras["ko"])
        subject: Any = context.data
        suffix = ""
        if isinstance(subject, app_commands.Choice):
            subject, suffix = self._parameter_of(subject), f"={subject.value}"
        if isinstance(subject, app_commands.Parameter):
            keys = [f"{path}:{subject.name}{suffix}" for path in [*_spellings(subject.command.qualified_name), "*"]]
        else:
            keys = _spellings(subject.qualified_name)
        entry = _lookup(keys)
        return None if entry is None else entry[context.location in _DESCRIPTIONS]
