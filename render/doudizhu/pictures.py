"""What Dou Dizhu adds to the shared pictures."""

from pathlib import Path

from engine.climbing.view import Sheet, Transfer
from engine.doudizhu.view import DoudizhuPhase, DoudizhuSheet, DoudizhuView
from engine.events import Seat
from render.climbing.pictures.facts import PictureFacts
from render.climbing.pictures.painter import BACK
from render.climbing.pictures.table_layout import Notice, Role, Sign
from render.climbing.pictures.theme import Theme

_SPRITES = Path(__file__).parent / "sprites"
THEME = Theme(_SPRITES, "#230d0d", "#46201d", "#7d1f1f")


class DoudizhuFacts(PictureFacts):
    """Bids, the landlord, the kitty and the stake."""

    view: DoudizhuView
    theme = THEME

    def status(self, seat: Seat) -> str:
        return (
            "bidding" if self.view.phase == DoudizhuPhase.AUCTION and seat == self.view.turn else super().status(seat)
        )

    def notice(self) -> Notice | None:
        view, say = self.view, self.say
        if view.phase != DoudizhuPhase.AUCTION:
            return None
        detail = say("notice.bid", bid=view.bid) if view.bid else say("notice.no_bid")
        return Notice(say("notice.auction"), detail, (BACK,) * view.stock)

    def transfers(self) -> tuple[Transfer, ...]:
        return (Transfer(None, self.view.landlord, self.view.kitty),) if self.view.kitty else ()

    def _side(self, landlord: Seat | None, seat: Seat) -> Role:
        side = "landlord" if seat == landlord else "peasant"
        return Role(side, self.say(side))

    def role(self, seat: Seat) -> Role:
        if self.view.landlord is not None:
            return self._side(self.view.landlord, seat)
        bid = dict(self.view.bids).get(seat)
        return Role(text="" if bid is None else self.say("bid", bid=bid) if bid else self.say("no_bid"))

    def sign(self) -> Sign:
        view, say = self.view, self.say
        if view.landlord is None:
            return Sign()
        text = say("stake_doubled" if view.bombs else "stake", bid=view.bid, times=1 << view.bombs, stake=view.stake)
        told = f"{text}. {say('alt.kitty', cards=say.cards(view.kitty))}"
        return Sign(text, told, cards=view.kitty, alarm=view.bombs > 0)

    def place(self, sheet: Sheet, seat: Seat) -> str:
        """The peasants win and lose together."""
        return ""

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        assert isinstance(sheet, DoudizhuSheet)
        side = self._side(sheet.landlord, seat)
        return Role(side.mark, f"{side.text} · {self._cards_left(sheet, seat)}")

    def reckoning(self, sheet: Sheet) -> str:
        assert isinstance(sheet, DoudizhuSheet)
        stake = self.say(
            "sheet.stake_doubled" if sheet.bombs else "sheet.stake",
            bid=sheet.bid,
            count=sheet.bombs,
            times=1 << sheet.bombs,
            stake=sheet.bid << sheet.bombs,
        )
        winner = self.say("sheet.landlord_won" if sheet.order[0] == sheet.landlord else "sheet.peasants_won")
        return f"{winner} · {stake}"
