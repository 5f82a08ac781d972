"""`hanpan league`: a file's standings, and import and export against the database."""

import argparse
import asyncio
import io
import json
import os
import shlex
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

from cogs.kit.config import ConfigError, load_config
from data.database import Database
from data.league.csv.export import EXPORTS, export
from data.league.csv.importing import carry_out, plan_import
from data.league.csv.steps import finish_import
from data.league.snapshot import importing_in, reading
from data.league.store import default_league
from data.schema import DatabaseUnusable, schema_version
from engine.league.csv.contents import Contents
from engine.league.csv.dates import DATE_ORDERS
from engine.league.csv.decoding import MOST_MEGABYTES, require_size
from engine.league.csv.hints import GROUPINGS, NUMBERS, PARTNERS, ROLES, SCORES, TOTALS, ZEROS
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import Choices, ImportPlan, compare
from engine.league.csv.problems import BadFile, Problem, Question
from engine.league.csv.sheet import read_sheet
from engine.league.csv.standings_rows import rows_of, standings_of
from engine.league.csv.years import year_in
from engine.league.filed import ResultState
from engine.league.league import League, the_bot
from engine.league.names import name_key
from engine.refusal import Refusal
from render.language import LANGUAGES, Words, language_of
from render.league.csv.report import game_names, preview_lines, remark_line
from render.league.csv.text_standings import text_standings
from render.league.wording import game_name
from render.plain import one_line

Command = Callable[[argparse.Namespace, Words], None]
_MOST_LISTED = 100
_TOPICS = ("game", "date", "year", "sheet", "numbers", "totals", "zeros", "group", "partners", "scores")


def add_commands(subparsers: Any) -> None:
    commands = subparsers.add_parser(
        "league", help="standings of a CSV or .xlsx file; import and export"
    ).add_subparsers(metavar="COMMAND", required=True)

    standings = _command(commands, "standings", _standings, "print a file's standings, with no token or database")
    _file_options(standings)
    standings.add_argument("--json", action="store_true", help="print one object: each game's key, and its rows")
    standings.add_argument("--zone", type=_zone, default="UTC", help="the time zone of times that have no offset")

    importing = _command(commands, "import", _import, "preview a file's results, and with --yes store them")
    _file_options(importing)
    _league_options(importing)
    importing.add_argument("--yes", action="store_true", help="store them; the bot must be stopped")
    importing.add_argument("--correct", action="store_true", help="correct stored results that differ in the file")
    importing.add_argument("--keep-duplicates", action="store_true", help="add likely duplicates too")

    exporting = _command(commands, "export", _export, "write a league's results, standings (tables) or history (audit)")
    exporting.add_argument("what", nargs="?", choices=EXPORTS, default=EXPORTS[0], help="default: results")
    _league_options(exporting)
    exporting.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: standard output")
    exporting.add_argument("--semicolons", action="store_true", help="for spreadsheets that write 7,5 for 7.5")


def _command(commands: Any, name: str, command: Command, summary: str) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    locale = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
    parser.add_argument("--language", choices=LANGUAGES, default=language_of(locale.replace("_", "-")))
    parser.set_defaults(run=lambda arguments: _run(command, arguments))
    return parser


def _file_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a CSV or .xlsx file, or - for standard input")
    parser.add_argument("--encoding", help="such as cp949, if it is not found by itself")
    parser.add_argument("--date-order", choices=DATE_ORDERS, help="how to read a date such as 07/03/2026")
    parser.add_argument("--max-mb", type=int, default=MOST_MEGABYTES, metavar="N", help="default: %(default)s")
    parser.add_argument("--game", help="the game, where the file names none")
    parser.add_argument("--date", help="the day, such as 2026-03-07, where the file gives none")
    parser.add_argument("--year", type=_year, help="the year of the earliest result, where dates have none")
    parser.add_argument("--sheet", metavar="NAME", help="one worksheet; default: all that hold results")
    parser.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="HEADING=ROLE",
        help=f"what a column holds: {', '.join(ROLES)}",
    )
    parser.add_argument("--numbers", choices=NUMBERS, help="what stands under the players' names")
    parser.add_argument("--totals", choices=TOTALS, help="whether those are each result's points, or totals so far")
    parser.add_argument("--zeros", choices=ZEROS, help="what a 0 among them means")
    parser.add_argument("--group", choices=GROUPINGS, help="how rows without ids make results, if several ways fit")
    parser.add_argument("--partners", choices=PARTNERS, help="of four players: 1 and 2, or 1 and 3")
    parser.add_argument("--scores", choices=SCORES, help="the side that the first column of points belongs to")


