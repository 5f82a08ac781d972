"""A file's faults and an import's preview, as lines for a message or a terminal."""

from collections.abc import Callable, Sequence

from engine.games import all_games
from engine.league.csv.plan import ImportPreview
from engine.league.csv.problems import Problem
from render.language import LANGUAGES, Words

Escape = Callable[[str, int], str]  # Makes what came from the file safe to show, and cuts it to a length.
_LONGEST_VALUE = 60
_OURS = ("columns", "games")


def game_names() -> dict[str, str]:
    """Each game's key, by its name in each language."""
    named = [key for key in all_games() if f"{key}.name" in Words(LANGUAGES[0])]
    return {Words(language)(f"{key}.name"): key for key in named for language in LANGUAGES}


def remark_line(remark: Problem, words: Words, escape: Escape) -> str:
    details = {
        name: value if isinstance(value, int) or name in _OURS else escape(value, _LONGEST_VALUE)
        for name, value in remark.details.items()
    }
    cause = words(remark.reason, **details)
    if remark.column:
        return words("csv.in_cell", row=remark.row, column=escape(remark.column, _LONGEST_VALUE), cause=cause)
    return words("csv.in_row", row=remark.row, cause=cause) if remark.row else cause


def _some(names: Sequence[str], most: int, words: Words, escape: Escape) -> str:
    shown = ", ".join(escape(name, 32) for name in names[:most])
    return shown if len(names) <= most else words("csv.and_more", some=shown, count=len(names) - most)


def preview_lines(
    preview: ImportPreview, words: Words, escape: Escape, *, correcting: bool, keeping: bool, most: int
) -> list[str]:
    """Each list names at most `most` of its items."""
    lines = [
        words("csv.preview.encoding", encoding=preview.encoding.upper()),
        words("csv.preview.new", count=preview.new),
        words("csv.preview.unchanged", count=preview.unchanged),
    ]
    if not preview.conflicts:
        lines.append(words("csv.preview.no_conflicts"))
    for key, names in (
        ("corrected" if correcting else "conflicts", preview.conflicts),
        ("kept" if keeping else "duplicates", preview.duplicates),
        ("guests", preview.guests),
    ):
        if names:
            lines.append(words(f"csv.preview.{key}", count=len(names), names=_some(names, most, words, escape)))
    return lines
