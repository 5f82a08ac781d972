"""Cascadia's words, pictures and controls."""

from render.cascadia.presenter import CascadiaPresenter

PRESENTER = CascadiaPresenter()
