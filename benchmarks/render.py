"""How fast and how small a mid-game table picture is, against a plain RGB save of the same pixels."""

from collections.abc import Iterator
from io import BytesIO
from itertools import count, islice
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any

from PIL import Image

from engine.game import AnyGame, AnyState
from engine.games import all_games
from render.language import LANGUAGES, Words
from render.presenter import AnyPresenter, Scene, presenter_of

_NAMES = ("Ann", "김민준", "Bartholomew the Third", "서연", "dex_99", "고스톱왕", "Noor", "Zoë", "하늘", "Kit")
_OPENING_MOVES = 12  # Deals and calls, before there is much on the table.
_MOVES_A_MATCH = 100


def _states(game: AnyGame, players: int, seed: str) -> Iterator[AnyState]:
    rng = Random(seed)
    state, _ = game.start(game.default_setup(), players, seed)
    while not state.over:
        if waiting := state.waiting_on():
            state, _ = state.apply(waiting[0], game.choose(state.view(waiting[0]), rng))
        elif timer := state.timer():
            state, _ = state.apply(None, timer.move)
        else:
            return
        yield state


def _tables(game: AnyGame, seed: int) -> Iterator[tuple[Any, Scene]]:
    """Spectators' views from match after match, each with new names and in the next language."""
    players = game.default_setup().seats
    for match in count():
        names = tuple(f"{name}{match}" for name in Random(f"{seed}.{match}").choices(_NAMES, k=players))
        scene = Scene(Words(LANGUAGES[match % len(LANGUAGES)]), names)
        states = list(islice(_states(game, players, f"{seed}.{match}"), _MOVES_A_MATCH))
        for state in states[min(_OPENING_MOVES, len(states) // 4) :]:
            if state.waiting_on():
                yield state.view(None), scene


def _png(presenter: AnyPresenter, view: Any, scene: Scene) -> bytes:
    picture = presenter.table(view, scene).picture
    if picture is None:
        raise ValueError(f"The table of {presenter.key} has no picture")
    return picture.draw(*picture.arguments)


def _measure_game(key: str, seed: int, pictures: int) -> dict[str, float]:
    presenter = presenter_of(key)
    first, *tables = islice(_tables(all_games()[key], seed), pictures + 1)
    _png(presenter, *first)  # Builds the palette and the sprites, which happens once in a process.
    ours, baseline, sizes = [], [], []
    for view, scene in tables:
        start = perf_counter()
        png = _png(presenter, view, scene)
        ours.append(perf_counter() - start)
        sizes.append(len(png))

        pixels = Image.open(BytesIO(png)).convert("RGB")
        start = perf_counter()
        pixels.save(BytesIO(), "PNG")
        baseline.append(perf_counter() - start)
    return {
        f"{key}.speedup": round(sum(baseline) / sum(ours), 2),
        f"{key}.kb": round(max(sizes) / 1000, 1),
        f"{key}.ms": round(fmean(ours) * 1000, 2),
    }


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    """For each game: the mean time from view to bytes, how many times faster that is, and the largest picture."""
    pictures = min(150, 550 // len(games)) if quick else 600
    return {name: figure for key in games for name, figure in _measure_game(key, seed, pictures).items()}
