"""What each of Discord's refusals means for a message."""

from enum import Enum, auto

import aiohttp
import discord

from engine.table.table import Trouble

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


class Failure(Enum):
    """Why a request failed."""

    PASSING = auto()  # A rate limit, a server error or the connection. The request may have taken effect.
    MESSAGE_GONE = auto()
    NOT_EDITABLE = auto()  # Too old, or in an archived thread. A new message works.
    DEAD_TOKEN = auto()
    ALREADY_ANSWERED = auto()
    CONTENT_REFUSED = auto()
    CHANNEL_GONE = auto()
    LOCKED = auto()
    NO_ACCESS = auto()
    DMS_CLOSED = auto()
    QUARANTINED = auto()  # Discord takes the bot for a spammer, and lets it start no DM.
    NOT_A_MEMBER = auto()
    SERVER_UNKNOWN = auto()


_BY_CODE = {
    10003: Failure.CHANNEL_GONE,
    10004: Failure.SERVER_UNKNOWN,
    10007: Failure.NOT_A_MEMBER,
    10008: Failure.MESSAGE_GONE,
    10015: Failure.DEAD_TOKEN,
    20009: Failure.CONTENT_REFUSED,
    20026: Failure.QUARANTINED,
    30046: Failure.NOT_EDITABLE,
    40060: Failure.ALREADY_ANSWERED,
    50001: Failure.NO_ACCESS,
    50007: Failure.DMS_CLOSED,
    50027: Failure.DEAD_TOKEN,
    50083: Failure.NOT_EDITABLE,
    50278: Failure.DMS_CLOSED,
    160005: Failure.LOCKED,
    400001: Failure.CONTENT_REFUSED,
}
_IN_A_CHANNEL = {
    Failure.CHANNEL_GONE: Trouble.CHANNEL_GONE,
    Failure.LOCKED: Trouble.LOCKED,
    Failure.CONTENT_REFUSED: Trouble.REFUSED,
}


class Undelivered(Exception):
    """Discord refuses the message, and trying again at once would not help. `missing` names permissions."""

    def __init__(self, trouble: Trouble, missing: tuple[str, ...] = ()) -> None:
        super().__init__(trouble, *missing)
        self.trouble, self.missing = trouble, missing


def failure_of(error: BaseException) -> Failure:
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status >= 429:
        return Failure.PASSING
    return Failure.NO_ACCESS if error.status in (401, 403, 404) else Failure.CONTENT_REFUSED


def trouble_of(failure: Failure, *, in_dm: bool) -> Trouble:
    if in_dm:
        return Trouble.DMS_CLOSED if failure is Failure.DMS_CLOSED else Trouble.DM_REFUSED
    return _IN_A_CHANNEL.get(failure, Trouble.NO_ACCESS)
