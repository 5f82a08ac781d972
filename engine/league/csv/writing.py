"""Results, standings and the history as files that any spreadsheet opens safely."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from string import ascii_uppercase
from typing import Any
from zoneinfo import ZoneInfo

import msgspec

from engine.league.audit import Subject
from engine.league.csv.columns import COLUMNS, RARE
from engine.league.csv.contents import Contents
from engine.league.csv.formulas import guarded
from engine.league.csv.lines import BYE, VOID
from engine.league.csv.standings_rows import Cell, rows_of, standings_of
from engine.league.filed import Filed, ResultState
from engine.league.result import PlayerId, Result

_STANDINGS_COLUMNS = (
    *("season", "game", "kind", "rank", "player", "played", "won", "drawn", "lost"),
    *("match_points", "net", "score", "mu", "sigma"),
)
_AUDIT_COLUMNS = ("at", "who", "action", "result_id", "before", "after", "reason", "source", "played_in_it")
_SUBJECT: msgspec.json.Decoder[Subject] = msgspec.json.Decoder(Subject)


def _written(columns: Sequence[str], rows: Iterable[dict[str, Cell]], separator: str) -> bytes:
    def written(value: Cell) -> str:
        if isinstance(value, str):
            return '"' + guarded(value).replace('"', '""') + '"' if value else ""
        # Those who ask for semicolons write decimals with a comma.
        return "" if value is None else str(value).replace(".", "," if separator == ";" else ".")

    lines = (separator.join(written(row.get(column)) for column in columns) for row in rows)
    return "\r\n".join([separator.join(columns), *lines, ""]).encode("utf-8-sig")


def _time(moment: int, contents: Contents) -> str:
    return datetime.fromtimestamp(moment, ZoneInfo(contents.zone)).isoformat()


def results_file(contents: Contents, separator: str = ",") -> bytes:
    ids = _id_cells(contents)
    settled = [(label, filed) for label, filed in contents.results.items() if filed.state.settled]
    rows = [row for label, filed in settled for row in _result_rows(label, filed, contents, ids)]
    columns = [column for column in COLUMNS if column not in RARE or any(row.get(column) for row in rows)]
    return _written(columns, rows, separator)


def _id_cells(contents: Contents) -> dict[PlayerId, str]:
    roster = contents.roster
    answers_to = {(player.name_key, roster.current(player.id).id) for player in roster.players.values()}
    namesakes = Counter(key for key, _ in answers_to)
    guests = {one.id: f"guest:{one.id}" for one in roster.players.values() if namesakes[one.name_key] > 1}
    return guests | {one.id: f"id:{one.user_id}" for one in roster.players.values() if one.user_id is not None}


def _result_rows(label: str, filed: Filed, contents: Contents, ids: dict[PlayerId, str]) -> Iterator[dict[str, Cell]]:
    result, names = filed.result, contents.roster.names
    marks = [mark for mark, holds in ((BYE, result.bye), (VOID, filed.state is ResultState.VOID)) if holds]
    shared: dict[str, Cell] = {
        "result_id": label,
        "played_at": _time(result.played_at, contents),
        "game": result.game,
        "fixture_season": next((season.name for season in contents.seasons if season.id == result.season_id), ""),
        "challenge": result.challenge,
    }
    note = filed.note
    for index, side in enumerate(result.sides):
        for member, credited in zip(side.members, side.plays_for or side.players, strict=True):
            row = shared | {
                "side": ascii_uppercase[index] if max(result.sizes) > 1 else "",
                "player": names[member.player],
                "discord_id": ids.get(member.player),
                "points": side.points,
                "place": side.place,
                "status": ", ".join(filter(None, [member.status, *marks])),
                "note": note,
            }
            if credited != member.player:
                row |= {"plays_for": names[credited], "plays_for_id": ids.get(credited)}
            note = ""
            yield row


def _standings_rows(contents: Contents) -> Iterator[dict[str, Cell]]:
    results = [filed.result for filed in contents.results.values() if filed.state is ResultState.CONFIRMED]
    for season, standings in standings_of(results, contents.roster.names, contents.seasons):
        for row in rows_of(standings):
            yield {"season": season.name, "game": standings.game, "kind": standings.kind.name.lower(), **row}


def _described(document: str, contents: Contents) -> str:
    subject, players = _SUBJECT.decode(document), contents.roster.players
    if isinstance(subject, tuple):
        return " > ".join(players[player].name for player in subject)
    if not isinstance(subject, Result):
        return subject or ""
    sides = (
        f"{side.place}. "
        + " & ".join(players[one.player].name + (f" ({one.status})" if one.status else "") for one in side.members)
        + ("" if side.points is None else f" {side.points}")
        for side in subject.sides
    )
    return f"{subject.game} {_time(subject.played_at, contents)}: {'; '.join(sides)}"


def _audit_rows(trail: Iterable[dict[str, Any]], contents: Contents) -> Iterator[dict[str, Cell]]:
    labels = {filed.result.number: label for label, filed in contents.results.items()}
    for line in trail:
        yield {
            "at": _time(line["at"], contents),
            "who": contents.roster.names.get(line["actor"]),
            "action": line["action"],
            "result_id": labels.get(line["number"]),
            "before": _described(line["before"], contents),
            "after": _described(line["after"], contents),
            "reason": line["reason"],
            "source": line["source"],
            "played_in_it": "yes" if line["played"] else "",
        }


def standings_file(contents: Contents, separator: str) -> bytes:
    return _written(_STANDINGS_COLUMNS, _standings_rows(contents), separator)


def audit_file(trail: Iterable[dict[str, Any]], contents: Contents, separator: str) -> bytes:
    return _written(_AUDIT_COLUMNS, _audit_rows(trail, contents), separator)
