"""Saying no in a way that can be translated."""


class Refusal(Exception):
    """Something a player asked for cannot be done. `reason` is a key of the word catalogue, filled from `details`."""

    def __init__(self, reason: str, /, **details: str | int) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details


class IllegalMove(Refusal):
    """The rules forbid this move now."""


class UnreadableMove(Refusal):
    """The text names no move."""
