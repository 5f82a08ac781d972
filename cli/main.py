"""The command line."""

import argparse
import io
import sys
from pathlib import Path

from cli import doctor, league, upkeep, verify
from cli.version import VERSION
from data import private_files


def _serve(arguments: argparse.Namespace) -> int:
    import bot  # Late, as discord.py takes a while to load.

    bot.main()
    return 0


def _demo(arguments: argparse.Namespace) -> int:
    try:
        from cli import demo
    except ModuleNotFoundError as missing:
        sys.exit(f'The demo needs {missing.name}. Install hanpan with its extra, as in: pip install ".[demo]"')
    return demo.main(arguments.language, arguments.port)


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="hanpan", description="With no command, runs the bot on Discord.")
    root.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    root.set_defaults(run=_serve)
    commands = root.add_subparsers(title="commands")

    demo = commands.add_parser("demo", help="play in a browser, with no token")
    demo.add_argument("--language", choices=["en", "ko"], default="en")
    demo.add_argument("--port", type=int, help="the port on 127.0.0.1 (default: any free one)")
    demo.set_defaults(run=_demo)

    check = commands.add_parser("verify", help="check that the deals of a match record were not picked")
    check.add_argument("record", type=Path)
    check.set_defaults(run=verify.run)

    commands.add_parser("doctor", help="check the settings, the database and the files").set_defaults(run=doctor.run)

    backup = commands.add_parser("backup", help="copy the database and check the copy, even while the bot runs")
    backup.add_argument("file", type=Path, nargs="?", help="default: a dated file in the backups folder")
    backup.set_defaults(run=upkeep.backup)

    restore = commands.add_parser("restore", help="put a backup in the database's place; the bot must be stopped")
    restore.add_argument("file", type=Path)
    restore.set_defaults(run=upkeep.restore)

    league.add_commands(commands)
    return root


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Not every console can show Korean.
    private_files.restrict_new_files()
    arguments = parser().parse_args()
    sys.exit(arguments.run(arguments))
