"""Zheng Shangyou differs only in its words: teams and the tribute are shown by the shared code."""

from render.climbing.presenter import ClimbingPresenter
from render.climbing.wording import Wording


class ShangyouWording(Wording):
    """Standard cards, and places that score points."""

    key = "shangyou"


class ShangyouPresenter(ClimbingPresenter):
    """The tribute uses the shared panels of an exchange."""

    wording = ShangyouWording
    unreadable = "shangyou.refusal.unreadable"
