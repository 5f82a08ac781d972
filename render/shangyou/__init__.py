"""Zheng Shangyou in words and buttons."""

from render.shangyou.presenter import ShangyouPresenter

PRESENTER = ShangyouPresenter()
