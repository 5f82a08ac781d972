"""Playbook Football in words, buttons and pictures."""

from render.football.presenter import FootballPresenter

PRESENTER = FootballPresenter()
