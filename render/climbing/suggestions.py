"""Autocomplete: the legal ways to finish a half-typed command."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.climbing import plays, typed
from engine.climbing.cards import Cards, card_of, without
from engine.climbing.combos import Combo
from engine.climbing.moves import Move, Play
from engine.climbing.view import AnyView
from engine.refusal import Refusal
from render.climbing.wording import AnyWording
from render.presenter import Suggestion

LONGEST_LABEL = 100
_UNFINISHED = re.compile(r"(=1?|@|1|(?<=\d)[x×])\s*$")  # The start of =10, of a place, of 10 to 12, or of 7x3.


def entry(label: str, move: Move) -> Suggestion:
    """The command supplies the verb."""
    return Suggestion(label[:LONGEST_LABEL], str(move).partition(" ")[2])


def begins(view: AnyView, text: str, cards: Cards) -> bool:
    """Whether all that was typed so far is among these cards."""
    return not text.strip() or _named(replace(view, hand=cards), text) is not None


def settled(view: AnyView, text: str) -> str:
    """The text without a last word that names nothing yet."""
    return text if _named(view, text) else _UNFINISHED.sub("", text)


def play_entries(view: AnyView, offers: Sequence[Combo], text: str, say: AnyWording) -> list[Suggestion]:
    """The readings of the typed cards, then the longer plays that have them."""
    text = settled(view, text)
    combos = list(offers)
    if text.strip():
        named = _named(view, text) if "=" not in text and "@" not in text else None
        longer = [_having(view, combo, text, named) for combo in offers if named and combo.size > len(named)]
        combos = list(dict.fromkeys([*_readings(view, text), *filter(None, longer)]))
    places = {combo.at for combo in combos}
    return [entry(_label(view, combo, say, placed=len(places) > 1), combo.move) for combo in combos]


def _label(view: AnyView, combo: Combo, say: AnyWording, *, placed: bool) -> str:
    cards = say.exact_label(view, combo) if placed else say.cards(view.rules.laid_out(combo))
    return " · ".join(filter(None, [cards, say.combo_name(combo.kind, combo.rank, combo.faces)]))


def _named(view: AnyView, text: str) -> Cards | None:
    try:
        return typed.read_cards(view, text.partition("@")[0])
    except Refusal:
        return None


def _readings(view: AnyView, text: str) -> list[Combo]:
    try:
        moves = [move for move in typed.read_moves(view, f"play {text}") if isinstance(move, Play)]
    except Refusal:
        return []
    return [replace(plays.checked_play(view, move), at=move.at) for move in moves]


def _having(view: AnyView, combo: Combo, text: str, named: Cards) -> Combo | None:
    """An offer that has the typed cards, if need be by changing its suits to those typed."""
    rules, rank, faces = view.rules, view.rules.deck.rank, list(combo.faces)
    spare = list(without(combo.cards, named))
    for card in without(named, combo.cards):
        twin = next((other for other in spare if rank[other] == rank[card]), None)
        if twin is None:
            return None
        spare.remove(twin)
        faces = [card + face[len(twin) :] if card_of(face) == twin else face for face in faces]
    if begins(view, text, combo.cards):
        return combo
    resuited = rules.read(rules.arrange(faces))
    return resuited if resuited and plays.allowed(view, [resuited]) else None
