"""How several deals that are played side by side stand, and the way from one to another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.deals import Deals
from engine.events import Seat
from engine.table.match import Match
from render.language import Words
from render.numerals import number, signed
from render.plain import plain
from render.presenter import Scene
from render.screen import Button, Menu, Queue, act_button
from render.table import wording
from render.table.seals import controls_of, sealed_button

OWN_MOVE_LINES = 6
LONGEST_NAME = 10
_NO_BREAK = "\u00a0"


def deal_name(deals: Deals[Any], deal: int, words: Words) -> str:
    total = deals.length.deals
    return words("deals.name_of", number=deal, total=total) if total else words("deals.name", number=deal)


def _listed(deals: Deals[Any]) -> list[int]:
    """The open deals, and as many of the last to end as belong beside them."""
    return sorted([*deals.open, *reversed(deals.ended)][: deals.at_once])


def _standing(match: Match, deals: Deals[Any], deal: int, seat: Seat | None, words: Words, names: Sequence[str]) -> str:
    if deal in deals.open:
        waiting = deals.open[deal].waiting_on()
        awaited = ", ".join(names[other] for other in waiting[:2]) + "…" * (len(waiting) > 2)
        return f"🔔 {words('deals.you')}" if seat in waiting else f"⏳ {awaited}"
    points = deals.points[deal]
    if match.teams:
        return "✅ " + " : ".join(number(points[team]) for team in range(match.teams))
    best = max(points, key=points.__getitem__)
    if seat is not None and seat in points:
        return f"✅ {signed(points[seat])}"
    return f"✅ {names[best]} {signed(points[best])}" if points[best] else "✅ 0"


def overview(match: Match, deals: Deals[Any], seat: Seat | None, scene: Scene, shown: int) -> str:
    """One line with every deal's number, and whom it waits for or how it ended. Deals that stand alike go together."""
    names, alike = [plain(name, LONGEST_NAME) for name in scene.names], dict[str, list[str]]()
    for deal in _listed(deals):
        standing = _standing(match, deals, deal, seat, scene.words, names)
        alike.setdefault(standing, []).append(f"[{deal}]" if deal == shown else str(deal))
    parts = [f"**{', '.join(numbers)}** {standing}" for standing, numbers in alike.items()]
    return " · ".join(part.replace(" ", _NO_BREAK) for part in parts)


def deal_menu(match: Match, deals: Deals[Any], seat: Seat, scene: Scene) -> Menu:
    words, entries = scene.words, []
    for deal in sorted([*deals.open, *deals.ended]):
        standing = _standing(match, deals, deal, seat, words, scene.names)
        entries.append(act_button(f"{words('deals.name', number=deal)} · {standing}", "deal", deal))
    shown = deal_name(deals, match.table.players[seat].open_deal, words)
    return Menu(words("deals.open_another", deal=shown), tuple(entries))


def own_move_lines(match: Match, seat: Seat, scene: Scene) -> list[str]:
    """What a player's last move did, when their panel has gone on to another deal."""
    player, table = match.table.players[seat], match.table
    if (move := player.last_move) is None or move.deal == player.open_deal or move.deal not in table.deal_logs:
        return []
    lines = wording.lines_of(table, move.deal, seat, scene, range(move.first_line, move.last_line))
    label = scene.words("deals.just_now", number=move.deal)
    return [f"-# {label} {' · '.join(lines[-OWN_MOVE_LINES:])}"] if lines else []


def queue_buttons(match: Match, deals: Deals[Any], seat: Seat, scene: Scene) -> tuple[Button, ...]:
    """What could be queued in the deal that a player has just left, so that it need not wait for them again."""
    player = match.table.players[seat]
    if (move := player.last_move) is None or move.deal == player.open_deal or move.deal not in deals.open:
        return ()
    offered = controls_of(match, seat, scene, move.deal).buttons()
    queued = [button for button in offered if isinstance(button.effect, Queue) and not button.disabled][:2]
    labels = (scene.words("deals.in_deal", number=move.deal, label=button.label) for button in queued)
    sealed = (sealed_button(match, seat, move.deal, button) for button in queued)
    return tuple(replace(button, label=label) for button, label in zip(sealed, labels, strict=True))
