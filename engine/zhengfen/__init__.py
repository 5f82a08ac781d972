"""Zheng Fen: competing for the fives, tens and kings."""

from engine.zhengfen.game import ZhengfenGame

GAME = ZhengfenGame()
