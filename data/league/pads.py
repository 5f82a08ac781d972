"""Stored score pads. A report or a correction is held here too, while its author is asked a question about it."""

from dataclasses import dataclass
from sqlite3 import Row

import msgspec

from data.database import Reader, Transaction
from data.documents import to_json
from data.league.players import acting_player, roster
from engine.league.league import Actor, checked_text
from engine.league.pad import Pad
from engine.league.reports import own_id, plays_in, require_part
from engine.league.result import PlayerId
from engine.refusal import Refusal

KEPT_SECONDS = 30 * 86400
MOST_PADS = 20  # Of one person.


@dataclass(frozen=True, slots=True)
class StoredPad:
    """If `held`, the pad has no lines and its `blank` is a whole report."""

    id: int
    owner: PlayerId
    pad: Pad
    note: str
    held: bool
    fixture_id: int | None


def _stored(row: Row) -> StoredPad:
    pad = msgspec.json.decode(row["document"], type=Pad)
    return StoredPad(row["id"], row["owner"], pad, row["note"], bool(row["held"]), row["fixture_id"])


async def add_pad(
    tx: Transaction,
    league_id: int,
    actor: Actor,
    pad: Pad,
    *,
    note: str = "",
    held: bool = False,
    fixture_id: int | None = None,
    may_be_guest: bool = False,
) -> StoredPad:
    """With `may_be_guest`, one of its guests has a name that fits the actor."""
    owner = await acting_player(tx, league_id, actor)
    if not held and not may_be_guest:
        require_part(await roster(tx, league_id), actor, pad.blank)
    await tx.run("DELETE FROM league_pads WHERE changed_at < ?", (actor.at - KEPT_SECONDS,))
    sql = "SELECT count(*) FROM league_pads WHERE league_id = ? AND owner = ? AND NOT held"
    if not held and await tx.value(sql, (league_id, owner)) >= MOST_PADS:
        raise Refusal("league.too_many", most=MOST_PADS)
    [row] = await tx.rows(
        "INSERT INTO league_pads VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
        (league_id, owner, to_json(pad), checked_text(note), held, fixture_id, actor.at),
    )
    return _stored(row)


async def get_pad(db: Reader, league_id: int, actor: Actor, pad_id: int) -> StoredPad:
    """For its owner, one of its players, or an organiser."""
    row = await db.row("SELECT * FROM league_pads WHERE id = ? AND league_id = ?", (pad_id, league_id))
    if row is None:
        raise Refusal("league.pad.gone")
    stored, players = _stored(row), await roster(db, league_id)
    if stored.owner != own_id(players, actor):
        require_part(players, actor, stored.pad.blank)
    return stored


async def latest_pad(db: Reader, league_id: int, actor: Actor) -> StoredPad:
    players = await roster(db, league_id)
    own = players.of_user(actor.user_id)
    sql = "SELECT * FROM league_pads WHERE league_id = ? AND NOT held ORDER BY changed_at DESC, id DESC"
    for stored in map(_stored, await db.rows(sql, (league_id,))):
        if own is not None and (stored.owner == own.id or plays_in(players, actor, stored.pad.blank)):
            return stored
    raise Refusal("league.pad.none")


async def save_pad(tx: Transaction, pad_id: int, pad: Pad, now: int) -> None:
    document = to_json(pad)
    await tx.run("UPDATE league_pads SET document = ?, changed_at = ? WHERE id = ?", (document, now, pad_id))


async def remove_pad(tx: Transaction, pad_id: int) -> None:
    await tx.run("DELETE FROM league_pads WHERE id = ?", (pad_id,))
