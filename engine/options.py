"""A game's options as data, from which lobby forms and rules pages are made."""

from dataclasses import dataclass, replace
from typing import Any, Self

Value = bool | int | str


@dataclass(frozen=True, slots=True)
class Option:
    """One house rule. A number with `limits` also takes any value between them, not only its `choices`."""

    name: str
    choices: tuple[Value, ...]
    limits: tuple[int, int] | None = None
    featured: bool = False
    fewest_seats: int = 0  # It does nothing at a table that cannot seat so many.

    def allows(self, value: Value) -> bool:
        if type(value) is not type(self.choices[0]):
            return False
        if self.limits is not None and isinstance(value, int):
            return self.limits[0] <= value <= self.limits[1]
        return value in self.choices


@dataclass(frozen=True, slots=True)
class Setup:
    """What a table chose: a preset, the most seats it may have, and the options changed from the preset."""

    preset: str
    seats: int
    changes: tuple[tuple[str, Value], ...] = ()

    @property
    def chosen(self) -> dict[str, Any]:
        """The changed options by name, as keywords for a game's rules."""
        return dict(self.changes)

    def changed(self, name: str, value: Value | None) -> Self:
        """Set one option, or with None give it back to the preset."""
        others = [change for change in self.changes if change[0] != name]
        return replace(self, changes=tuple(sorted(others if value is None else [*others, (name, value)])))
