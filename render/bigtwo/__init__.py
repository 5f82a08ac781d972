"""Big Two in words and buttons."""

from render.bigtwo.presenter import BigtwoPresenter

PRESENTER = BigtwoPresenter()
