"""What Krass Kariert adds to the shared pictures."""

from pathlib import Path

from engine.climbing.cards import Card, Cards
from engine.climbing.view import Phase, Sheet
from engine.events import Seat
from engine.krass.match import CARDS_A_DRAW
from engine.krass.rules import KrassKind
from engine.krass.view import KrassPhase, KrassView
from render.climbing.pictures.captions import ClimbingCaptions
from render.climbing.pictures.facts import PictureFacts
from render.climbing.pictures.painter import BACK
from render.climbing.pictures.table_layout import NAME_ROOM, Notice, Role, Sign
from render.climbing.pictures.theme import DeckArt, Theme

_SPRITES = Path(__file__).parent / "sprites"
THEME = Theme(_SPRITES, "#1f1711", "#3e2f23", "#6e4625", DeckArt("krass", _SPRITES), tally="tokens", counter="token")


class KrassCaptions(ClimbingCaptions):
    """A number card is called by its number."""

    def plain_card(self, card: Card) -> str:
        return card if card.isdecimal() else self(f"card.{card}")


class KrassFacts(PictureFacts):
    """Reserve cards, the pile and tokens."""

    view: KrassView
    theme = THEME
    captions = KrassCaptions

    def status(self, seat: Seat) -> str:
        view = self.view
        if view.phase == KrassPhase.DRAW:
            return "drawing" if seat == view.turn else ""
        has_played = view.phase == Phase.PLAY and any(played.seat == seat for played in view.trick)
        return super().status(seat) or ("played" if has_played else "")

    def notice(self) -> Notice | None:
        view, say = self.view, self.say
        if view.phase != KrassPhase.DRAW:
            return None
        title = say("notice.draws", name=say.short(view.waiting_on[0], NAME_ROOM))
        return Notice(title, say("notice.to_draw", count=view.to_draw), (BACK,) * view.to_draw)

    def legend(self) -> list[tuple[str, Cards]]:
        return [(self.say("drawn"), self.view.known_stock)] if self.view.known_stock else []

    def has_left(self, seat: Seat) -> bool:
        return not self.view.counts[seat] and seat not in self.view.out

    def role(self, seat: Seat) -> Role:
        reserve = self.view.reserves[seat]
        if not self.view.counts[seat]:
            return Role()
        return Role(text=self.say("reserve" if reserve else "no_reserve"), cards=reserve)

    def sign(self) -> Sign:
        text = self.say("pile", count=self.view.stock)
        return Sign(text, text, cards=(BACK,) if self.view.stock else ())

    def note(self) -> str:
        draws = sum(played.combo.kind == KrassKind.DRAW for played in self.view.trick)
        return self.say("note.draws", count=min(CARDS_A_DRAW * draws, self.view.stock)) if draws else ""

    def place(self, sheet: Sheet, seat: Seat) -> str:
        return super().place(sheet, seat) if seat == sheet.order[-1] else self._place_by_cards(sheet, seat)

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        if seat not in sheet.order:
            return Role(text=self.say("status.gone"))
        if seat != sheet.order[-1]:
            return Role(text=self._cards_left(sheet, seat))
        return Role(text=self.say("sheet.bust" if sum(map(bool, sheet.left)) > 1 else "sheet.stuck"))

    def reckoning(self, sheet: Sheet) -> str:
        return self.say("sheet.token" if any(sheet.points) else "sheet.no_token", name=self.say.short(sheet.order[-1]))
