"""Whole matches through the table store, which files them with each game's own counts."""

import json
from collections import Counter
from datetime import UTC, datetime
from random import Random

from data.filing import file_match
from data.tables.store import TableStore
from engine.games import all_games
from engine.table import lobby
from engine.table.clock import Clock
from engine.table.match import MadeBy
from engine.table.table import Status, Table, TableOptions, Visitor
from tests.data.league.stored_league import ANN, BOB, CHO, DEE, NOW


async def play(stored, key, people, **options):
    game, rng = all_games()[key], Random(5)
    setup = game.default_setup()
    for name, value in options.items():
        setup = setup.changed(name, value)
    store = TableStore(stored.db, Clock(lambda: datetime.fromtimestamp(NOW, UTC), 0, 5), file_match)
    first, *others = (Visitor(one.user_id, one.name, "en", one.user_id) for one in people)
    table = Table(key, key, stored.league.guild_id, 1, "en", TableOptions(setup), secret="5" * 64)
    await store.create(table, first)
    async with store.changing(table.id) as match:
        for visitor in others:
            lobby.join(match, visitor)
        lobby.begin(match, first)
        while match.table.status is Status.PLAYING:
            if timer := match.state.timer():
                match.move(None, timer.move, MadeBy.TIMER)
            else:
                seat = match.state.waiting_on()[0]
                bold = [move for move in match.state.legal_moves(seat) if str(move) in ("go", "grand yes")]
                move = bold[0] if bold and rng.random() < 0.5 else match.state.default(seat)
                match.move(seat, move, MadeBy.PLAYER)
    rows = await stored.db.rows("SELECT value FROM moves, json_each(events)")
    members = [one for side in (await stored.case(1)).result.sides for one in side.members]
    return [json.loads(row[0]) for row in rows], sum((Counter(dict(one.tallies)) for one in members), Counter())


async def test_tichu_calls_are_counted_as_they_were_settled(stored):
    events, counted = await play(stored, "tichu", (ANN, BOB, CHO, DEE), target_score=300)

    calls = [event["number"] for event in events if event["kind"] == "call_settled"]
    assert counted["tichu_called"] + counted["grand_called"] == len(calls) > 0
    assert counted["tichu_made"] == calls.count(100)
    assert counted["rounds"] == 4 * sum(event["kind"] == "scored" for event in events)


async def test_gos_and_baks_are_counted_deal_by_deal(stored):
    events, counted = await play(stored, "gostop", (ANN, BOB, CHO), hands=10)

    wins = sum(event["kind"] == "ended" and event["seat"] is not None for event in events)
    assert (counted["deals"], counted["deals_won"], counted["deals_lost"]) == (30, wins, 2 * wins)
    assert counted["went"] == sum(event["kind"] == "go" and event["number"] == 1 for event in events) > 0
    assert counted["pibak"] + counted["gwangbak"] > 0
    assert sum((await stored.nets("gostop")).values()) == 0
