"""Trains the evaluation of The Great Dalmuti."""

from collections.abc import Sequence

from engine.dalmuti import GAME
from training.climbing import train_game


def train(arguments: Sequence[str]) -> None:
    train_game(GAME, arguments, players=(4, 5, 4, 6), deals=1000)
