"""Krass Kariert in words. A hand is never sorted, so a place in it is shown by its left neighbour."""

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
        return f"{self.cards(combo.faces)} ({self.place(view.hand, combo.at or 0, combo.size)})"

    def place(self, hand: Cards, at: int, size: int = 0) -> str:
        """Where so many cards lie, or a new one goes: "after 9", or the place's number if that fits two places."""
        if not at:
            return self("spot.first")
        stretch = hand[at - 1 : at + size]
        alike = sum(hand[start : start + size + 1] == stretch for start in range(len(hand)))
        return self("spot.number", number=at + 1) if alike > 1 else self("spot.after", card=self.card(stretch[0]))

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
