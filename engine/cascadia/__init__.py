"""Cascadia, by Randy Flynn."""

from engine.cascadia.game import CascadiaGame

GAME = CascadiaGame()
