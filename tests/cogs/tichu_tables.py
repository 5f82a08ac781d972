"""Tichu positions on a simulated table, for the tests of what all tables share."""

from data.tables.history import moves_of
from engine.table.table import DAY
from tests.engine.tichu.positions import position, with_trick

HANDS = ("3g 4g 6k 8k Ag", "5g 7g 9k Jb Kb", "2g 2k Tb Qb Qr", "3b 4r 6r Jr Kr")


async def on_a_single(club, hands=HANDS, *, slow=False, people=4, **options):
    """Seat 0 has led a 4, and it is seat 1's turn. Returns the table's id and its members by seat."""
    table_id = await club.start(people=people, **({"pace": DAY} if slow else {}))
    await club.rig(table_id, with_trick(position(*hands, turn=1, **options), [(0, "4k", None)]))
    return table_id, await club.seated(table_id)


async def moves(club, table_id):
    return [(move.seat, move.notation, move.made_by) for move in (await moves_of(club.bot.db, table_id))[1:]]


async def stored(club):
    """Everything that a refused action must leave alone."""
    return [tuple(row) for row in await club.bot.db.rows("SELECT id, revision, document, snapshot FROM tables")]
