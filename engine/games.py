"""Finds the games, so that no shared code has to name one."""

import pkgutil
from functools import cache
from importlib import import_module

import engine
from engine.game import AnyGame


@cache
def all_games() -> dict[str, AnyGame]:
    packages = [info.name for info in pkgutil.iter_modules(engine.__path__) if info.ispkg]
    modules = [import_module(f"engine.{name}") for name in packages]
    return {module.GAME.key: module.GAME for module in modules if hasattr(module, "GAME")}
