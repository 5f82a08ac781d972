"""The contest that the climbing games share."""

from benchmarks.duels.climbing import duel

__all__ = ["duel"]
