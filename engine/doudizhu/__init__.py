"""Dou Dizhu: two peasants fight the landlord."""

from engine.doudizhu.game import DoudizhuGame

GAME = DoudizhuGame()
