"""Trains the evaluation of Dou Dizhu."""

from collections.abc import Sequence

from engine.doudizhu import GAME
from training.climbing import train_game


def train(arguments: Sequence[str]) -> None:
    train_game(GAME, arguments, players=(3,), deals=3000)
