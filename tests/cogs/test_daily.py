"""The daily puzzle against erased data, a wrong wall clock and a change of time zone."""

import lzma
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from data import privacy
from data.database import Database
from data.league.results import select
from data.tables import challenges
from engine.table.table import DAY, HOUR, MINUTE
from tests.cogs.test_cascadia import begin, play_out
from tests.simulator.club import said, text_of

NOON = datetime(2027, 3, 10, 12, tzinfo=UTC)
RELEASED = Path(__file__).parents[1] / "formats" / "0.1.0" / "hanpan.db.xz"


def set_clock(club, ahead):
    """The host's clock alone: Discord's stays right."""
    club.bot.clock.wall = lambda: club.env.now() + timedelta(seconds=ahead)


async def leaderboard(club):
    return said(await club.cho.slash(club.channel, "cascadia leaderboard"))


async def deal_of(club, table_id):
    return (await club.match(table_id)).table.secret


async def ranked(club):
    return [row[0] for row in await club.bot.db.rows("SELECT table_id FROM tries WHERE points IS NOT NULL ORDER BY 1")]


@pytest.fixture
async def noon(club):
    await club.restart(down_for=(12 * HOUR - club.env.now().timestamp()) % DAY)
    return club


@pytest.fixture
async def db(tmp_path):
    opened = await Database.open(tmp_path / "alone.db")
    yield opened
    await opened.close()


@pytest.mark.parametrize("finished", [False, True])
async def test_erasing_ones_data_gives_no_second_try(noon, finished):
    club = noon
    first = await begin(club, club.ann, "daily")
    if finished:
        await play_out(club, first)
    await privacy.erase_person(club.bot.store, club.ann.id)
    await club.restart()

    assert "one try" in said(await club.ann.slash(club.channel, "cascadia daily"))
    assert await club.newest_table() == first
    assert await deal_of(club, await begin(club, club.bob, "daily")) == await deal_of(club, first)


async def test_the_hash_and_its_key_go_at_the_close(noon):
    club = noon
    secret = await deal_of(club, await begin(club, club.ann, "daily"))
    await privacy.erase_person(club.bot.store, club.ann.id)
    (kept,) = await club.bot.db.rows("SELECT hash, hash_key FROM erased_tries JOIN challenges ON id = challenge_id")
    assert kept["hash_key"] != secret
    assert str(club.ann.id) not in kept["hash"]

    await club.restart(down_for=DAY)

    assert await club.bot.db.rows("SELECT * FROM erased_tries") == []
    assert await club.bot.db.value("SELECT hash_key FROM challenges") is None
    assert await deal_of(club, await begin(club, club.ann, "daily")) != secret


@pytest.mark.parametrize("shown_by", ["leaderboard", "table"])
async def test_a_deal_whose_secret_is_out_never_ranks_again(noon, shown_by):
    club = noon
    anns = await begin(club, club.ann, "daily")
    secret = await deal_of(club, anns)
    set_clock(club, DAY)
    if shown_by == "table":
        await club.wait(3 * club.config.pulse_seconds)
        await play_out(club, anns)
    assert secret in (text_of(await club.table(anns)) if shown_by == "table" else await leaderboard(club))
    set_clock(club, 0)

    await play_out(club, anns)
    bobs = await begin(club, club.bob, "daily")
    await play_out(club, bobs)

    assert await deal_of(club, bobs) != secret
    assert await ranked(club) == [bobs]
    assert [filed.table_id for filed in await select(club.bot.db, "1", ())] == [bobs]
    assert await deal_of(club, bobs) not in await leaderboard(club)


@pytest.mark.parametrize("days", [1, 365])
async def test_a_right_clock_brings_a_right_puzzle_now_and_on_the_day_that_was_used(noon, days):
    club = noon
    set_clock(club, days * DAY)
    early = await begin(club, club.ann, "daily")
    await play_out(club, early)
    set_clock(club, 0)

    tables = [early]
    for down_for in (0, days * DAY):
        await club.restart(down_for=down_for)
        tables.append(await begin(club, club.ann, "daily"))
        match = await play_out(club, tables[-1])
        assert match.table.sealed_until - club.env.now().timestamp() == pytest.approx(12 * HOUR, abs=MINUTE)
        assert f"daily puzzle of {club.env.now().date()}" in (await leaderboard(club)).splitlines()[0]
        assert await deal_of(club, early) in text_of(await club.table(early))

    assert len({await deal_of(club, table_id) for table_id in tables}) == 3
    assert await ranked(club) == tables
    assert len({filed.result.challenge for filed in await select(club.bot.db, "1", ())}) == 3


