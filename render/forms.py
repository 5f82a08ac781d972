"""What a form asks, as plain values."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Field:
    """One input of a form."""

    label: str
    value: str | None = None
    hint: str | None = None
    required: bool = True
    longest: int = 100
