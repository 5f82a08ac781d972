"""Tichu, by Urs Hostettler."""

from engine.tichu.game import TichuGame

GAME = TichuGame()
