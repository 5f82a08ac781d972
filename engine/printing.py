"""Lays a view out as a few lines for a programmer to read. What players read is in `render`."""

from collections.abc import Mapping


def printed(heading: str, facts: Mapping[str, object]) -> str:
    """A line for each fact, leaving out those that are None or empty."""
    lines = [f"{label}: {_text(value)}" for label, value in facts.items() if value not in (None, (), "")]
    return "\n".join([heading, *lines])


def _text(value: object) -> str:
    if not isinstance(value, tuple):
        return str(value)
    parts = list(map(str, value))
    return (", " if any(" " in part for part in parts) else " ").join(parts)
