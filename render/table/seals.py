"""A seat's controls, and the seals that stand for them in custom ids.

A seal is a hash of the button's key and of the decision it belongs to, after the number of its deal if there are
several. It names no card, and a click counts only if the seat is being offered the same seal at that moment.
"""

import hashlib
from dataclasses import replace

from engine.events import Seat
from engine.table.match import Match
from render.presenter import Scene, presenter_of
from render.screen import Act, Button, Controls, Display, Effect, Menu, PeopleMenu, Row
from render.table.memo import remembered

PLAY = "play"
SEAL = r"(?:[0-9]{1,6}\.)?[0-9a-f]{12}"


def seal(match: Match, seat: Seat, deal: int, button: Button | None = None) -> str:
    """Without a button, the seal of the seat's decision itself."""
    decision = (button and button.anchor) or match.state_of(deal).decision(seat)
    digest = hashlib.blake2s(f"{seat}|{decision}|{button.key if button else ''}".encode(), digest_size=6).hexdigest()
    return f"{deal}.{digest}" if deal else digest


def deal_of(sealed: str) -> int:
    number, dot, _ = sealed.partition(".")
    return int(number) if dot and number.isascii() and number.isdecimal() else 0


def controls_of(match: Match, seat: Seat, scene: Scene, deal: int) -> Controls:
    draft, order = match.draft_of(seat, deal), match.table.players[seat].preparation(deal).order

    def make() -> Controls:
        return presenter_of(match.table.game).controls(match.state_of(deal).view(seat), scene, draft, order)

    return remembered(match, ("controls", seat), deal, scene, make, draft, order)


def hand_of(match: Match, seat: Seat, scene: Scene, deal: int) -> Display | None:
    hand = presenter_of(match.table.game).hand
    return remembered(match, ("hand", seat), deal, scene, lambda: hand(match.state_of(deal).view(seat), scene))


def sealed_button(match: Match, seat: Seat, deal: int, button: Button) -> Button:
    return replace(button, effect=Act(PLAY, seal(match, seat, deal, button)))


def sealed_rows(match: Match, seat: Seat, deal: int, controls: Controls) -> tuple[Row, ...]:
    def sealed(buttons: tuple[Button, ...]) -> tuple[Button, ...]:
        return tuple(sealed_button(match, seat, deal, button) for button in buttons)

    return tuple(
        replace(row, entries=sealed(row.entries)) if isinstance(row, Menu) else sealed(row)
        for row in controls.rows
        if not isinstance(row, PeopleMenu)
    )


def offered_effects(match: Match, seat: Seat, scene: Scene, deal: int) -> dict[str, Effect]:
    """What each of the seat's buttons does now, by its seal."""
    return {
        seal(match, seat, deal, button): button.effect
        for button in controls_of(match, seat, scene, deal).buttons()
        if not button.disabled and not isinstance(button.effect, Act)
    }
