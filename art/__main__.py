"""`python -m art [game ...]` rasterises the games' SVG into the sprites that ship under render/.

A game's art is a package here with a function `artworks() -> Iterable[Artwork]`.
"""

import argparse
import pkgutil
from importlib import import_module

import art


def main() -> None:
    names = [info.name for info in pkgutil.iter_modules(art.__path__) if not info.name.startswith("_")]
    parser = argparse.ArgumentParser(prog="python -m art", description="Rasterise the card art.")
    parser.add_argument("games", nargs="*", metavar="game", help="by default, every game")
    wanted = parser.parse_args().games
    for name in wanted or names:
        if name in names and hasattr(module := import_module(f"art.{name}"), "artworks"):
            files = [artwork.save() for artwork in module.artworks()]
            print(f"{name}: {len(files)} files, {sum(file.stat().st_size for file in files) // 1024} KB")
        elif wanted:
            parser.error(f"there is no art for {name!r}")


if __name__ == "__main__":
    main()
