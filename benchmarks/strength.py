"""How well the strong computer players play. Each game's contest is the `duel` of its module in `duels/`."""

import pkgutil
from collections.abc import Sequence
from importlib import import_module

from benchmarks import duels
from benchmarks.duels.trial import Trial
from engine.games import all_games


def measure(games: Sequence[str], seed: int, quick: bool) -> dict[str, float]:
    contested = {module.name for module in pkgutil.iter_modules(duels.__path__)}
    chosen = [key for key in games if key in contested]
    figures: dict[str, float] = {}
    for key in chosen:
        trial = Trial(all_games()[key], seed, quick, games_in_run=len(chosen))
        for name, estimate in import_module(f"benchmarks.duels.{key}").duel(trial).items():
            figures |= {
                f"{key}.{name}{part}": value for part, value in zip(("", ".low", ".high"), estimate, strict=True)
            }
        figures |= {f"{key}.{name}": value for name, value in trial.costs().items()}
    return figures