def _league_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--server", type=_server, metavar="ID", help="needed unless just one server has a league")
    parser.add_argument("--league", default="", metavar="NAME", help="default: the server's own league")
    parser.add_argument("--database", type=Path, metavar="FILE", help="default: the bot's")


def _zone(name: str) -> str:
    if zone := next((zone for zone in available_timezones() if zone.casefold() == name.casefold()), None):
        return zone
    raise argparse.ArgumentTypeError(f"{name!r} is not a time zone such as Asia/Seoul")


def _year(text: str) -> str:
    if str(year_in([text])) == text:
        return text
    raise argparse.ArgumentTypeError(f"{text!r} is not a year such as 2026")


def _column(text: str) -> tuple[str, str]:
    heading, _, role = text.rpartition("=")
    if heading and role in ROLES:
        return f"column:{heading}", role
    raise argparse.ArgumentTypeError(f"{text!r} is not a heading, = and one of {', '.join(ROLES)}")


def _server(text: str) -> int:
    if text.isdecimal() and len(text) < 20 and 0 < int(text) < 2**63:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a server's id")


def _run(command: Command, arguments: argparse.Namespace) -> int:
    words = Words(arguments.language)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # Windows would pipe Hangul in a code page that lacks it.
    try:
        command(arguments, words)
        sys.stdout.flush()
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except BadFile as bad:
        if bad.question:
            doubt = remark_line(bad.problems[0], words, one_line)
            print(doubt, words("csv.ask.by_flag"), *_flags(bad.question, words), sep="\n", file=sys.stderr)
        else:
            _remark(words("csv.refused", count=len(bad.problems)), bad.problems, words)
            if any(problem.reason == "csv.date_order" for problem in bad.problems):
                flags = (f"  --date-order {order}  {words(f'csv.button.{order}')}" for order in DATE_ORDERS)
                print(words("csv.ask.by_flag"), *flags, sep="\n", file=sys.stderr)
    except Refusal as refusal:
        print(words(refusal.reason, **refusal.details), file=sys.stderr)
    except (ConfigError, DatabaseUnusable, sqlite3.Error) as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"{error.filename}: {error.strerror}" if error.filename else error, file=sys.stderr)
    else:
        return 0
    return 1


def _flags(question: Question, words: Words) -> Iterator[str]:
    if question.topic == "year":
        yield from (f"  --year {year}" for year in question.options)
        return
    for option in question.options:
        value = shlex.quote(f"{one_line(question.heading, 200)}={option}") if question.heading else option
        meaning = game_name(option, words) if question.topic == "game" else words(f"csv.button.answer_{option}")
        yield f"  --{question.topic} {value}  {meaning}"


def _remark(title: str, remarks: Sequence[Problem], words: Words) -> None:
    lines = [remark_line(remark, words, one_line) for remark in remarks[:_MOST_LISTED]]
    if len(remarks) > _MOST_LISTED:
        lines.append(words("csv.more_remarks", count=len(remarks) - _MOST_LISTED))
    if lines:
        print(title, *lines, sep="\n", file=sys.stderr)


def _read(arguments: argparse.Namespace) -> tuple[bytes, ImportHints]:
    limit = min(max(arguments.max_mb, 1), 1024) * 2**20
    if arguments.file == "-":
        content = sys.stdin.buffer.read(limit + 1)
    else:
        with Path(arguments.file).open("rb") as file:
            content = file.read(limit + 1)
    require_size(len(content), limit)
    answers = {topic: answer for topic in _TOPICS if (answer := getattr(arguments, topic))} | dict(arguments.column)
    return content, ImportHints(arguments.encoding, arguments.date_order, game_names(), answers)


