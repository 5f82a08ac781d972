"""Buttons that several of Tichu's panels share."""

from engine.tichu import legality
from engine.tichu.cards import PHOENIX, Card
from engine.tichu.combos import Combo, Kind
from engine.tichu.view import TichuView
from render.drafts import draft
from render.language import Words
from render.panels import key_of, pick_button
from render.screen import Button, Effect, Style
from render.tichu.drafts import Step, towards_play
from render.tichu.naming import card_text, combo_label, icon_name


def round_anchor(view: TichuView) -> str:
    return f"r{view.round}"


def trick_anchor(view: TichuView) -> str:
    return f"{round_anchor(view)}t{len(view.tricks)}"


def top_anchor(view: TichuView) -> str:
    """Holds while the same play is on top, so that a bomb is not refused because somebody passed."""
    return f"{trick_anchor(view)}p{len(view.trick)}"


def button(key: str, words: Words, effect: Effect, style: Style = Style.PLAIN, anchor: str = "") -> Button:
    """A button whose label is in the catalogue under its key."""
    return Button(key, words(f"tichu.button.{key}"), effect, style, anchor=anchor)


def tichu_buttons(view: TichuView, words: Words) -> list[Button]:
    asks = button("tichu", words, draft(Step.TICHU, view.round, lasting=True), Style.RISKY, round_anchor(view))
    return [asks] if legality.may_call_tichu(view) else []


def card_button(card: Card, words: Words, effect: Effect, *, picked: bool) -> Button:
    return pick_button(card, icon_name(card), card_text(card, words), effect, picked=picked)


def play_button(view: TichuView, combo: Combo, words: Words) -> Button:
    effect, label = towards_play(view, combo), combo_label(combo, words)
    if combo.kind is Kind.BOMB:
        return Button(key_of(effect), label, effect, Style.RISKY, anchor=top_anchor(view))
    if len(combo.cards) > 1:
        return Button(key_of(effect), label, effect, Style.MAIN)
    beside_icon = label if combo.cards == (PHOENIX,) else ""
    return Button(key_of(effect), beside_icon, effect, Style.MAIN, icon_name(combo.cards[0]), label)
