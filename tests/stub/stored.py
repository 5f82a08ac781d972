"""What the database holds of a table, packed or not, for those who look at it from outside the bot."""

import zlib

import msgspec

from data.tables import packing
from data.tables.history import StoredMove


def _packed(db, table_id):
    row = db.execute("SELECT packed FROM tables WHERE id = ?", (table_id,)).fetchone()
    return row and row[0]


def whole_table(db, table_id, document, snapshot):
    return packing.join_table(document, _packed(db, table_id)) if snapshot == packing.PACKED else (document, snapshot)


def stored_moves(db, table_id):
    """Each move's seat, notation, maker, version and snapshot."""
    sql = "SELECT seat, notation, made_by, version, snapshot FROM moves WHERE table_id = ? ORDER BY number"
    rows = db.execute(sql, (table_id,)).fetchall()
    if (packed := _packed(db, table_id)) is None:
        return [(*row[:-1], zlib.decompress(row[-1])) for row in rows]
    moves = msgspec.json.decode(next(packing.read_lines(packed, [packing.MOVES_LINE])), type=list[StoredMove])
    snapshots = packing.read_lines(packed, [packing.FIRST_STATE_LINE + move.number for move in moves])
    return [(one.seat, one.notation, one.made_by, one.version, next(snapshots)) for one in moves]
