"""A seat's controls, and the seals that stand for them in custom ids.

A seal is a hash of the button's key and of the decision it belongs to. It names no card, and a click counts only if
the seat is being offered a button with the same seal at that moment.
"""

import hashlib
from dataclasses import replace

from engine.events import Seat
from engine.refusal import Refusal
from engine.table.match import Match
from render.presenter import Scene, presenter_of
from render.screen import Act, Button, Controls, Effect, Menu, PeopleMenu, Row

PLAY = "play"


def seal(seat: Seat, decision: str, key: str = "") -> str:
    return hashlib.blake2s(f"{seat}|{decision}|{key}".encode(), digest_size=6).hexdigest()


def controls_of(match: Match, seat: Seat, scene: Scene) -> Controls:
    order = match.table.players[seat].order
    return presenter_of(match.table.game).controls(match.state.view(seat), scene, match.draft_of(seat), order)


def button_seal(match: Match, seat: Seat, button: Button) -> str:
    return seal(seat, button.anchor or match.state.decision(seat), button.key)


def sealed_rows(match: Match, seat: Seat, controls: Controls) -> tuple[Row, ...]:
    def sealed(buttons: tuple[Button, ...]) -> tuple[Button, ...]:
        return tuple(replace(button, effect=Act(PLAY, button_seal(match, seat, button))) for button in buttons)

    return tuple(
        replace(row, entries=sealed(row.entries)) if isinstance(row, Menu) else sealed(row)
        for row in controls.rows
        if not isinstance(row, PeopleMenu)
    )


def unseal(match: Match, seat: Seat, scene: Scene, clicked: str) -> Effect:
    for button in controls_of(match, seat, scene).buttons():
        if button_seal(match, seat, button) == clicked and not button.disabled and not isinstance(button.effect, Act):
            return button.effect
    raise Refusal("table.stale")