async def test_a_clock_set_back_a_little_over_midnight_keeps_the_new_puzzle(db):
    midnight = NOON + timedelta(hours=12)
    await challenges.current(db, 1, "cascadia", NOON, UTC)
    new = await challenges.current(db, 1, "cascadia", midnight, UTC)

    assert await challenges.current(db, 1, "cascadia", midnight - timedelta(minutes=2), UTC) == new


@pytest.mark.parametrize("zones", [("Pacific/Kiritimati", "Etc/GMT+12"), ("America/Los_Angeles", "Asia/Seoul")])
async def test_a_change_of_time_zone_neither_cuts_a_puzzle_short_nor_repeats_a_day(db, zones):
    seen = []
    for hour in range(5 * 24):
        now = NOON + timedelta(hours=hour)
        challenge = await challenges.current(db, 1, "cascadia", now, ZoneInfo(zones[hour // 30 % 2]))
        assert 0 < challenge.closes_at - now.timestamp() <= 50 * HOUR
        if challenge not in seen:
            assert not seen or (seen[-1].closes_at <= now.timestamp() and seen[-1].day < challenge.day)
            seen.append(challenge)
    assert len(seen) >= 4


async def test_what_the_first_release_stored_keeps_its_tries_and_its_published_secrets(tmp_path):
    path, closes_at = tmp_path / "old.db", int(NOON.timestamp()) + 12 * HOUR
    path.write_bytes(lzma.decompress(RELEASED.read_bytes()))
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("DELETE FROM tries")
        old.execute("DELETE FROM challenges")
        # Server 1's puzzle is open. Server 2's was unsealed by a wrong clock, and server 3's is a year ahead.
        for server, day, ahead in ((1, "2027-03-10", 0), (2, "2027-03-10", 0), (3, "2028-03-10", 366 * DAY)):
            row = server, server, day, f"secret {server}", closes_at + ahead
            old.execute("INSERT INTO challenges VALUES (?, ?, 'cascadia', ?, ?, ?)", row)
            old.execute("INSERT INTO tries VALUES (?1, ?1, 7, ?2, 80)", (server, server != 2))
    db = await Database.open(path)
    try:
        async with db.writing() as tx:
            await challenges.erase_person(tx, 7)
        kept, published, ahead = [await challenges.current(db, server, "cascadia", NOON, UTC) for server in (1, 2, 3)]

        assert kept.secret == "secret 1"
        assert [row[0] for row in await db.rows("SELECT challenge_id FROM erased_tries")] == [kept.id]
        assert [entry.points for entry in await challenges.leaderboard(db, kept.id)] == [80]
        assert (published.name, ahead.name) == ("2027-03-10 (2)", "2027-03-10")
        assert await db.rows("PRAGMA foreign_key_check") == []
    finally:
        await db.close()


async def test_a_try_restored_from_a_backup_is_not_ranked(noon):
    table_id = await begin(noon, noon.ann, "daily")
    async with noon.changing(table_id) as match:
        match.table.restored = True

    await play_out(noon, table_id)

    assert await ranked(noon) == []


@pytest.mark.parametrize("days", [1, 365])
async def test_a_result_that_a_wrong_clock_dated_in_the_future_is_corrected(noon, days):
    club = noon
    set_clock(club, days * DAY)
    await play_out(club, await begin(club, club.ann, "daily"))
    set_clock(club, 0)

    await club.wait(2 * MINUTE)
    await leaderboard(club)

    (filed,) = await select(club.bot.db, "1", ())
    assert filed.result.played_at == pytest.approx(club.env.now().timestamp(), abs=MINUTE)


async def test_a_clock_that_is_behind_corrects_no_result(noon):
    club = noon
    await play_out(club, await begin(club, club.ann, "daily"))
    filed = await select(club.bot.db, "1", ())
    set_clock(club, -365 * DAY)

    await club.wait(3 * HOUR)
    await leaderboard(club)

    assert await select(club.bot.db, "1", ()) == filed
