"""The panels before the first lead, and the confirmation of a call."""

from dataclasses import replace

from engine.tichu.moves import Exchange, Grand, Tichu
from engine.tichu.view import FIRST_DEAL, TichuView, others_of, partner_of
from render.drafts import draft
from render.language import Words
from render.panels import back_button, clear_button, give_button
from render.plain import plain
from render.presenter import Scene
from render.screen import Button, Controls, Draft, Style, Submit, rows_of
from render.tichu.controls.buttons import button, card_button, round_anchor, tichu_buttons
from render.tichu.drafts import NOBODY, Step
from render.tichu.naming import card_text

NAME_BESIDE_A_CARD = 8


def grand_question(view: TichuView, words: Words) -> Controls:
    anchor = f"{view.round}.0.d{FIRST_DEAL}"  # The round's first decision, so that a partner's call voids neither.
    decline = button("no_grand", words, Submit(str(Grand(False))), Style.MAIN, anchor)
    ask = button("grand", words, draft(Step.GRAND), Style.RISKY, anchor)
    return Controls(words("tichu.prompt.grand"), ((decline, ask),))


def grand_confirmation(view: TichuView, scene: Scene) -> Controls:
    words = scene.words
    # Back comes second, where the button that led here was, so that a double tap calls nothing.
    row = (button("call_grand", words, Submit(str(Grand(True))), Style.RISKY), back_button(words))
    return Controls(words("tichu.prompt.confirm_grand") + _partner_warning(view, scene), (row,))


def tichu_confirmation(view: TichuView, scene: Scene) -> Controls:
    words, anchor = scene.words, round_anchor(view)
    row = (
        button("call_tichu", words, Submit(str(Tichu())), Style.RISKY, anchor),
        button("no_tichu", words, Draft(), anchor=anchor),
    )
    return Controls(words("tichu.prompt.confirm_tichu") + _partner_warning(view, scene), (row,))


def _partner_warning(view: TichuView, scene: Scene) -> str:
    partner = partner_of(view.me)
    return "\n" + scene.words("tichu.prompt.partner_called", name=scene.name(partner)) if view.calls[partner] else ""


def exchange(view: TichuView, scene: Scene, drafted: list[str]) -> Controls:
    words = scene.words
    chosen = [card for card in drafted if card != NOBODY]
    fits = len(drafted) == 3 and len(set(chosen) & set(view.hand)) == len(chosen)
    slots = tuple(drafted) if fits else view.given or (NOBODY,) * 3

    ready = NOBODY not in slots and slots != view.given
    actions = [
        give_button(words, str(Exchange(slots)) if ready else None),
        clear_button("start_over", words, draft(Step.GIVE, NOBODY, NOBODY, NOBODY), picked=set(slots) != {NOBODY}),
        *tichu_buttons(view, words),
    ]
    if view.given:
        actions.append(replace(button("keep", words, Draft()), disabled=slots == view.given))
    cards = [_gift_button(words, slots, card) for card in view.hand]
    return Controls(_exchange_prompt(view, scene, slots), (*rows_of(cards), tuple(actions)))


def _gift_button(words: Words, slots: tuple[str, ...], card: str) -> Button:
    if card in slots:
        freed = draft(Step.GIVE, *(NOBODY if slot == card else slot for slot in slots))
        return card_button(card, words, freed, picked=True)
    if NOBODY not in slots:
        return replace(card_button(card, words, draft(Step.GIVE, *slots), picked=False), disabled=True)
    free = slots.index(NOBODY)
    return card_button(card, words, draft(Step.GIVE, *slots[:free], card, *slots[free + 1 :]), picked=False)


def _exchange_prompt(view: TichuView, scene: Scene, slots: tuple[str, ...]) -> str:
    """All three gifts are listed from the start, on lines too short to wrap, so that the buttons stay put."""
    words, takers = scene.words, others_of(view.me)
    first, second, third = (
        f"{'?' if card == NOBODY else card_text(card, words)} → {plain(scene.names[seat], NAME_BESIDE_A_CARD)}"
        for card, seat in zip(slots, takers, strict=True)
    )
    if NOBODY in slots:
        at = slots.index(NOBODY)
        name = plain(scene.names[takers[at]], NAME_BESIDE_A_CARD)
        question = words("tichu.prompt.give_to", taker=words(f"tichu.prompt.taker.{at}", name=name))
    elif slots == view.given:
        question = words("tichu.prompt.given")
    else:
        question = words("tichu.prompt.give_instead" if view.given else "tichu.prompt.give")
    return f"{question}\n-# {first} · {second}\n-# {third}"
