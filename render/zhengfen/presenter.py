"""How Zheng Fen differs: won tricks are worth points."""

from engine.climbing.view import AnyView, Sheet
from engine.events import Seat
from render.climbing.presenter import ClimbingPresenter
from render.climbing.wording import Wording


class ZhengfenWording(Wording):
    """Shows the points taken so far, and where the last player's went."""

    key = "zhengfen"

    def seat_facts(self, view: AnyView, seat: Seat) -> list[str]:
        points = view.rules.points(view.won(seat))
        return [self("table.taken", points=points)] if points else []

    def sheet_notes(self, sheet: Sheet) -> list[str]:
        return [self("sheet.hand_over", last=self.name(sheet.order[-1]), first=self.name(sheet.order[0]))]


class ZhengfenPresenter(ClimbingPresenter):
    """It has no phase of its own."""

    wording = ZhengfenWording
    unreadable = "zhengfen.refusal.unreadable"
