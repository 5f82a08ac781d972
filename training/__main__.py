"""`./run train GAME [...]`: runs the `train` of the module with that name, which rewrites that game's weights."""

import argparse
import pkgutil
from importlib import import_module

import training
from engine.games import all_games


def main() -> None:
    games = [module.name for module in pkgutil.iter_modules(training.__path__) if module.name in all_games()]
    parser = argparse.ArgumentParser(prog="./run train")
    parser.add_argument("game", choices=games)
    parser.add_argument("rest", nargs=argparse.REMAINDER, help="the game's own arguments; try --help")
    arguments = parser.parse_args()
    import_module(f"training.{arguments.game}").train(arguments.rest)


if __name__ == "__main__":
    main()
