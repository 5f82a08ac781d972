"""Budgets that need no clock, so that tests and training can be repeated exactly."""

from itertools import count

from engine.game import Budget


def steps(allowed: int) -> Budget:
    asked = count()
    return lambda: next(asked) < allowed
