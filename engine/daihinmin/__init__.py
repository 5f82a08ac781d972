"""Daihinmin, also called Daifugo."""

from engine.daihinmin.game import DaihinminGame

GAME = DaihinminGame()
