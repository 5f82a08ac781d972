"""Changing what a frozen state holds."""

from typing import TypeVar

T = TypeVar("T")


def put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    """With `item` instead of what is at `place`, or added if `place` is just past the end."""
    return (*items[:place], item, *items[place + 1 :])
