"""The fewest taps from a panel to a move. A button is one tap; a menu is one to open and one to pick."""

import heapq
from itertools import count

from render.screen import Draft, Menu, Submit


def _priced(controls):
    for row in controls.rows:
        buttons, taps = (row.entries, 2) if isinstance(row, Menu) else (row, 1)
        yield from ((button, taps) for button in buttons if not button.disabled)


def shortest_route(presenter, view, scene, notation, draft="", order=""):
    """The buttons to press, each with its taps."""
    wanted, tie_break = set(notation.replace("=", " ").split()), count()
    frontier, seen = [(0, next(tie_break), draft, ())], set()
    while frontier:
        taps, _, draft, route = heapq.heappop(frontier)
        if draft is None:
            return route
        if draft in seen:
            continue
        seen.add(draft)
        for button, price in _priced(presenter.controls(view, scene, draft, order)):
            verb, _, card = button.key.partition(" ")
            # Picking a card that the move does not have can never be on the way.
            if verb == "pick" and card not in wanted:
                continue
            if button.effect == Submit(notation) or isinstance(button.effect, Draft):
                following = button.effect.text if isinstance(button.effect, Draft) else None
                heapq.heappush(frontier, (taps + price, next(tie_break), following, (*route, (button, price))))
    raise AssertionError(f"no taps lead to {notation!r}")
