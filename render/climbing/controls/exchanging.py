"""The panels of a tribute or a tax."""

from collections.abc import Sequence
from dataclasses import replace

from engine.climbing.moves import Give, Take
from engine.climbing.view import AnyView, Duty, Task
from render.climbing.controls.buttons import cards_button, hand_buttons
from render.climbing.drafts import Step
from render.climbing.wording import AnyWording
from render.drafts import draft
from render.panels import clear_button, give_button, listing
from render.screen import Controls


def exchange(view: AnyView, duty: Duty, picked: Sequence[int], say: AnyWording) -> Controls:
    prompt = say(f"prompt.{duty.task}", name="" if duty.to is None else say.name(duty.to), count=duty.count)
    if duty.task == Task.GIVE_ANY and duty.count > 1:
        return _picking(view, prompt, picked if len(picked) <= duty.count else [], duty.count, say)
    named = {move: move.cards for move in view.choices if isinstance(move, Give)}
    offered = [cards_button(move, (move.card,), say) for move in view.choices if isinstance(move, Take)]
    in_hand_order = sorted(named, key=lambda gift: view.hand.index(gift.cards[0]))
    return Controls(
        prompt, listing(offered + [cards_button(gift, gift.cards, say) for gift in in_hand_order], say.words)
    )


def _picking(view: AnyView, prompt: str, picked: Sequence[int], count: int, say: AnyWording) -> Controls:
    words, cards = say.words, hand_buttons(view, picked, say)
    gift, ready = Give(tuple(view.hand[place] for place in picked)), len(picked) == count
    if ready:
        cards = [replace(card, disabled=card.key.startswith("pick ")) for card in cards]
    actions = (
        give_button(words, str(gift) if ready else None),
        clear_button("start_over", words, draft(Step.PICK), picked=bool(picked)),
    )
    so_far = words("panel.picked", cards=say.cards(gift.cards)) if picked else words("panel.none_picked")
    return Controls(f"{prompt}\n-# {so_far}", (*listing(cards, words), actions))
