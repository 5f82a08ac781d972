"""How Big Two differs: every suit counts, and so does every card left."""

from engine.bigtwo.rules import BigtwoRules
from engine.bigtwo.view import BigtwoView
from engine.climbing.combos import Combo
from engine.climbing.view import AnyView, Sheet
from engine.events import Seat
from render.bigtwo.pictures import BigtwoFacts
from render.climbing.presenter import ClimbingPresenter
from render.climbing.wording import Wording


class BigtwoWording(Wording[BigtwoView]):
    """Buttons always show suits."""

    rules = BigtwoRules
    ranks_places = False

    def label(self, view: AnyView, combo: Combo) -> str:
        return self.exact_label(view, combo)

    def sheet_facts(self, view: BigtwoView, sheet: Sheet, seat: Seat) -> list[str]:
        return [self.cards_left(sheet, seat), *super().sheet_facts(view, sheet, seat)]


class BigtwoPresenter(ClimbingPresenter[BigtwoView]):
    """It has no phase of its own."""

    wording = BigtwoWording
    facts = BigtwoFacts
    unreadable = "bigtwo.refusal.unreadable"
