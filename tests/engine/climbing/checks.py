"""What the climbing games share of their part in tests/engine/test_properties.py."""

from itertools import chain


def deck(match):
    return match.table.rules.pack


def all_cards(match):
    table = match.table
    return [*chain(*match.hands), *match.stock, *table.face_up, *table.played_cards]


def hidden_from(match, seat):
    """Where a deck has several of a card, a name counts as hidden only until one of them has been seen."""
    view = match.view(seat)
    moved = [transfer.cards for transfer in view.transfers]
    seen = {*view.hand, *view.known_stock, *view.face_up, *view.played_cards, *chain(*view.shown, *moved)}
    return set(chain(*match.hands, match.stock)) - seen
