"""Getting a token from a host who has none, and explaining one that Discord refuses."""

import getpass
import re
import sys
from pathlib import Path

from cogs.kit.config import TOKEN, ConfigError, clean_token, env_file, read_text
from data import private_files

_SHAPE = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)
_LINE = re.compile(rf"^\s*(export\s+)?{TOKEN}\s*=", re.IGNORECASE)


def token_steps() -> str:
    return (
        "To get a token:\n"
        "  1. Open https://discord.com/developers/applications and create or choose an application.\n"
        "  2. On its Bot page, press Reset Token and copy the token. No privileged intent is needed.\n"
        f"  3. Put the line {TOKEN}=<the token> in {env_file()} and start hanpan again.\n"
        "To try hanpan without a token, run `./run demo` (or `hanpan demo`)."
    )


def check_token(token: str) -> None:
    if not _SHAPE.fullmatch(token):
        raise ConfigError(
            f"{TOKEN} is not a bot token, which is three parts joined by dots. "
            f"The client secret and the public key are other things.\n{token_steps()}"
        )


def save_token(path: Path, token: str) -> None:
    lines = [line for line in read_text(path).splitlines() if not _LINE.match(line)] if path.exists() else []
    private_files.make_folder(path.parent)
    partial = path.with_name(".env.partial")
    partial.unlink(missing_ok=True)
    private_files.make_file(partial)
    partial.write_text("\n".join([f"{TOKEN}={token}", *lines, ""]), encoding="utf-8")
    partial.replace(path)


def ask_for_token() -> str:
    explanation = f"hanpan has no Discord token.\n{token_steps()}"
    if not (sys.stdin and sys.stdin.isatty()):
        raise ConfigError(explanation)
    print(f"{explanation}\n")
    try:
        token = clean_token(getpass.getpass("Or paste the token here (it is not shown), then press Enter: "))
    except (EOFError, KeyboardInterrupt):
        token = ""
    if not token:
        raise ConfigError("No token was given.")
    check_token(token)
    try:
        save_token(env_file(), token)
    except OSError as error:
        raise ConfigError(f"Cannot write {env_file()}: {error.strerror}.") from error
    print(f"Saved in {env_file()}.")
    return token
