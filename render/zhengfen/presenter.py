"""How Zheng Fen differs: won tricks are worth points."""

from engine.climbing.cards import Faces
from engine.climbing.view import AnyView, Sheet
from engine.events import Seat
from engine.zhengfen.rules import ZhengfenKind, ZhengfenRules
from render.climbing.presenter import ClimbingPresenter
from render.climbing.wording import Wording
from render.zhengfen.pictures import ZhengfenFacts


class ZhengfenWording(Wording[AnyView]):
    """Shows the points taken so far, and where the last player's went."""

    rules = ZhengfenRules

    def suited(self, kind: str, faces: Faces) -> bool:
        return kind == ZhengfenKind.SUITED_510K or super().suited(kind, faces)

    def seat_facts(self, view: AnyView, seat: Seat) -> list[str]:
        points = view.rules.points(view.won(seat))
        return [self("table.taken", points=points)] if points else []

    def sheet_notes(self, sheet: Sheet) -> list[str]:
        return [self("sheet.hand_over", last=self.name(sheet.order[-1]), first=self.name(sheet.order[0]))]


class ZhengfenPresenter(ClimbingPresenter[AnyView]):
    """It has no phase of its own."""

    wording = ZhengfenWording
    facts = ZhengfenFacts
    unreadable = "zhengfen.refusal.unreadable"
