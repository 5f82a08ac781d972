"""What Zheng Shangyou adds to the shared pictures."""

from pathlib import Path

from engine.climbing.view import Duty, Phase, Sheet
from engine.events import Seat
from engine.shangyou.view import ShangyouTask, ShangyouView
from render.climbing.pictures.facts import PictureFacts
from render.climbing.pictures.table_layout import Notice, Role
from render.climbing.pictures.theme import Theme

_SPRITES = Path(__file__).parent / "sprites"
THEME = Theme(_SPRITES, "#0a1e29", "#1a3a4a", "#125c73")


class ShangyouFacts(PictureFacts):
    """Points for places, and tribute."""

    view: ShangyouView
    theme = THEME

    def status(self, seat: Seat) -> str:
        return "taking" if Duty(seat, ShangyouTask.TAKE) in self.view.duties else super().status(seat)

    def notice(self) -> Notice | None:
        view, say = self.view, self.say
        if view.phase != Phase.EXCHANGE:
            return None
        return Notice(say("notice.exchange"), say(f"notice.{view.duties[0].task}"), view.pool, told=True)

    def role(self, seat: Seat) -> Role:
        if self.view.phase != Phase.EXCHANGE:
            return Role()
        place = self.view.standing.index(seat) + 1
        return Role() if 2 < place < self.view.players - 1 else Role(text=self.say("was", place=self.say.place(place)))

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        if self.view.match_over:
            return Role()
        place = sheet.order.index(seat)
        key = "gets_tribute" if place < 2 else "pays_tribute" if place >= len(sheet.order) - 2 else ""
        return Role(text=self.say(f"sheet.{key}") if key else "")

    def reckoning(self, sheet: Sheet) -> str:
        if self.view.rules.teams == 0 or self.view.players == 4:
            return self.say("sheet.places")
        first, second, third, *_, last = sheet.order
        if not self.view.allied(first, second):
            return self.say("sheet.split", team=self.say.team(1 - last % 2))
        if self.view.allied(first, third):
            return self.say("sheet.sweep")
        return self.say("sheet.one_two_last" if self.view.allied(first, last) else "sheet.one_two")
