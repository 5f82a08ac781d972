"""The packed form of a finished match: lines of JSON, compressed together because each is much like the last.

The first line has the table's last state and lines, the second lists the moves, and then comes the state after each
move. They are compressed in parts, so that reading one state costs the same however long the match was.
"""

import io
import lzma
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import MISSING, fields
from itertools import groupby
from typing import Any

import msgspec

from engine.table.table import Player, Table

PACKED = ""  # In place of a table's snapshot.
LINES_IN_A_PART = 128
ENDING_LINE, MOVES_LINE, FIRST_STATE_LINE = range(3)
# Only what is about play may be packed: an erasure changes the table's row, and the packed form just later.
_LOGS = ("log", "deal_logs", "news")
_OF_SEATS = ("in_deals", "last_move")
# A window that holds about one part. The default one would take 90 MB to compress with.
_FILTERS = [{"id": lzma.FILTER_LZMA2, "dict_size": 2**19, "nice_len": 273, "pb": 0}]
_PARTS = msgspec.msgpack.Decoder(list[bytes])


class _Ending(msgspec.Struct, array_like=True):
    snapshot: msgspec.Raw
    logs: dict[str, Any]
    seats: list[dict[str, Any]]


def _without_defaults(plain: dict[str, Any], kind: type) -> dict[str, Any]:
    """A default never changes, since documents from before its field was added rely on it too."""
    defaults = {one.name: one.default for one in fields(kind)}
    defaults |= {one.name: one.default_factory() for one in fields(kind) if one.default_factory is not MISSING}
    return {name: value for name, value in plain.items() if value != defaults.get(name, MISSING)}


def split_table(document: str, snapshot: str) -> tuple[str, bytes]:
    """What stays in the table's row, where queries and erasure find it, and the first line of its packed form."""
    plain = msgspec.json.decode(document, type=dict[str, Any])
    logs = {name: plain.pop(name) for name in _LOGS if name in plain}
    seats = [{name: one.pop(name) for name in _OF_SEATS if name in one} for one in plain.get("players", ())]
    plain["players"] = [_without_defaults(player, Player) for player in plain.get("players", ())]
    ending = _Ending(msgspec.Raw(msgspec.json.format(snapshot.encode(), indent=-1)), logs, seats)
    return msgspec.json.encode(_without_defaults(plain, Table)).decode(), msgspec.json.encode(ending)


def join_table(document: str, packed: bytes) -> tuple[bytes, bytes]:
    """A packed table's whole document, and its snapshot."""
    (line,) = read_lines(packed, [ENDING_LINE])
    ending = msgspec.json.decode(line, type=_Ending)
    plain = msgspec.json.decode(document) | ending.logs
    plain["players"] = [player | seat for player, seat in zip(plain["players"], ending.seats, strict=True)]
    return msgspec.json.encode(plain), bytes(ending.snapshot)


def pack_part(lines: Sequence[bytes]) -> bytes:
    """It is read back before it is trusted with the only copy."""
    part = lzma.compress(b"\n".join(lines), check=lzma.CHECK_CRC32, filters=_FILTERS)
    if lzma.decompress(part).split(b"\n") != list(lines):
        raise ValueError("the packed lines are not those that were stored")
    return part


def join_parts(parts: list[bytes]) -> bytes:
    return msgspec.msgpack.encode(parts)


def with_ending(packed: bytes, ending: bytes) -> bytes:
    first, *others = _PARTS.decode(packed)
    before, *lines = lzma.decompress(first).split(b"\n")
    return packed if before == ending else join_parts([pack_part([ending, *lines]), *others])


def read_lines(packed: bytes, numbers: Iterable[int]) -> Iterator[bytes]:
    """These lines, in rising order. Each part is unpacked only as far as is needed."""
    parts = _PARTS.decode(packed)
    for part, wanted in groupby(numbers, lambda number: number // LINES_IN_A_PART):
        with lzma.open(io.BytesIO(parts[part])) as stream:
            lines = enumerate(stream, part * LINES_IN_A_PART)
            for number in wanted:
                yield next(line for at, line in lines if at == number).removesuffix(b"\n")
