"""Big Two."""

from engine.bigtwo.game import BigtwoGame

GAME = BigtwoGame()
