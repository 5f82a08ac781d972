"""Trains the evaluation of Big Two."""

from collections.abc import Sequence

from engine.bigtwo import GAME
from training.climbing import train_game


def train(arguments: Sequence[str]) -> None:
    train_game(GAME, arguments, players=(4, 4, 3), deals=700)
