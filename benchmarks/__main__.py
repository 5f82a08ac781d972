"""`./run bench NAME`: runs the `measure` of the module with that name, and prints its figures."""

import argparse
import json
import sys
from importlib import import_module
from pathlib import Path

from engine.games import all_games


def _names() -> list[str]:
    modules = [path for path in Path(__file__).parent.glob("[a-z]*.py") if "\ndef measure(" in path.read_text("utf-8")]
    return sorted(path.stem for path in modules)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench")
    parser.add_argument("name", choices=_names())
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    parser.add_argument("--quick", action="store_true", help="measure a smaller sample")
    parser.add_argument("--game", action="append", choices=all_games(), help="may be repeated (default: all)")
    parser.add_argument("--seed", type=int, default=1, help="picks the deals")
    parser.add_argument("--against", metavar="VERSION", help="for load: compare with this checkout or git revision")
    arguments = parser.parse_args()
    benchmark = import_module(f"benchmarks.{arguments.name}")
    sample = arguments.game or list(all_games()), arguments.seed, arguments.quick
    if arguments.against and not hasattr(benchmark, "compare"):
        parser.error(f"{arguments.name} cannot be run against another version")
    figures = benchmark.compare(arguments.against, *sample) if arguments.against else benchmark.measure(*sample)
    if not figures:
        sys.exit(f"{arguments.name} measures none of these games.")
    width = max(map(len, figures))
    for name, value in figures.items():
        print(f"{name:<{width}}  {value:>12,.3f}".rstrip("0").rstrip("."))
    if arguments.json:
        print(json.dumps({name: round(value, 4) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
