"""How Zheng Shangyou differs: its tribute lies face up."""

from engine.shangyou.rules import ShangyouRules
from engine.shangyou.view import ShangyouView
from render.climbing.presenter import ClimbingPresenter
from render.climbing.wording import Wording
from render.shangyou.pictures import ShangyouFacts


class ShangyouWording(Wording[ShangyouView]):
    """Standard cards, and places that score points."""

    rules = ShangyouRules

    def notes(self, view: ShangyouView) -> list[str]:
        return [self("table.pool", cards=self.icons(view.pool))] if view.pool else []


class ShangyouPresenter(ClimbingPresenter[ShangyouView]):
    """The tribute uses the shared panels of an exchange."""

    wording = ShangyouWording
    facts = ShangyouFacts
    unreadable = "shangyou.refusal.unreadable"
