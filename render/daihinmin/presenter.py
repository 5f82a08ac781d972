"""How Daihinmin differs: titles, and revolutions that turn the ranks over."""

from engine.climbing.view import AnyView
from engine.daihinmin.rules import Rules
from render.climbing.classes import ClassWording
from render.climbing.presenter import ClimbingPresenter


class DaihinminWording(ClassWording):
    """Says when the ranks are reversed, or are about to be."""

    key = "daihinmin"

    def notes(self, view: AnyView) -> list[str]:
        rules = view.rules
        assert isinstance(rules, Rules)
        coming = rules.revolution == "after_trick" and view.trick and rules.revolts(view.trick[0].combo)
        return [self(key) for key, holds in (("table.reversed", view.upside_down), ("table.coming", coming)) if holds]


class DaihinminPresenter(ClimbingPresenter):
    """The exchange uses the shared panels."""

    wording = DaihinminWording
    unreadable = "daihinmin.refusal.unreadable"
