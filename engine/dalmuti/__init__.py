"""The Great Dalmuti, by Richard Garfield."""

from engine.dalmuti.game import DalmutiGame

GAME = DalmutiGame()