def _standings(arguments: argparse.Namespace, words: Words) -> None:
    content, hints = _read(arguments)
    sheet = read_sheet(content, Contents(arguments.zone), hints, int(time.time()))
    _remark(words("csv.warnings", count=len(sheet.warnings)), sheet.warnings, words)
    results = [entry.filed.result for entry in sheet.entries if entry.filed.state is ResultState.CONFIRMED]
    standings = [one for _, one in standings_of(results, sheet.names)]
    if arguments.json:
        by_game: dict[str, object] = {}
        for one in standings:
            by_game[f"{one.game}.{one.kind.name.lower()}" if one.game in by_game else one.game] = rows_of(one)
        print(json.dumps(by_game, ensure_ascii=False, indent=2))
    else:
        print("\n\n".join(text_standings(one.game, one.kind, rows_of(one), words) for one in standings))


def _database(arguments: argparse.Namespace) -> Path:
    path: Path = arguments.database or load_config().database
    return path


def _leagues(path: Path) -> list[League]:
    if not path.exists():
        return []
    with reading(path) as connection:
        schema_version(connection, path)
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'leagues'").fetchone():
            return []
        sql = "SELECT id, guild_id, name, zone, organiser_role_id, channel_id FROM leagues ORDER BY guild_id, name_key"
        return [League(*row) for row in connection.execute(sql)]


def _resume_import(path: Path, league: League) -> None:
    """Finish an import that a stop cut short. A bot that is running does so itself."""

    async def finish() -> None:
        db = await Database.open(path)
        try:
            await finish_import(db, league.id)
        finally:
            await db.close()

    with reading(path) as connection:
        unfinished = importing_in(connection, league.id)
    if unfinished:
        with suppress(DatabaseUnusable):
            asyncio.run(finish())


def _league(path: Path, arguments: argparse.Namespace) -> League:
    """A server's own league that is not stored yet has the id 0."""
    leagues = _leagues(path)
    servers = sorted({league.guild_id for league in leagues})
    if arguments.server is None and len(servers) != 1:
        raise Refusal("csv.which_server", servers=", ".join(map(str, servers)) or "-")
    server = arguments.server or servers[0]
    theirs = {name_key(league.name): league for league in leagues if league.guild_id == server}
    if league := theirs.get(name_key(arguments.league)):
        _resume_import(path, league)
        return league
    if arguments.league:
        names = ", ".join(other.name for other in theirs.values() if other.name)
        raise Refusal("csv.no_league", server=server, leagues=names or "-")
    return League(0, server, "", "UTC", None, None)


def _import(arguments: argparse.Namespace, words: Words) -> None:
    (content, hints), path, now = _read(arguments), _database(arguments), int(time.time())
    league = _league(path, arguments)
    plan = plan_import(path, league, content, hints, now) if league.id else compare(content, Contents(), hints, now)
    choices = Choices(arguments.correct, arguments.keep_duplicates)
    _remark(words("csv.warnings", count=len(plan.warnings)), plan.warnings, words)
    lines = preview_lines(
        plan.preview(choices),
        words,
        one_line,
        correcting=choices.correct_conflicts,
        keeping=choices.keep_duplicates,
        most=_MOST_LISTED,
    )
    print(*lines, sep="\n")
    added, corrected = len(plan.additions(choices)), len(plan.corrections(choices))
    if not added and not corrected:
        print(words("csv.nothing_to_import"))
    elif not arguments.yes:
        print(words("csv.only_previewed"))
    else:
        asyncio.run(_store(path, league, plan, choices, now))
        print(words("csv.imported", added=added, corrected=corrected))


async def _store(path: Path, league: League, plan: ImportPlan, choices: Choices, now: int) -> None:
    db = await Database.open(path)
    try:
        async with db.writing() as tx:
            league = league if league.id else await default_league(tx, league.guild_id)
            await carry_out(tx, league, the_bot(now), plan, choices)
    finally:
        await db.close()


def _export(arguments: argparse.Namespace, words: Words) -> None:
    path = _database(arguments)
    if not path.is_file():
        raise Refusal("csv.no_database", path=str(path))
    league = _league(path, arguments)
    if not league.id:
        raise Refusal("csv.no_league", server=league.guild_id, leagues="-")
    content = export(path, league, arguments.what, ";" if arguments.semicolons else ",")
    if arguments.output:
        arguments.output.write_bytes(content)
    else:
        sys.stdout.buffer.write(content)
