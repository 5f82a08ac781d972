"""Zheng Fen in words and buttons."""

from render.zhengfen.presenter import ZhengfenPresenter

PRESENTER = ZhengfenPresenter()
