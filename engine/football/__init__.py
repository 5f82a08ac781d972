"""Playbook Football, after the board game by Kevin Barrett."""

from engine.football.game import FootballGame

GAME = FootballGame()
