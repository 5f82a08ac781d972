"""The host's settings, from the environment and `.env`."""

import difflib
import io
import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Protocol, runtime_checkable

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from data import private_files
from engine.games import all_games
from engine.saved_files import read_up_to

ROOT = Path(__file__).resolve().parents[2]
TOKEN = "DISCORD_TOKEN"
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_LARGEST_FILE = 64 * 1024
_CONTACT = "HANPAN_CONTACT"
_COMMENT = re.compile(r"(^|\s)#+(\s.*)?$")  # Unlike the name of a channel, it has a space after its "#".
_QUOTED = re.compile(r"""(["'“‘])([^"“”]*)["'”’]""")
_DECODER = """
import json, sys
sys.path.insert(0, sys.argv[1])
from engine.saved_files import decoded
print(json.dumps(decoded(sys.stdin.buffer.read())))
"""


class ConfigError(Exception):
    """A setting cannot be used. The message names it, and says what to do."""


@runtime_checkable
class Charted(Protocol):
    """A game whose charts a host can replace."""

    def use_charts(self, source: Path, decode: Callable[[bytes], str | None]) -> None:
        """Begin new matches with the charts in a file or folder. A ValueError says what is wrong with them."""


@dataclass(frozen=True, slots=True)
class Config:
    """The fields after `log_level` are not settings: the demo and the tests change them."""

    database: Path
    token: str = field(default="", repr=False)
    card_folders: Mapping[str, Path] = field(default_factory=dict)
    charts: Mapping[str, Path] = field(default_factory=dict)
    backups: int = 7
    workers: int = 1
    contact: str = ""
    log_level: str = "INFO"

    pulse_seconds: float = 5
    requests_per_second: float = 45
    rate_limited: bool = True
    direct_messages: bool = True
    upload_icons: bool = True


def data_folder() -> Path:
    return user_data_path("hanpan", appauthor=False)


def env_file() -> Path:
    """The `.env` of the working folder, the checkout or the data folder; if there is none, where to put one."""
    home = ROOT if (ROOT / ".env.example").exists() else data_folder()
    candidates = [folder / ".env" for folder in (Path.cwd(), home, data_folder())]
    # Path.is_file raises in a folder that this user may not enter, as after `sudo -u` from another's home.
    return next(filter(os.path.isfile, candidates), home / ".env")


@lru_cache(maxsize=1)
def decoded_apart(raw: bytes) -> str | None:
    """`decoded`, in a process that then ends, as the bot would otherwise hold chardet's models for good."""
    command = [sys.executable, "-P", "-c", _DECODER, str(ROOT)]
    text: str | None = json.loads(subprocess.check_output(command, input=raw))
    return text


