"""Trains Go-Stop's two strong players: the networks for Matgo, and the evaluation for every other table."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from engine.gostop.strong.matgo.networks import WEIGHTS
from training.gostop import evaluation, matgo


def train(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(prog="./run train gostop")
    parser.add_argument("--only", choices=("matgo", "evaluation"))
    parser.add_argument("--batches", type=int, default=1400, help=f"for Matgo, of {matgo.BATCH} deals each")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="where Matgo's networks go")
    parser.add_argument(
        "--deals", type=int, nargs="+", default=[2000, 6000, 30000], help="in each generation of the evaluation"
    )
    chosen = parser.parse_args(arguments)
    if chosen.only != "evaluation":
        matgo.train(chosen.batches).save(chosen.out)
    if chosen.only != "matgo":
        evaluation.train(chosen.deals)
