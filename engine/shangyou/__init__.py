"""Zheng Shangyou: struggling upstream, alone or in two teams."""

from engine.shangyou.game import ShangyouGame

GAME = ShangyouGame()
