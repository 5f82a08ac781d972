"""Short remarks to the whole table."""

from engine.refusal import Refusal
from engine.table.match import Match
from engine.table.table import MINUTE, Remark, Table, Visitor

LONGEST = 100
A_MINUTE = 5
KEPT = 40  # Enough to hold every remark of the last minute at the largest table.


def can_talk(table: Table) -> bool:
    return table.talk and len(table.people()) > 1


def say(match: Match, visitor: Visitor, text: str) -> None:
    table, seat, now = match.table, match.greet(visitor), match.clock.now()
    match.require_playing()
    if not can_talk(table):
        raise Refusal("talk.off")
    if not text:
        raise Refusal("talk.empty")
    if len(text) > LONGEST:
        raise Refusal("talk.too_long", count=LONGEST)
    if sum(one.user_id == visitor.user_id and now - one.at < MINUTE for one in table.remarks) >= A_MINUTE:
        raise Refusal("talk.too_fast", count=A_MINUTE)
    table.remarks = [*table.remarks, Remark(visitor.user_id, table.players[seat].name, text, now)][-KEPT:]


def set_talk(table: Table, *, on: bool) -> None:
    table.talk, table.remarks = on, table.remarks if on else []
