"""How Go-Stop and Matgo look and read."""

from render.gostop.presenter import GoStopPresenter

PRESENTER = GoStopPresenter()
