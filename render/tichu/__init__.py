"""Tichu in words, buttons and pictures."""

from render.tichu.presenter import TichuPresenter

PRESENTER = TichuPresenter()
