"""Exporting a league as it stood at one commit."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from data.league.csv.contents import contents_of
from data.league.snapshot import reading_league
from engine.league.csv.writing import audit_file, results_file, standings_file
from engine.league.league import League

EXPORTS = ("results", "tables", "audit")


def export(path: Path, league: League, what: str, separator: str = ",") -> bytes:
    """One of EXPORTS. Slow for a large league, so the bot runs it in a worker."""
    with reading_league(path, league.id) as connection:
        contents = contents_of(connection, league)
        if what == "audit":
            trail = connection.execute("SELECT * FROM league_audit WHERE league_id = ? ORDER BY id", (league.id,))
            return audit_file(map(dict, trail), contents, separator)
    if what == "tables":
        return standings_file(contents, separator)
    return results_file(contents, separator)


def export_within(path: Path, league: League, what: str, separator: str, most_bytes: int) -> tuple[str, bytes]:
    """A file's name and content. One that is too large is zipped, and may be too large still."""
    name, content = f"{what}.csv", export(path, league, what, separator)
    if len(content) <= most_bytes:
        return name, content
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as zipped:
        zipped.writestr(name, content)
    return f"{what}.zip", archive.getvalue()
