"""What a game adds to the pictures of the table, the hand and the score sheet."""

from typing import ClassVar

from engine.climbing.cards import Card, Cards
from engine.climbing.view import AnyView, Phase, Sheet, Transfer
from engine.events import Seat
from render.climbing.pictures.captions import ClimbingCaptions
from render.climbing.pictures.table_layout import Notice, Role, Sign
from render.climbing.pictures.theme import STANDARD_ART, Theme
from render.presenter import Scene


class PictureFacts:
    """A game's subclass names its theme, and overrides whatever else it has to show. An instance is of one view."""

    theme: ClassVar[Theme]
    captions: ClassVar[type[ClimbingCaptions]] = ClimbingCaptions

    def __init__(self, view: AnyView, scene: Scene) -> None:
        self.view, self.say = view, self.captions(view, scene)

    # The table.

    def table_theme(self) -> Theme:
        return self.theme

    def status(self, seat: Seat) -> str:
        """The name, under `status`, of what a seat is doing. Empty if there is nothing to say."""
        view, best = self.view, self.view.best
        if view.phase == Phase.EXCHANGE:
            return "giving" if seat in view.waiting_on else ""
        if view.phase != Phase.PLAY:
            return ""
        if seat in view.waiting_on:
            return "turn" if view.trick else "lead"
        if best and best.seat == seat:
            return "top"
        return "passed" if seat in view.passed else ""

    def notice(self) -> Notice | None:
        """What the felt says in a phase of the game's own."""
        return None

    def role(self, seat: Seat) -> Role:
        return Role()

    def sign(self) -> Sign:
        return Sign()

    def note(self) -> str:
        """About the open trick."""
        return ""

    def has_left(self, seat: Seat) -> bool:
        return False

    # The hand.

    def transfers(self) -> tuple[Transfer, ...]:
        """The cards that changed hands after the deal."""
        return self.view.transfers

    def card_mark(self, card: Card) -> str:
        """Only standard cards need a star to show that they are wild."""
        return "star" if card in self.view.rules.wilds and self.theme.deck == STANDARD_ART else ""

    def legend(self) -> list[tuple[str, Cards]]:
        """Cards to show beneath the hand, each with a label."""
        return []

    # The score sheet.

    def place(self, sheet: Sheet, seat: Seat) -> str:
        return self.say.place(sheet.order.index(seat) + 1)

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        """How a seat came by its points."""
        return Role()

    def reckoning(self, sheet: Sheet) -> str:
        """What the score sheet's figures rest on."""
        return ""

    def _place_by_cards(self, sheet: Sheet, seat: Seat) -> str:
        """Seats left with as many cards share a place."""
        level = (other for other in sheet.order if other == seat or 0 < sheet.left[other] == sheet.left[seat])
        return self.say.place(sheet.order.index(next(level)) + 1)

    def _cards_left(self, sheet: Sheet, seat: Seat) -> str:
        return self.say("sheet.left", count=sheet.left[seat]) if sheet.left[seat] else self.say("sheet.out")
