"""Krass Kariert, by Katja Stremmel."""

from engine.krass.game import KrassGame

GAME = KrassGame()
