"""The Great Dalmuti in words and buttons."""

from render.dalmuti.presenter import DalmutiPresenter

PRESENTER = DalmutiPresenter()
