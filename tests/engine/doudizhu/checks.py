"""Dou Dizhu's part in tests/engine/test_properties.py."""

from tests.engine.climbing.checks import all_cards, deck, hidden_from

__all__ = ["SHORT", "all_cards", "deck", "hidden_from"]

SHORT = {"rounds": 2}
