"""Football's part in tests/engine/test_properties.py. A seat holds the nine cards of its side, and lays one down."""

from engine.football.cards import DEFENCES, OFFENCES

SHORT = {"quarter_plays": 8}


def deck(match):
    return OFFENCES + DEFENCES


def _side(match, seat):
    return OFFENCES if seat == match.board.ball.seat else DEFENCES


def all_cards(match):
    held = [card for seat in (0, 1) for card in _side(match, seat) if card != match.calls[seat]]
    return held + [card for card in match.calls if card]


def hidden_from(match, seat):
    readings = match.board.last.readings if match.board.last else ()
    shown = {card for reading in readings for card in (reading.card, reading.defence)}
    return set(deck(match)) - shown - set(() if seat is None else _side(match, seat))
