"""A column that says who won, and partners who are known only by their equal points."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game import AnyGame, Scoring
from engine.league.csv.grid import CsvRow
from engine.league.csv.layouts.cells import is_away, is_one_of, names_in, number
from engine.league.csv.layouts.headings import side_heading
from engine.league.csv.layouts.source import Source
from engine.league.names import name_key

WON, LOST = "won", "lost"
_YES = ("w", "win", "won", "winner", "yes", "y", "true", "1", "x", "o", "✓", "✔", "○", "*", "승", "승리", "우승")
_NO = ("l", "loss", "lose", "lost", "loser", "no", "n", "false", "0", "패", "패배")
_DRAW = ("d", "draw", "drawn", "tie", "tied", "무", "무승부", "비김")


def game_in(source: Source, rows: Sequence[CsvRow]) -> AnyGame | None:
    """A result's game, which may be written on only one of its rows."""
    return source.games.get(next((row["game"] for row in rows if row["game"]), ""))


def in_teams(game: AnyGame | None) -> bool:
    return game is not None and game.league.partners and game.scoring_of((1,) * game.seats[0]) is Scoring.TEAM


def with_partners(row: CsvRow, game: AnyGame | None) -> list[CsvRow]:
    """In a game of two teams, one row may stand for "Ann & Bob"."""
    names = [row["player"], row["partner"]] if row["partner"] else names_in(row["player"])
    if len(names) < 2 or not (in_teams(game) or row["partner"]):
        return [row]
    return [replace(row, cells=row.cells | {"player": name, "side": " ".join(names)}) for name in names]


def sides_of(rows: Sequence[CsvRow], game: AnyGame | None) -> list[str]:
    """In a game of two teams, a blank side is the one above it, and without any, partners are those who are level."""
    sides = [row["side"] for row in rows]
    if all(sides) or not in_teams(game):
        return sides
    for column in ("side",) if any(sides) else ("points", "place", "winner"):
        cells = [row[column] for row in rows]
        if column != "winner":
            for index in range(1, len(cells)):
                cells[index] = cells[index] or cells[index - 1]
        labels = [f"{column} {name_key(cell) if number(cell) is None else number(cell)}" for cell in cells]
        if 2 * labels.count(labels[0]) == len(labels) and len(set(labels)) == 2:
            return cells if column == "side" else labels
    return sides


def _named(cell: str, rows: Sequence[CsvRow]) -> list[bool]:
    """Whom the cell names: by their own names, their team's name, or the heading of their side."""
    for names in ({name_key(cell)}, set(map(name_key, names_in(cell)))):
        for column in ("player", "team_name", "side"):
            if names and names <= {name_key(row[column]) for row in rows}:
                return [name_key(row[column]) in names for row in rows]
    label = " ".join(one for one in side_heading(cell).label if one not in ("winner", "wins", "won"))
    return [bool(label) and name_key(row["side"]) == label for row in rows]


def _flagged(cells: list[str]) -> list[bool] | None:
    """Who has a mark of their own for winning. Beside an O, an X means no."""
    yes = [word for word in _YES if word != "x" or not any(is_one_of(cell, ("o", "○")) for cell in cells)]
    if all(is_away(cell) or is_one_of(cell, _YES + _NO) for cell in cells):
        return [is_one_of(cell, yes) for cell in cells]
    return None


def take_as_first_sides(rows: list[CsvRow], *, one_score: bool) -> None:
    """Beside "Player, Opponent" or "Us, Them", a W or an L is the first side's. An X could mean either.

    Where one cell has both scores, the higher is the winner's: a loss is written "21-7" as often as "7-21".
    """
    cell = rows[0]["winner"]
    if not is_one_of(cell, _YES + _NO) or is_one_of(cell, ("x", "o")) or any(_named(cell, rows)):
        return
    scores = sorted((rows[0]["points"], rows[-1]["points"]), key=lambda score: number(score) or 0)
    for row in rows:
        won = is_one_of(cell, _YES) == (row["side"] == rows[0]["side"])
        row.cells.update(winner="", verdict=WON if won else LOST)
        if one_score and all(scores):
            row.cells["points"] = scores[won]


def mark_winners(source: Source, rows: list[CsvRow], *, each_their_own: bool = False) -> None:
    """Give each row a `verdict` from its `winner` cell. Partners share one."""
    cells = [row["winner"] for row in rows]
    if not (written := [cell for cell in cells if cell and cell != "-"]):
        return
    won = _flagged(cells) if each_their_own else None
    if won is None or (all(won) and any(_named(written[0], rows))):
        won = _named(written[0], rows) if len(set(written)) == 1 else []
    if not any(won) and all(is_one_of(cell, _DRAW) for cell in written):
        won = [True] * len(rows)
    if not any(won):
        scored = any(row["points"] or row["place"] for row in rows)
        remarks = source.grid.warnings if scored else source.grid.problems
        remarks.append(rows[0].problem("csv.unknown_winner", "winner", value=written[0]))
        return
    sides = {row["side"] for row, wins in zip(rows, won, strict=True) if wins and row["side"]}
    for row, wins in zip(rows, won, strict=True):
        row.cells["verdict"] = WON if wins or row["side"] in sides else LOST


def finish(source: Source, rows: list[CsvRow], *, each_their_own: bool = False) -> None:
    """Add these rows to the grid as one result."""
    game = game_in(source, rows)
    for row, side in zip(rows, sides_of(rows, game), strict=True):
        row.cells["side"] = side
    if game:
        mark_winners(source, rows, each_their_own=each_their_own)
    source.grid.results.append(rows)
