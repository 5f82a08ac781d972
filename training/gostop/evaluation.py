"""Trains Go-Stop's evaluation on Matgo: at each turn it plays every candidate out, and fits the differences."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from engine.gostop import GAME
from engine.gostop.strong import masks, weights
from engine.gostop.strong.deals import Deals
from engine.gostop.strong.evaluation import Evaluation, terms_of
from engine.gostop.strong.playouts import PlayoutPlayer, play_out
from engine.gostop.strong.worlds import spurned
from training.fitting import Examples, write_weights
from training.gostop.dealing import shuffled

_BATCH = 250  # Deals.
_FIRST_TRAITS = {"always": 1, "junk": 1, "double": 2, "cup": 2, "animal": 1, "ribbon": 1, "bright 0:0": 3}


def _try_every_play(deals: Deals, player: PlayoutPlayer, examples: Examples) -> None:
    plays, captured = deals.plays(always_bomb=True), deals.played * (deals.played & deals.found != 0)
    terms = terms_of(deals, plays, list(map(spurned, deals.found.tolist(), captured.tolist())))
    worths = play_out(deals.copies(plays.owners), plays, [player, player], 0)[0].tolist()
    for start, end in pairwise([*plays.starts(), len(worths)]):
        if end - start > 1:
            examples.add(zip(terms[start:end], worths[start:end], strict=True))


def _play(deals: Deals, me: int, player: PlayoutPlayer, examples: Examples, rng: np.random.Generator) -> None:
    deals.plain[1 - me, ::2] = True
    while len(deals) and deals.left[0]:
        if sum(deals.turns) % 2 == me:
            _try_every_play(deals, player, examples)
            for top, size in zip(deals.top, masks.count(deals.stock), strict=True):
                rng.shuffle(deals.order[top : top + size])  # So that one deal's examples do not share their luck.
        won, _ = deals.play(player.choose(deals))
        deals = deals.copies(np.flatnonzero(~won))


def train(generations: Sequence[int]) -> None:
    rng = np.random.default_rng(0)
    for generation, deals in enumerate(generations):
        examples, player = Examples(), PlayoutPlayer(Evaluation())
        for number, done in enumerate(range(0, deals, _BATCH)):
            batch = shuffled(GAME.presets[number % 2], min(_BATCH, deals - done), rng)
            _play(batch, number // 2 % 2, player, examples, rng)
        traits: dict[str, float] = weights.TRAITS or dict(_FIRST_TRAITS)
        for _ in range(2):
            parts = examples.fit(0, traits, ridge=200)
            traits = examples.fit(1, parts, ridge=150)
        weights.PARTS.update(parts)
        weights.TRAITS.update(traits)
        write_weights(Path(weights.__file__), GAME.key, PARTS=parts, TRAITS=traits)
        print(f"generation {generation + 1}: {deals} deals", flush=True)
