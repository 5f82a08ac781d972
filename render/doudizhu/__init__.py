"""Dou Dizhu in words and buttons."""

from render.doudizhu.presenter import DoudizhuPresenter

PRESENTER = DoudizhuPresenter()
