"""Plays a climbing game's panel as a person would."""

from collections import Counter
from functools import cache
from random import Random

from engine.climbing.cards import card_of
from render.language import Words
from render.presenter import Scene, presenter_of
from render.screen import Draft, Menu, Queue, Submit
from tests.engine.climbing.positions import game, setup

NAMES = ("Ann", "Bob", "Cho", "Dan", "Eve", "Fay", "Gus", "Hal")


def scene(view, language="en"):
    return Scene(Words(language), NAMES[: view.players])


def presenter(view):
    return presenter_of(view.rules.key)


def shown(button):
    return button.fallback or button.label


class Panel:
    """One seat's controls, with the draft and the order that its taps have stored."""

    def __init__(self, match, seat=0, draft="", order=""):
        self.view, self.draft, self.order = match.view(seat), draft, order

    @property
    def controls(self):
        return presenter(self.view).controls(self.view, scene(self.view), self.draft, self.order)

    @property
    def rows(self):
        return [[shown(one) for one in (row.entries if isinstance(row, Menu) else row)] for row in self.controls.rows]

    def button(self, name):
        (found,) = [one for one in self.controls.buttons() if name in (one.key, shown(one))]
        return found

    def tap(self, *names):
        for name in names:
            button = self.button(name)
            assert not button.disabled
            effect = self.carry_out(button.effect)
        return effect

    def type(self, text):
        return self.carry_out(presenter(self.view).interpret(self.view, text))

    def carry_out(self, effect):
        if isinstance(effect, Draft):
            self.draft = effect.text
        elif isinstance(effect, Queue):
            self.draft, self.order = "", effect.order
        return effect

    def suggestions(self, text):
        return presenter(self.view).suggest(self.view, scene(self.view), text)

    def moves_within(self, steps):
        """The fewest taps to each move that so many drafts lead to, without picking cards. A menu takes two."""
        found, start, frontier = {}, self.draft, {self.draft: 0}
        for _ in range(steps + 1):
            further = {}
            for self.draft, taps in frontier.items():
                for row in self.controls.rows:
                    price = taps + 1 + isinstance(row, Menu)
                    for button in row.entries if isinstance(row, Menu) else row:
                        if isinstance(button.effect, Submit):
                            found[button.effect.notation] = min(price, found.get(button.effect.notation, price))
                        elif isinstance(button.effect, Draft) and button.key not in ("cards", "back"):
                            further.setdefault(button.effect.text, price)
            frontier = further
        self.draft = start
        return found

    def pick(self, cards, at=None):
        """Tap these cards, one at a time. In a fixed hand they are the buttons from `at` on."""
        for offset, card in enumerate(map(card_of, cards)):
            self.tap(f"pick {card}" if at is None else self.controls.buttons()[at + offset].key)
        assert Counter(map(card_of, cards)) == Counter(self.view.hand[int(n)] for n in self.draft.split()[1:])


@cache
def decisions(key, players, seed="a", **options):
    """Each state, seat and move of a match that the computer plays."""
    rules, rng, made = game(key), Random(1), []
    match, _ = rules.start(setup(players, **options), players, seed)
    while not match.over:
        seat = next(iter(match.waiting_on()), None)
        move = match.timer().move if seat is None else rules.choose(match.view(seat), rng)
        if seat is not None and match.forced(seat) is None:
            made.append((match, seat, move))
        match, _ = match.apply(seat, move)
    return made
