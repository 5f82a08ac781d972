"""A person's own record."""

import lzma
from dataclasses import replace
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path

import pytest

from data import preferences, server_deletion
from data.database import Database
from data.filing import file_match
from data.tables import career_backlog, careers
from data.tables.store import TableStore
from engine.game import Level
from engine.table.career import Entry, Totals, Verdict
from engine.table.clock import Clock
from engine.table.match import MadeBy
from engine.table.table import DAY, Ending, Status
from tests.cogs.test_dm import begin, press, totals
from tests.simulator.club import answer_of, labels_of, said, text_of

RELEASED = Path(__file__).parent.parent / "formats" / "0.1.0" / "hanpan.db.xz"


async def play_out(club, table_id, made_by=MadeBy.PLAYER):
    """With no taps, and people against computers that only make the safe move. Returns each deal's result."""
    results = []
    async with club.changing(table_id) as match:
        while match.table.status is Status.PLAYING:
            deal, state = next(iter(match.open_deals().items()))
            if not state.waiting_on():
                match.move(None, state.timer().move, MadeBy.TIMER, deal)
            elif match.table.players[seat := state.waiting_on()[0]].user_id:
                match.move(seat, match.game.choose(state.view(seat), club.rng), made_by, deal)
            else:
                match.move(seat, state.default(seat), MadeBy.COMPUTER, deal)
            if match.deals or not match.has_deal_to_finish or match.state.over:
                results.append({seat: side.points for side in match.state.result() for seat in side.seats})
    return match, results


def best_gain(results, seat):
    points = [0, *(result.get(seat, 0) for result in results)]
    return max(after - before for before, after in pairwise(points)) or None


def test_only_a_loss_ends_a_run_of_wins():
    verdicts = (Verdict.WON, Verdict.HELPED, Verdict.WON, Verdict.PLAYED, Verdict.LOST, Verdict.WON)
    assert Totals().after(Entry(verdict, 2, None) for verdict in verdicts) == Totals(6, 3, 12, 1, 2, None)


@pytest.mark.parametrize("pace", [120, DAY])
async def test_points_and_the_best_deal_one_at_a_time_and_side_by_side(club, pace):
    match, results = await play_out(club, await club.start("matgo", 2, deals=6, pace=pace))
    assert (match.deals is not None) == (pace == DAY)
    for seat, member in enumerate(await club.seated(match.table.id)):
        (career,) = await careers.of_person(club.bot.db, member.id)
        won, points = int(results[-1][seat] > 0), results[-1][seat]
        assert (career.against, career.totals) == ("people", Totals(1, won, points, won, won, best_gain(results, seat)))
    assert "Your record" in text_of(await club.panel(club.ann, match.table.id))
    assert "Your record" not in text_of(await club.table(match.table.id))


async def test_a_run_of_wins_offers_the_next_level(club):
    table_id = await begin(club, "bigtwo start")
    for run in (1, 2, 3):
        match, results = await play_out(club, table_id)
        assert (await totals(club))[0].streak == run
        offered = "Take on the strong computer" in labels_of(await club.panel(club.ann, table_id))
        assert offered == (run == 3)
        assert match.table.people()[0].career_entry.best == best_gain(results, match.table.seat_of(club.ann.id))
        await press(club, table_id, "Take on" if offered else "Rematch")
        table_id += 1
    assert (await club.match(table_id)).table.rules.level is Level.STRONG
    assert (await preferences.habit(club.bot.db, club.ann.user.dm_channel.id, "bigtwo")).level is Level.STRONG


@pytest.mark.parametrize("made_by", [MadeBy.COMPUTER, MadeBy.TIMEOUT, MadeBy.PLAYER])
async def test_the_computers_play_earns_no_win_and_no_best(club, made_by):
    table_id = await begin(club, "bigtwo start")
    async with club.changing(table_id) as match:
        match.table.people()[0].hints = 1000 * (made_by is MadeBy.PLAYER)
    await play_out(club, table_id, made_by)
    (found,) = await totals(club)
    assert found.points > 0
    assert replace(found, points=0) == Totals(matches=1)
    assert "over a quarter" in text_of(await club.panel(club.ann, table_id))


async def test_it_is_private_until_shared_and_outlives_its_server(club):
    assert "Nothing here yet" in said(await club.ann.slash(club.channel, "me"))
    await play_out(club, await club.start("matgo", 1, 1, deals=2))
    before = await totals(club)
    assert "`/me`" in said(await club.ann.slash(club.channel, "league card"))
    await club.bot.db._writer.executescript("DELETE FROM career_entries; INSERT INTO career_backlog VALUES (1)")
    own = answer_of(await club.ann.slash(club.channel, "me"))
    assert own.ephemeral
    assert "**Matgo**, Normal computer: Matches 1" in text_of(own)
    assert await totals(club) == before

    shared = answer_of(await club.press(club.ann, own, "Show to the channel"))
    assert (shared.ephemeral, text_of(shared), len(shared.attachments)) == (False, text_of(own), 1)

    await server_deletion.delete_server(club.bot.db, club.guild.id)
    assert await club.newest_table() is None
    assert said(await club.ann.user.slash("me")) == text_of(own)


async def test_a_match_that_people_agree_to_end_is_in_no_record(club):
    table_id = await club.start("football start", 2)
    for member in (club.ann, club.bob):
        await member.slash(club.channel, "football end", confirm=True)
    assert (await club.match(table_id)).table.ending is Ending.AGREED
    assert await totals(club) == []


async def test_the_last_releases_matches_are_entered(tmp_path):
    (tmp_path / "hanpan.db").write_bytes(lzma.decompress(RELEASED.read_bytes()))
    db, expected = await Database.open(tmp_path / "hanpan.db"), []
    try:
        store = TableStore(db, Clock(lambda: datetime(2027, 1, 1, tzinfo=UTC), 0, 5), file_match)
        await career_backlog.work_off(store)
        for (table_id,) in await db.rows("SELECT id FROM tables WHERE document ->> 'ending' = 'played'"):
            match = await store.load(table_id)
            seats = [(match.table.players[seat], side) for side in match.state.result() for seat in side.seats]
            expected += [(table_id, player.user_id, side.points) for player, side in seats if player.user_id]
        assert expected
        assert set(expected) <= set(map(tuple, await db.rows("SELECT table_id, user_id, points FROM career_entries")))
    finally:
        await db.close()
