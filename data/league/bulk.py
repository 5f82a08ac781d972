"""Many rows in one statement. Row by row, SQLite's thread would queue for the interpreter at each, lock in hand."""

from collections.abc import Sequence

from data.database import Transaction
from data.documents import to_json

Rows = Sequence[Sequence[object]]


def selection(rows: Rows) -> str:
    """A query that gives these rows, as the columns c0, c1 and so on, when `to_json(rows)` is its one parameter."""
    columns = ", ".join(f"value ->> {index} AS c{index}" for index in range(len(rows[0])))
    return f"SELECT {columns} FROM json_each(?)"


def queue_rows(tx: Transaction, sql: str, rows: Rows) -> None:
    """`{rows}` in the statement stands for their `selection`."""
    if rows:
        tx.queue(sql.format(rows=selection(rows)), (to_json(rows),))
