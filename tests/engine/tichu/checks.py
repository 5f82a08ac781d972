"""Tichu's part in tests/engine/test_properties.py."""

from itertools import chain

from engine.tichu.cards import DECK
from engine.tichu.view import Phase

SHORT = {"rounds": 2}


def deck(match):
    return DECK


def all_cards(match):
    return [*chain(*match.hands, *match.undealt, *match.table.won), *match.table.trick_cards]


def hidden_from(match, seat):
    shown = set() if seat is None else {*match.hands[seat], *match.given[seat]}
    if match.table.phase is Phase.OVER:
        shown.update(match.table.history[-1].last_hand)
    return set(chain(*match.hands, *match.undealt)) - shown