def read_text(path: Path) -> str:
    try:
        raw = read_up_to(path, _LARGEST_FILE)
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from error
    if raw is None:
        raise ConfigError(f"{path} is larger than 64 KB, so it is not a settings file.")
    if (text := decoded_apart(raw)) is None:
        raise ConfigError(f"{path} is not text. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def card_setting(game: str) -> str:
    return f"HANPAN_{game.upper()}_CARDS"


def charted_games() -> dict[str, Charted]:
    """The games that take a host's charts, by the name of the setting that gives them."""
    return {f"HANPAN_{key.upper()}_CHARTS": game for key, game in all_games().items() if isinstance(game, Charted)}


def setting_names() -> list[str]:
    fixed = ["DATABASE", "BACKUPS", "WORKERS", "CONTACT", "LOG_LEVEL"]
    return [TOKEN, *(f"HANPAN_{name}" for name in fixed), *map(card_setting, all_games()), *charted_games()]


def _file_values(path: Path) -> dict[str, str]:
    values: dict[str, str] = {}
    # Doubled, so that the backslashes of a quoted Windows path are not read as escapes.
    text = "\n".join(
        line.replace("\\", "\\\\") if line.partition("=")[2].lstrip()[:1] in ('"', "'") else line
        for line in read_text(path).split("\n")
    )
    for binding in parse_stream(io.StringIO(text)):
        skipped = len(binding.original.string) - len(binding.original.string.lstrip())
        where = f"{path}, line {binding.original.line + binding.original.string[:skipped].count(chr(10))}"
        if binding.error or (binding.key is not None and binding.value is None):
            raise ConfigError(f"{where}: write a setting as NAME=value.")  # Not quoted: it may be the token.
        if binding.key is None:
            continue
        name, value = binding.key.upper(), (binding.value or "").strip()
        if name.startswith("HANPAN_") and name not in setting_names():
            nearest = difflib.get_close_matches(name, setting_names(), 1, 0)[0]
            raise ConfigError(f"{where}: there is no setting {name}. Did you mean {nearest}?")
        written = binding.original.string.partition("=")[2].strip()
        if not written.startswith(('"', "'")):
            if name == _CONTACT:
                value = _COMMENT.sub("", written).strip()
            elif written.startswith("#"):
                continue
        # As after `echo >>` on a file with no last line break. /help would show the token as the contact.
        if name in setting_names() and (stray := next((one for one in setting_names() if f"{one}=" in value), None)):
            raise ConfigError(f"{where}: put {stray} on a line of its own.")
        if value:
            values[name] = value
    return values


def clean_token(text: str) -> str:
    return text.strip().strip("\"'“”‘’<>").removeprefix("Bot ").strip()


def _unquoted(text: str) -> str:
    """Docker hands on a file's quotes, and a word processor's curly ones are no quotes to the parser."""
    return quoted[2] if (quoted := _QUOTED.fullmatch(text)) else text


def _number(values: Mapping[str, str], name: str, default: int, least: int, most: int) -> int:
    text = values.get(name, str(default))
    if not (text.isdecimal() and len(text) < 6 and least <= int(text) <= most):
        raise ConfigError(f"{name} must be a whole number from {least} to {most}, not {text[:40]!r}.")
    return int(text)


def load_config(path: Path | None = None) -> Config:
    """The environment wins over the file. A relative path in the file is taken from the file's folder."""
    path = path or env_file()
    environment = {name: value for name in setting_names() if (value := os.environ.get(name, "").strip())}
    values = (_file_values(path) if path.exists() else {}) | environment

    def location(name: str) -> Path:
        base = Path.cwd() if name in environment else path.resolve().parent
        try:
            os.fsencode(values[name])
        except UnicodeEncodeError:
            raise ConfigError(f"{name} has letters that this system's locale lacks. Set LANG=C.UTF-8.") from None
        try:
            found = base / Path(os.path.expandvars(values[name].strip("“”‘’"))).expanduser()
            with suppress(FileNotFoundError):
                found.stat()
        except (OSError, RuntimeError, ValueError) as error:  # RuntimeError: "~name" is nobody's home.
            raise ConfigError(f"{name} is not a usable path: {getattr(error, 'strerror', error)}") from error
        return found

    database = location("HANPAN_DATABASE") if "HANPAN_DATABASE" in values else data_folder() / "hanpan.db"
    if database.is_dir():
        raise ConfigError(f"HANPAN_DATABASE is the folder {database}. Name a file, such as {database / 'hanpan.db'}.")
    level = values.get("HANPAN_LOG_LEVEL", "INFO").upper()
    if level not in _LOG_LEVELS:
        raise ConfigError(f"HANPAN_LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}, not {level[:40]!r}.")
    return Config(
        database=database,
        token=clean_token(values.get(TOKEN, "")),
        card_folders={game: location(card_setting(game)) for game in all_games() if card_setting(game) in values},
        charts={name: location(name) for name in charted_games() if name in values},
        backups=_number(values, "HANPAN_BACKUPS", 7, 0, 365),
        workers=_number(values, "HANPAN_WORKERS", 1, 1, 32),
        contact=_unquoted(values.get(_CONTACT, "")),
        log_level=level,
    )


def restrict_host_files(config: Config) -> None:
    """Close the data folder, unless the checkout was put there, and a `.env` that holds the token."""
    if not (data_folder() / ".env.example").exists() and data_folder() in (config.database.parent, env_file().parent):
        private_files.restrict(data_folder())
    if env_file().exists() and TOKEN in _file_values(env_file()):
        private_files.restrict(env_file())
