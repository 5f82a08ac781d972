"""The panel's buttons: one tap for a call, and the way to scripts, game plans and charts."""

from engine.football.ball import kick_distance
from engine.football.cards import CHARTED, DEFENCES, OFFENCES, PUNTS, Call, Special, field_goal_card
from engine.football.orders import Orders
from engine.football.outlook import conversion, good
from engine.football.view import FootballView, Phase
from render.football import planning
from render.football.guide import chart_text
from render.football.naming import Naming
from render.football.texts import guide_text
from render.screen import Button, Controls, Draft, Explain, Menu, Queue, Row, Style, Submit, rows_of

_CHARTS = "charts"


def call_label(view: FootballView, call: Call, say: Naming) -> str:
    """A kick's label says what to expect of it."""
    charts, name = view.board.charts, say.card(call)
    if call is Call.FIELD_GOAL:
        distance = kick_distance(view.board.ball.spot)
        return say("button.field_goal", yards=distance, chance=round(100 * good(charts, field_goal_card(distance))))
    if call in PUNTS:
        return say("button.punt", card=name, yards=round(charts.mean(call)))
    if call in (Call.KICK, Call.ONSIDE):
        return f"{name} · {good(charts, Special.EXTRA_POINT if call is Call.KICK else Special.ONSIDE):.0%}"
    return f"{name} · {conversion(charts, 2):.0%}" if call is Call.TWO else name


def _prompt(view: FootballView, say: Naming) -> str:
    board = view.board
    if not view.choices:
        return say("prompt.wait", name=say.names[view.waiting_on[0]]) if view.waiting_on else ""
    if not board.at_snap:
        return say(f"prompt.{board.phase}", deep=say.yards(-board.ball.spot))
    if not view.attacking:
        return say("prompt.defence")
    return say("prompt.fourth" if Call.LONG_PUNT in view.choices else "prompt.offence")


def _call_rows(view: FootballView, say: Naming) -> tuple[Row, ...]:
    calls = [Button(f"call {call}", call_label(view, call, say), Submit(call), Style.MAIN) for call in view.choices]
    cards = sum(call in OFFENCES or call in DEFENCES for call in view.choices)
    return *rows_of(calls[:cards], 3), *rows_of(calls[cards:])


def _tools(view: FootballView, orders: Orders, say: Naming) -> Row:
    tools = [
        Button("guide", say("button.guide"), Explain(guide_text(view, say)), anchor="tools"),
        Button("script", say("button.script"), planning.script_draft(view, orders), anchor="tools"),
        Button("plan", say("button.plan"), planning.plan_draft(view, orders), anchor="tools"),
        Button(_CHARTS, say("button.charts"), Draft(_CHARTS, lasting=True), anchor="tools"),
    ]
    if orders:
        tools.append(Button("cancel orders", say.words("panel.cancel"), Queue(), Style.CONFIRM, anchor="tools"))
    return tuple(tools)


def _charts(view: FootballView, say: Naming) -> Controls:
    entries = tuple(
        Button(f"chart {card}", say.chart(card), Explain(chart_text(view.board.charts, card, say)), anchor=_CHARTS)
        for card in CHARTED
    )
    back = Button("back", say.words("panel.back"), Draft(), anchor=_CHARTS)
    return Controls(say("charts.prompt"), (Menu(say("charts.menu"), entries), (back,)))


def controls(view: FootballView, say: Naming, draft: str, order: str) -> Controls:
    if view.seat is None or view.board.phase is Phase.OVER:
        return Controls("")
    if draft == _CHARTS:
        return _charts(view, say)
    if editor := planning.editor(view, say, draft):
        return editor
    orders = Orders.standing(view, order)
    prompt = "\n".join([_prompt(view, say), *planning.summary(orders, say)])
    return Controls(prompt, (*_call_rows(view, say), _tools(view, orders, say)))
