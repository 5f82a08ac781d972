"""Standings lined up for a terminal, where a Hangul syllable is two columns wide."""

import unicodedata
from collections.abc import Mapping, Sequence

from engine.game import Scoring
from render.language import Words
from render.plain import one_line

_COUNTS = ("rank", "player", "played", "won", "drawn", "lost")
_COLUMNS = {
    Scoring.TEAM: (*_COUNTS, "match_points", "net", "mu"),
    Scoring.RANKED: (*_COUNTS, "score", "mu"),
    Scoring.SOLO: ("rank", "player", "played", "score"),
}


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text if not unicodedata.combining(char))


def _shown(value: object) -> str:
    return f"{value:.2f}" if isinstance(value, float) else one_line(str(value), 64)


def text_standings(game: str, kind: Scoring, rows: Sequence[Mapping[str, object]], words: Words) -> str:
    columns = _COLUMNS.get(kind, (*_COUNTS, "net", "mu"))
    grid = [[words(f"csv.heading.{column}") for column in columns]]
    grid += [[_shown(row[column]) for column in columns] for row in rows]
    widths = [max(map(_width, cells)) for cells in zip(*grid, strict=True)]
    lines = [words(f"{game}.name") if f"{game}.name" in words else game]
    for cells in grid:
        padded = []
        for column, cell, width in zip(columns, cells, widths, strict=True):
            gap = " " * (width - _width(cell))
            padded.append(cell + gap if column == "player" else gap + cell)
        lines.append("  ".join(padded))
    return "\n".join(lines)
