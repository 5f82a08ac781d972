"""Logs that can be pasted into a bug report: they hold no token and no hand."""

import logging
import re
import sqlite3
import traceback
from typing import Any

import aiohttp
import discord

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
# These errors speak of the network or the disk. Any other's message could quote a game state.
_QUOTABLE = (discord.HTTPException, aiohttp.ClientError, OSError, sqlite3.Error, ImportError)


class DiscreetFormatter(logging.Formatter):
    """Hides tokens, and shows where an error happened without what it says."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def formatException(self, ei: Any) -> str:
        parts, error, seen = [], ei[1], set()
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            message = f": {error}" if isinstance(error, _QUOTABLE) else ""
            parts.append(f"{''.join(traceback.format_tb(error.__traceback__))}{type(error).__name__}{message}")
            error = error.__cause__ or error.__context__
        return "\nwhich led to\n".join(reversed(parts))

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None
        text = _INTERACTION_TOKEN.sub(r"\1<token>", super().format(record))
        return text.replace(self._token, "<token>") if self._token else text


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    # At DEBUG these print whole payloads and queries, hands included.
    for library in ("discord", "aiosqlite", "asyncio", "PIL", "filelock"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.getLogger().level))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
