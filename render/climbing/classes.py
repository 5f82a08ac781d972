"""The words and pictures of the games in which places give titles, and the most first places win."""

from collections.abc import Sequence

from engine.climbing.view import Sheet, V
from engine.events import Seat
from render.climbing.pictures.facts import PictureFacts
from render.climbing.pictures.table_layout import Role
from render.climbing.wording import Wording


class ClassWording(Wording[V]):
    """A game's catalogue names the five classes."""

    def title(self, order: Sequence[Seat], seat: Seat) -> str:
        place, last = order.index(seat), len(order) - 1
        lesser = {1: "second", last - 1: "second_last"} if len(order) > 3 else {}
        return self(f"class.{({0: 'first', last: 'last'} | lesser).get(place, 'middle')}")

    def total(self, points: int) -> str:
        return self("table.wins", count=points)

    def sheet_facts(self, view: V, sheet: Sheet, seat: Seat) -> list[str]:
        return []

    def past_round(self, sheet: Sheet, seat: Seat) -> str:
        return self(f"place.{sheet.order.index(seat) + 1}")


class ClassFacts(PictureFacts):
    """A title for each place of the last round."""

    def _title(self, order: tuple[Seat, ...], seat: Seat) -> Role:
        place, last = order.index(seat), len(order) - 1
        seconds = {1: "second", last - 1: "second_last"} if last > 2 else {}
        title = {0: "first", last: "last", **seconds}.get(place, "middle")
        return Role(title, self.say(f"title.{title}"))

    def role(self, seat: Seat) -> Role:
        return self._title(self.view.standing, seat) if self.view.standing else Role()

    def outcome(self, sheet: Sheet, seat: Seat) -> Role:
        return self._title(sheet.order, seat)

    def reckoning(self, sheet: Sheet) -> str:
        return self.say("sheet.most_firsts")
