"""Daihinmin in words and buttons."""

from render.daihinmin.presenter import DaihinminPresenter

PRESENTER = DaihinminPresenter()
