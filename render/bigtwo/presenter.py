"""How Big Two differs: every suit counts, and so does every card left."""

from engine.climbing.combos import Combo
from engine.climbing.view import AnyView, Sheet
from engine.events import Seat
from render.climbing.presenter import ClimbingPresenter
from render.climbing.wording import Wording


class BigtwoWording(Wording):
    """Buttons always show suits."""

    key = "bigtwo"
    ranks_places = False

    def label(self, view: AnyView, combo: Combo) -> str:
        return self.exact_label(view, combo)

    def sheet_facts(self, view: AnyView, sheet: Sheet, seat: Seat) -> list[str]:
        return [self.cards_left(sheet, seat), *super().sheet_facts(view, sheet, seat)]


class BigtwoPresenter(ClimbingPresenter):
    """It has no phase of its own."""

    wording = BigtwoWording
    unreadable = "bigtwo.refusal.unreadable"
