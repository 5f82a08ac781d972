"""Krass Kariert's own panels: a reserve card instead of a pass, and the choice of where a card goes."""

import re
from dataclasses import replace

from engine.climbing.cards import Card
from engine.climbing.moves import Take
from engine.climbing.orders import StandingOrder
from engine.krass.moves import Put
from engine.krass.rules import readings_of
from engine.krass.view import KrassPhase, KrassView
from render.climbing import suggestions
from render.climbing.controls.buttons import move_button
from render.climbing.drafts import Step
from render.climbing.presenter import ClimbingPresenter
from render.climbing.wording import AnyWording
from render.drafts import draft
from render.krass.pictures import KrassFacts
from render.krass.wording import KrassWording
from render.panels import back_button, listing
from render.presenter import Suggestion
from render.screen import Button, Controls, Row, Style

_PLACE = re.compile(r"(?:#|(?<=^put ))\s*(\d+)")
_NO_PLACE = 99


class KrassPresenter(ClimbingPresenter[KrassView]):
    """There is no pass, so there are no standing orders."""

    wording = KrassWording
    facts = KrassFacts
    unreadable = "krass.refusal.unreadable"

    def respelled(self, typed: str) -> str:
        """People count places from 1, as the picture does. The notation's `@` counts from 0."""
        return _PLACE.sub(lambda place: f"@{int(place[1]) - 1 if int(place[1]) else _NO_PLACE}", typed).rstrip("#")

    def declining(self, view: KrassView, say: AnyWording, order: StandingOrder | None) -> list[Button]:
        return [
            Button(f"reserve {card}", say("button.take", card=say.card(card)), draft(Step.PLACE, card))
            for card in dict.fromkeys(view.reserves[view.me])
        ]

    def own_panel(self, view: KrassView, say: AnyWording, step: str, arguments: list[str]) -> Controls | None:
        if view.phase == KrassPhase.DRAW and view.drawn is not None:
            prompt = say("prompt.put", card=say.card(view.drawn), count=view.to_draw)
            return Controls(prompt, _place_rows(view, view.drawn, say))
        if step == Step.PLACE and arguments and (rows := _place_rows(view, arguments[0], say)):
            return Controls(say("prompt.place", card=say.card(arguments[0])), (*rows, (back_button(say.words),)))
        return None

    def choice_entries(self, view: KrassView, say: AnyWording, verb: str, text: str) -> list[Suggestion]:
        if verb == "put" and view.drawn is not None:
            cards, place = [view.drawn], text.replace("@", "")
        elif verb == "take":
            named, _, place = text.partition("@")
            reserve = view.reserves[view.me]
            named = suggestions.settled(replace(view, hand=reserve), named)
            cards = [card for card in dict.fromkeys(reserve) if suggestions.begins(view, named, (card,))]
        else:
            return []
        return [
            suggestions.entry(f"{say.card(card)} ({label})", move)
            for card in cards
            for move, label in _places(view, card, say).items()
            if str(move).startswith(verb) and place.strip() in ("", str(move.at))
        ]


def _places(view: KrassView, card: Card, say: AnyWording) -> dict[Take | Put, str]:
    """Each legal way to add this card to the hand, from left to right, with its label."""
    every: list[Take | Put] = [Put(at) if view.drawn else Take(card, at) for at in range(len(view.hand) + 1)]
    wording = KrassWording(say.scene)
    return {move: wording.place(view.hand, at) for at, move in enumerate(every) if move in view.choices}


def _place_rows(view: KrassView, card: Card, say: AnyWording) -> tuple[Row, ...]:
    """Blue where the card joins a neighbour in a combination."""
    buttons = []
    for at, (move, label) in enumerate(_places(view, card, say).items()):
        hand = (*view.hand[:at], card, *view.hand[at:])
        spans = [hand[start:end] for start in range(max(0, at - 2), at + 1) for end in range(at + 1, start + 4)]
        joins = any(len(span) > 1 and readings_of(span) for span in spans)
        buttons.append(move_button(move, label, Style.MAIN if joins else Style.PLAIN))
    return listing(buttons, say.words)
