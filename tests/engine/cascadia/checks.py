"""Cascadia's part in tests/engine/test_properties.py."""

from engine.cascadia.tiles import TILES, TOKENS

SHORT = {}
NO_HANDS = True
SLOW_COMPUTER = True


def deck(match):
    return [*TILES, *TOKENS]


def _open(match):
    table = match.table
    tiles = [laid.tile for board in table.boards for laid in board.tiles[3:]]
    tokens = [laid.token for board in table.boards for laid in board.tiles]
    return list(filter(None, [*tiles, *tokens, *table.tiles, *table.tokens, *table.spent_tiles, *table.spent_tokens]))


def all_cards(match):
    return [*_open(match), *match.stack, *match.boxed, *match.bag]


def hidden_from(match, seat):
    return {*match.stack, *match.boxed} - set(_open(match))
