"""Plays a panel as a person would."""

from heapq import heappop, heappush

from engine.tichu.moves import Exchange
from render.language import Words
from render.presenter import Scene
from render.screen import Draft, Menu, Queue, Submit
from render.tichu import PRESENTER

DONE = "!"
NAMES = ("Ann", "Bob", "Cho", "Dan")
ENGLISH, KOREAN = Scene(Words("en"), NAMES), Scene(Words("ko"), NAMES)


class Panel:
    """One seat's controls, with the draft and the order that its taps have stored."""

    def __init__(self, match, seat, draft="", order=""):
        self.view, self.draft, self.order = match.view(seat), draft, order

    @property
    def controls(self):
        return PRESENTER.controls(self.view, ENGLISH, self.draft, self.order)

    @property
    def rows(self):
        return [[shown(one) for one in (row.entries if isinstance(row, Menu) else row)] for row in self.controls.rows]

    def button(self, name):
        (found,) = [one for one in self.controls.buttons() if name in (one.key, shown(one))]
        return found

    def tap(self, *names):
        for name in names:
            effect = self.button(name).effect
            if isinstance(effect, Draft):
                self.draft = effect.text
            elif isinstance(effect, Queue):
                self.draft, self.order = "", effect.order
        return effect


def shown(button):
    return button.fallback or button.label


def taps_to(view, move):
    """The fewest taps that make a move, counting 2 for a menu. Cards are picked singly only to exchange them."""
    wanted, seen, open_drafts = Submit(str(move)), set(), [(0, "")]
    while open_drafts:
        taps, draft = heappop(open_drafts)
        if draft == DONE:
            return taps
        if draft in seen:
            continue
        seen.add(draft)
        for row in PRESENTER.controls(view, ENGLISH, draft, "").rows:
            for button in row.entries if isinstance(row, Menu) else row:
                further = taps + 1 + isinstance(row, Menu)
                if button.effect == wanted:
                    heappush(open_drafts, (further, DONE))
                elif isinstance(button.effect, Draft) and _may_help(button, move):
                    heappush(open_drafts, (further, button.effect.text))
    raise AssertionError(f"No taps lead to {move}")


def _may_help(button, move):
    verb, _, card = button.key.partition(" ")
    return verb not in ("pick", "unpick") or (isinstance(move, Exchange) and card in move.cards)
