"""The editors of a script and of a game plan. Their draft holds the orders being written, until they are saved."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.football.orders import LONGEST_SCRIPT, SIDES, Cards, Orders, Rest, Situation, cards_of_side
from engine.football.view import FootballView
from render.football.naming import Naming
from render.screen import Button, Controls, Draft, Effect, Menu, Queue, Style, rows_of

_SCRIPT = "script"
_SIDE_NAMES = ("offence", "defence")
_NAMED = 3


@dataclass(frozen=True, slots=True)
class _Page:
    """What is being edited: the script or a line of the plan, for one side of the ball."""

    line: str
    side: int
    orders: Orders

    def draft(self) -> Draft:
        return Draft(f"{self.line}/{self.side}/{self.orders}", lasting=True)

    def button(self, key: str, label: str, effect: Effect, style: Style = Style.PLAIN, *, off: bool = False) -> Button:
        # Anchored to the page, so that the opponent's moves do not make an editor stale.
        return Button(key, label, effect, style, anchor=f"{self.line} {self.side}", disabled=off)

    def with_orders(self, orders: Orders) -> Draft:
        return replace(self, orders=orders).draft()

    def closing(self, say: Naming) -> tuple[Button, ...]:
        save = self.button("save", say("button.save"), Queue(self.orders.stored), Style.CONFIRM)
        return save, self.button("back", say.words("panel.back"), Draft())


def script_draft(view: FootballView, orders: Orders) -> Draft:
    return _Page(_SCRIPT, int(not view.attacking), orders).draft()


def plan_draft(view: FootballView, orders: Orders) -> Draft:
    return _Page(Situation.FIRST, int(not view.attacking), orders).draft()


def editor(view: FootballView, say: Naming, draft: str) -> Controls | None:
    line, side, stored, *_ = [*draft.split("/"), "", ""]
    if side not in ("0", "1") or line not in (_SCRIPT, *Situation):
        return None
    page = _Page(line, int(side), Orders.standing(view, stored))
    return _script_editor(page, say) if line == _SCRIPT else _plan_editor(page, Situation(line), say)


def _script_lines(orders: Orders, say: Naming, sides: Iterable[int] = (0, 1)) -> Iterator[str]:
    for side in sides:
        if cards := cards_of_side(orders.script, side):
            yield say("orders.script", side=say(f"orders.{_SIDE_NAMES[side]}"), cards=" → ".join(map(say.card, cards)))


def summary(orders: Orders, say: Naming) -> Iterator[str]:
    lines = list(_script_lines(orders, say))
    if planned := [say(f"orders.situation.{situation}") for situation in Situation if orders.planned(situation)]:
        lines.append(say("orders.plan", situations=", ".join(planned)))
    if orders.rest is not Rest.ASK:
        lines.append(say(f"orders.rest.{orders.rest}"))
    return (f"-# 📋 {line}" for line in lines)


def _script_editor(page: _Page, say: Naming) -> Controls:
    orders, other = page.orders, 1 - page.side
    own = cards_of_side(orders.script, page.side)

    def scripting(cards: Cards) -> Draft:
        return page.with_orders(replace(orders, script=cards_of_side(orders.script, other) + cards))

    full = len(own) >= LONGEST_SCRIPT
    cards = (
        page.button(f"pick {card}", say.card(card), scripting((*own, card)), Style.MAIN, off=full)
        for card in SIDES[page.side]
    )
    tools = (
        page.button("undo", say("button.undo"), scripting(own[:-1]), off=not own),
        page.button("side", say(f"button.{_SIDE_NAMES[other]}"), replace(page, side=other).draft()),
    )
    prompt = say("orders.script_prompt", side=say(f"orders.{_SIDE_NAMES[page.side]}"), count=LONGEST_SCRIPT)
    # Every place is there from the start, on lines too short to wrap, so that no tap moves a button.
    places = [*map(say.card, own), *"–" * (LONGEST_SCRIPT - len(own))]
    lines = [" · ".join(places[at : at + _NAMED]) for at in range(0, LONGEST_SCRIPT, _NAMED)]
    small = (f"-# {line}" for line in (*lines, *_script_lines(orders, say, [other])))
    return Controls("\n".join([prompt, *small]), (*rows_of(cards, 3), tools, page.closing(say)))


def _line_label(orders: Orders, situation: Situation, side: int, say: Naming) -> str:
    label = f"{say(f'orders.{_SIDE_NAMES[side]}')} · {say(f'orders.situation.{situation}')}"
    cards = cards_of_side(orders.planned(situation), side)
    more = f" +{len(cards) - _NAMED}" if len(cards) > _NAMED else ""
    return f"{label}: {say.cards(cards[:_NAMED])}{more}" if cards else label


def _plan_editor(page: _Page, situation: Situation, say: Naming) -> Controls:
    orders = page.orders
    planned = orders.planned(situation)
    lines = tuple(
        page.button(f"line {side} {line}", _line_label(orders, line, side, say), _Page(line, side, orders).draft())
        for side in range(len(SIDES))
        for line in Situation
    )
    cards = []
    for card in SIDES[page.side]:
        picked = card in planned
        toggled = orders.planning(situation, [other for other in planned if other != card] + [card] * (not picked))
        key, style = (f"drop {card}", Style.CONFIRM) if picked else (f"pick {card}", Style.PLAIN)
        cards.append(page.button(key, f"{'●' if picked else '○'} {say.card(card)}", page.with_orders(toggled), style))
    rests = tuple(
        page.button(f"rest {rest}", say(f"orders.rest.{rest}"), page.with_orders(replace(orders, rest=rest)))
        for rest in Rest
    )
    rows = (
        Menu(_line_label(orders, situation, page.side, say), lines),
        *rows_of(cards),
        Menu(say(f"orders.rest.{orders.rest}"), rests),
        page.closing(say),
    )
    return Controls(say("orders.plan_prompt"), rows)
