"""Everything that people type or press, one line each."""

import argparse
from pathlib import Path

from cli.main import parser
from cogs.kit.config import setting_names
from engine.games import all_games

LISTED = Path(__file__).parent / "surface.txt"
_SUBCOMMANDS = (1, 2)


def _commands(nodes, path=""):
    for node in nodes:
        name = f"{path}{node['name']}"
        options = node.get("options") or []
        yield f"command {name} ({(node.get('name_localizations') or {}).get('ko')})"
        for option in options:
            if option["type"] not in _SUBCOMMANDS:
                yield f"option {name} {option['name']} of type {option['type']}"
                yield from [] if option.get("required") else [f"optional {name} {option['name']}"]
                yield from (f"choice {name} {option['name']}={choice['value']}" for choice in option.get("choices", ()))
        yield from _commands([option for option in options if option["type"] in _SUBCOMMANDS], f"{name} ")


def _flags(command, path="hanpan"):
    for action in command._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, child in action.choices.items():
                yield from _flags(child, f"{path} {name}")
        else:
            yield from (f"flag {path} {name}" for name in action.option_strings or [action.dest.upper()])


def surface(club):
    (sync,) = club.sent(method="PUT", path="/commands")
    lines = [*_commands(sync.json), *_flags(parser())]
    lines += [f"setting {name}" for name in setting_names()]
    lines += [f"act {name}" for name in club.bot.routes]
    for key, game in all_games().items():
        lines += [f"preset {key} {preset}" for preset in game.presets]
        lines += [f"rule {key} {option.name}={value}" for option in game.options for value in option.choices]
    return set(lines)


def listed():
    return set(LISTED.read_text(encoding="utf-8").splitlines())
