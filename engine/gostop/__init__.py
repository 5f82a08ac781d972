"""Go-Stop and Matgo."""

from engine.gostop.game import GoStop

GAME = GoStop()
