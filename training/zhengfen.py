"""Trains the evaluation of Zheng Fen."""

from collections.abc import Sequence

from engine.zhengfen import GAME
from training.climbing import train_game


def train(arguments: Sequence[str]) -> None:
    train_game(GAME, arguments, players=(4, 4, 5), deals=700)
