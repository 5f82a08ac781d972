"""Saying no in a way that can be translated."""


class Refusal(Exception):
    """Something a player asked for cannot be done. `reason` is a key of the word catalogue, filled from `details`."""

    def __init__(self, reason: str, /, **details: str | int) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        """So that one raised in a worker process arrives whole."""
        return type(self), (self.reason,), {"details": self.details}


class IllegalMove(Refusal):
    """The rules forbid this move now."""


class UnreadableMove(Refusal):
    """The text names no move."""
