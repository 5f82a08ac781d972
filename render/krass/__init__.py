"""Krass Kariert in words and buttons."""

from render.krass.presenter import KrassPresenter

PRESENTER = KrassPresenter()
