"""Buttons for whole plays and for single cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.climbing.cards import Cards
from engine.climbing.combos import Combo
from engine.climbing.moves import Move
from engine.climbing.view import AnyView
from render.climbing.drafts import Step
from render.climbing.wording import AnyWording
from render.drafts import draft
from render.panels import pick_button
from render.screen import Button, Style, Submit

LONGEST_LABEL = 80


def move_button(move: Move, label: str, style: Style = Style.MAIN) -> Button:
    label = label if len(label) <= LONGEST_LABEL else label.replace(" ", "")
    return Button(str(move), label, Submit(str(move)), style)


def cards_button(move: Move, cards: Cards, say: AnyWording) -> Button:
    """A move that is named by its cards. A lone card shows as itself."""
    button = move_button(move, say.cards(cards))
    if len(cards) > 1:
        return button
    return replace(button, label="", icon=say.art.icon_name(cards[0]), fallback=button.label)


def play_buttons(view: AnyView, combos: Sequence[Combo], say: AnyWording) -> dict[Combo, Button]:
    """No two are labelled alike."""
    labels = {combo: say.label(view, combo) for combo in combos}
    uses, buttons = Counter(labels.values()), {}
    for combo, label in labels.items():
        if uses[label] == 1 and combo.size == 1 and combo.faces == combo.cards:
            buttons[combo] = cards_button(combo.move, combo.cards, say)
        else:
            style = Style.RISKY if combo.kind in view.rules.bombs else Style.MAIN
            buttons[combo] = move_button(combo.move, say.exact_label(view, combo) if uses[label] > 1 else label, style)
    return buttons


def picked_places(view: AnyView, arguments: Sequence[str]) -> list[int]:
    return [place for place in range(len(view.hand)) if str(place) in arguments]


def hand_buttons(view: AnyView, picked: Sequence[int], say: AnyWording) -> list[Button]:
    """The hand in the picture's order. Where order is free, equal cards share a button, and each tap picks one more."""
    stacks: dict[object, list[int]] = {}
    for place, card in enumerate(view.hand):
        stacks.setdefault(place if view.rules.keeps_order else card, []).append(place)
    buttons = []
    for stack in stacks.values():
        card, free = view.hand[stack[0]], [place for place in stack if place not in picked]
        after = {*picked, free[0]} if free else {*picked} - {*stack}
        taken = len(stack) - len(free)
        label = "" if len(stack) == 1 else f"{taken}/{len(stack)}"
        effect = draft(Step.PICK, *sorted(after))
        button = pick_button(card, say.art.icon_name(card), say.card(card), effect, picked=not free, label=label)
        if card in view.hand[: stack[0]]:
            button = replace(button, key=f"{button.key} @{stack[0]}")
        buttons.append(replace(button, style=Style.CONFIRM) if taken else button)
    return buttons
