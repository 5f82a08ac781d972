"""Krass Kariert in words. A hand is never sorted, so a place in it is shown by its neighbours."""

from engine.climbing.cards import Card, Cards
from engine.climbing.combos import Combo
from engine.climbing.view import AnyView, Sheet
from engine.events import Seat
from engine.krass.events import KrassEvent
from engine.krass.match import CARDS_A_DRAW
from engine.krass.rules import DECK, DRAW, STOP, KrassKind, KrassRules
from engine.krass.view import KrassPhase, KrassView
from render.climbing.wording import Wording
from render.krass.pictures import THEME


class KrassWording(Wording[KrassView]):
    """Totals are tokens."""

    rules = KrassRules
    art = THEME.deck
    unspoken = (KrassEvent.DREW, KrassEvent.PLACED)  # The panel shows the card, and the table how many are left.
    ranks_places = False

    def rank(self, rank: int) -> str:
        card = next(face for face, its_rank in DECK.rank.items() if its_rank == rank)
        return self(f"card.{card}") if card in (STOP, DRAW) else card

    def card(self, card: Card) -> str:
        return self.rank(DECK.rank[card])

    def label(self, view: AnyView, combo: Combo) -> str:
        return self.cards(combo.faces)

    def exact_label(self, view: AnyView, combo: Combo) -> str:
        return self.in_place(view.hand, combo.at or 0, combo.faces, combo.size)

    def in_place(self, hand: Cards, at: int, faces: Cards, replaced: int = 0) -> str:
        """Such as "9 [7] 3". The place is added if its neighbours are found elsewhere too."""

        def around(start: int) -> tuple[Cards, Cards, Cards]:
            end = start + replaced
            return hand[:start][-1:], hand[start:end], hand[end : end + 1]

        before, _, after = around(at)
        label = f"{self.cards(before)} [{self.cards(faces)}] {self.cards(after)}".strip()
        alike = sum(around(start) == around(at) for start in range(len(hand) - replaced + 1))
        return f"{label} #{at + 1}" if alike > 1 else label

    def total(self, points: int) -> str:
        return self("table.tokens", count=points)

    def seat_facts(self, view: KrassView, seat: Seat) -> list[str]:
        if not view.counts[seat]:
            return []
        reserve = view.reserves[seat]
        return [self("table.reserve", cards=self.cards(reserve)) if reserve else self("table.no_reserve")]

    def notes(self, view: KrassView) -> list[str]:
        owed = min(view.stock, CARDS_A_DRAW * sum(played.combo.kind == KrassKind.DRAW for played in view.trick))
        return [self("table.draws", count=owed)] if owed else []

    def status(self, view: KrassView) -> str:
        if view.phase != KrassPhase.DRAW:
            return super().status(view)
        return self("table.status.draw", name=self.name(view.waiting_on[0]), count=view.to_draw)

    def sheet_facts(self, view: KrassView, sheet: Sheet, seat: Seat) -> list[str]:
        return [self.cards_left(sheet, seat), *([self("sheet.lost")] if seat == sheet.order[-1] else [])]
