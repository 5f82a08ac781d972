"""Zheng Shangyou's part in tests/engine/test_properties.py."""

from tests.engine.climbing.checks import all_cards, deck, hidden_from

__all__ = ["SHORT", "all_cards", "deck", "hidden_from"]

SHORT = {"target": 3, "mode": "solo"}  # A team mode fits one table size, and is run by climbing/test_options.py.
