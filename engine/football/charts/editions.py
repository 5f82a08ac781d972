"""How a match names its charts: by edition if they ship with hanpan, and otherwise by their packed cells.

Either name is enough on its own, so a match needs no file after a restart, in a worker or on another machine.
An edition that has shipped must therefore never change. New values are a new folder.
"""

import base64
import zlib
from functools import lru_cache
from itertools import islice
from pathlib import Path

from engine.football.cards import CHARTED, DEFENCES, OFFENCES
from engine.football.charts.files import read_charts
from engine.football.charts.model import ALLOWED, ALLOWED_MODIFIER, Allowed, BadCharts, Cell, Charts, yards_of
from engine.football.dice import COLUMNS, ROWS

STANDARD = "standard-1"
FOLDER = Path(__file__).parent
_EDITIONS = {name: read_charts(FOLDER / name, bytes.decode) for name in (STANDARD,)}  # Ours are UTF-8.

_PACKED = "packed-1:"
_CODES: tuple[Cell, ...] = (*range(-99, 111), "F", "I", "G", "X")
_LENGTH = len(CHARTED) * len(ROWS) * len(COLUMNS) + len(OFFENCES) * len(DEFENCES)


def _flat(charts: Charts) -> list[Cell]:
    cells = [cell for card in CHARTED for row in charts.cells[card] for cell in row]
    return cells + [modifier for card in OFFENCES for modifier in charts.modifiers[card]]


def name_of(charts: Charts) -> str:
    flat = _flat(charts)
    for name, edition in _EDITIONS.items():
        if _flat(edition) == flat:
            return name
    return _PACKED + base64.b64encode(zlib.compress(bytes(map(_CODES.index, flat)), 9)).decode()


@lru_cache(maxsize=32)
def charts_named(name: str) -> Charts:
    if name in _EDITIONS:
        return _EDITIONS[name]
    if not name.startswith(_PACKED):
        raise BadCharts("this hanpan does not have that edition of the charts")
    try:
        codes = zlib.decompressobj().decompress(base64.b64decode(name.removeprefix(_PACKED)), _LENGTH + 1)
        cells = iter([_CODES[code] for code in codes])
    except (ValueError, IndexError, zlib.error) as error:
        raise BadCharts("the packed charts are damaged") from error

    def take(count: int, allowed: Allowed) -> tuple[Cell, ...]:
        row = tuple(islice(cells, count))
        if len(codes) != _LENGTH or not all(cell in allowed for cell in row):
            raise BadCharts("the packed charts are damaged")
        return row

    return Charts(
        {card: tuple(take(len(COLUMNS), ALLOWED[card]) for _ in ROWS) for card in CHARTED},
        {card: tuple(map(yards_of, take(len(DEFENCES), ALLOWED_MODIFIER))) for card in OFFENCES},
    )
