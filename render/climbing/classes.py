"""The wording of the games in which places give titles, and the most first places win."""

from collections.abc import Sequence

from engine.climbing.view import AnyView, Sheet
from engine.events import Seat
from render.climbing.wording import Wording


class ClassWording(Wording):
    """A game's catalogue names the five classes."""

    def title(self, order: Sequence[Seat], seat: Seat) -> str:
        place, last = order.index(seat), len(order) - 1
        lesser = {1: "second", last - 1: "second_last"} if len(order) > 3 else {}
        return self(f"class.{({0: 'first', last: 'last'} | lesser).get(place, 'middle')}")

    def total(self, points: int) -> str:
        return self("table.wins", count=points)

    def sheet_facts(self, view: AnyView, sheet: Sheet, seat: Seat) -> list[str]:
        return []

    def past_round(self, sheet: Sheet, seat: Seat) -> str:
        return self(f"place.{sheet.order.index(seat) + 1}")
