"""What a guided game undertakes to teach."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Course:
    """Names of lessons. Those of `scoring` and `playing` that do not come up are taught at the end."""

    scoring: tuple[str, ...] = ()
    playing: tuple[str, ...] = ()
    urgent: tuple[str, ...] = ()  # They explain the question asked, or a warning, so they never wait for room.
