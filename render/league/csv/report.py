"""A file's faults and an import's preview, as lines for a message or a terminal."""

from collections.abc import Callable, Sequence

from engine.games import all_games
from engine.league.csv.grid import WORKBOOK
from engine.league.csv.plan import ImportPreview, ShownResult
from engine.league.csv.problems import Problem
from render.language import LANGUAGES, Words
from render.league.wording import game_name

Escape = Callable[[str, int], str]  # Makes what came from the file safe to show, and cuts it to a length.
_LONGEST_VALUE = 60
_MOST_SIDES = 8
_OURS = ("games",)


def game_names() -> dict[str, str]:
    """Each game's key, by its name in each language."""
    named = [key for key in all_games() if f"{key}.name" in Words(LANGUAGES[0])]
    return {Words(language)(f"{key}.name"): key for key in named for language in LANGUAGES}


def remark_line(remark: Problem, words: Words, escape: Escape) -> str:
    details = {
        name: value if isinstance(value, int) or name in _OURS else escape(value, _LONGEST_VALUE)
        for name, value in remark.details.items()
    }
    if (game := remark.details.get("game")) in all_games():
        details["game"] = game_name(str(game), words)
    cause = words(remark.reason, **details)
    if remark.column and remark.row:
        cause = words("csv.in_cell", row=remark.row, column=escape(remark.column, _LONGEST_VALUE), cause=cause)
    elif remark.row:
        cause = words("csv.in_row", row=remark.row, cause=cause)
    return words("csv.in_worksheet", name=escape(remark.worksheet, 32), cause=cause) if remark.worksheet else cause


def _some(names: Sequence[str | int], most: int, words: Words, escape: Escape) -> str:
    """A number is a row."""
    shown = ", ".join(words("csv.row", row=one) if isinstance(one, int) else escape(one, 32) for one in names[:most])
    return shown if len(names) <= most else words("csv.and_more", some=shown, count=len(names) - most)


def _result_line(result: ShownResult, words: Words, escape: Escape) -> str:
    sides = (
        words("csv.preview.side", place=place, names=" & ".join(escape(name, 32) for name in names))
        + ("" if points is None else f" ({points})")
        for place, names, points in result.sides[:_MOST_SIDES]
    )
    about = " ".join(str(part) for part in (result.day, game_name(result.game, words)) if part)
    more = ", …" if len(result.sides) > _MOST_SIDES else ""
    return "- " + words("csv.in_row", row=result.row, cause=f"{about} · {', '.join(sides)}{more}")


def outside_seasons(preview: ImportPreview, words: Words) -> list[str]:
    return [words("csv.preview.no_season", count=preview.outside_seasons)] if preview.outside_seasons else []


def preview_lines(
    preview: ImportPreview, words: Words, escape: Escape, *, correcting: bool, keeping: bool, most: int
) -> list[str]:
    """Each list names at most `most` of its items."""
    lines = [
        words("csv.preview.worksheets", names=_some(preview.worksheets, most, words, escape))
        if preview.encoding == WORKBOOK
        else words("csv.preview.encoding", encoding=preview.encoding.upper()),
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
    if preview.undated:
        lines.append(words("csv.preview.undated", count=preview.undated))
    first = [_result_line(result, words, escape) for result in preview.first]
    return [*lines, *outside_seasons(preview, words), words("csv.preview.first", count=len(first)), *first]
