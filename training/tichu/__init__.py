"""Teaches the strong Tichu player by proximal policy optimisation, with a judge that sees every hand."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from time import process_time

import numpy as np

from engine.search.network import Array
from engine.tichu.strong import features
from engine.tichu.strong.networks import WEIGHTS, Options, TichuNetworks
from training.descent import Descent, fresh
from training.tichu import selfplay

ROUNDS_A_BATCH = 768
DECISIONS_A_STEP = 2048
CLIP = 0.25
CONTEXT = 64


def train(words: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(prog="./run train tichu")
    parser.add_argument("--minutes", type=float, default=20, help="of processor time (default: 20)")
    parser.add_argument("--start", type=Path, help="weights to go on from (default: none)")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--rates", type=float, nargs=2, default=(0.004, 0.0002), help="first and last learning rate")
    parser.add_argument("--curiosity", type=float, nargs=2, default=(0.03, 0.01), help="first and last entropy bonus")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args(words)
    rng = np.random.default_rng(arguments.seed)
    trainer = Trainer(TichuNetworks.load(arguments.start) if arguments.start else _untrained(rng))
    started, batches = process_time(), 0
    while (progress := (process_time() - started) / (60 * arguments.minutes)) < 1:
        rate, curiosity = (float(np.interp(progress, (0, 1), ends)) for ends in (arguments.rates, arguments.curiosity))
        examples = selfplay.play(trainer.networks, rng, ROUNDS_A_BATCH)
        trainer.learn(examples, rng, rate, curiosity)
        batches += 1
        if batches % 10 == 0:
            trainer.networks.save(arguments.out)
            spread, entropy = examples.advantages.std(), -examples.log_chances.mean()
            print(
                f"{progress:.0%}: {batches * ROUNDS_A_BATCH} rounds, surprise {spread:.3f}, entropy {entropy:.3f}",
                flush=True,
            )
    trainer.networks.save(arguments.out)


def _untrained(rng: np.random.Generator) -> TichuNetworks:
    reader, chooser = fresh(rng, features.SITUATION, 128, 96, CONTEXT + 1), fresh(rng, features.CHOICE, CONTEXT, 32, 1)
    return TichuNetworks(reader, chooser, fresh(rng, features.POSITION, 128, 64, 1))


class Trainer:
    """The networks, and the state of their optimisers."""

    def __init__(self, networks: TichuNetworks) -> None:
        self.networks = networks
        self._reader, self._chooser, self._judge = map(Descent, (networks.reader, networks.chooser, networks.judge))

    def learn(self, examples: selfplay.Examples, rng: np.random.Generator, rate: float, curiosity: float) -> None:
        firsts, order = examples.counts.cumsum() - examples.counts, rng.permutation(len(examples.counts))
        for some in np.array_split(order, max(1, len(order) // DECISIONS_A_STEP)):
            counts = examples.counts[some]
            owners, starts = np.repeat(np.arange(len(some)), counts), counts.cumsum() - counts
            choices = examples.choices.take((firsts[some] - starts)[owners] + np.arange(len(owners)), axis=0)
            self._improve(Options(examples.situations[some], choices, owners, starts), examples, some, rate, curiosity)
            judged = self.networks.judge.activations(examples.positions[some])
            self._judge.step(judged, judged[-1] - examples.worths[some, None], rate)

    def _improve(
        self, options: Options, examples: selfplay.Examples, some: Array, rate: float, curiosity: float
    ) -> None:
        read = self.networks.reader.activations(options.situations)
        chosen = self.networks.chooser.activations(options.choices, read[-1][:, :-1][options.owners])
        logs, picks = options.log_chances(chosen[-1][:, 0]), options.starts + examples.picks[some]
        chances, ratios = np.exp(logs), np.exp(logs[picks] - examples.log_chances[some])
        advantages = examples.advantages[some]
        pull = advantages * ratios * (np.sign(advantages) * (ratios - 1) < CLIP)
        entropy = -np.add.reduceat(chances * logs, options.starts)
        slope = chances * (pull[options.owners] + curiosity * (logs + entropy[options.owners]))
        slope[picks] -= pull
        at_context = self._chooser.step(chosen, slope[:, None], rate)
        at_odds = 0.3 * (0.5 + 0.5 * np.tanh(read[-1][:, -1] / 2) - examples.went_first[some])
        self._reader.step(read, np.column_stack([np.add.reduceat(at_context, options.starts), at_odds]), rate)
