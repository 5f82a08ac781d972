import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from data import schema, startup
from data.database import Database
from data.schema import DatabaseUnusable
from engine.snapshots import decode_state, encode_state
from engine.table.clock import Clock
from engine.table.settings import PersonalSettings
from engine.tichu import GAME


@pytest.fixture
async def db(tmp_path):
    opened = await Database.open(tmp_path / "deep" / "한판 #1.db")
    yield opened
    await opened.close()


def one_value(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchone()[0]


async def test_a_commit_reaches_the_disk_and_keys_are_enforced(db):
    async with db.writing() as tx:
        settings = [await tx.value(f"PRAGMA {name}") for name in ("synchronous", "journal_mode", "foreign_keys")]
    assert settings == [2, "wal", 1]  # 2 is FULL.


async def test_readers_see_only_commits_and_an_error_undoes_everything(db):
    with pytest.raises(ZeroDivisionError):
        async with db.writing() as tx:
            await tx.run("INSERT INTO notes VALUES ('a', 'b')")
            assert await db.value("SELECT count(*) FROM notes") == 0
            raise ZeroDivisionError
    async with db.writing() as tx:
        assert await tx.value("SELECT count(*) FROM notes") == 0


async def test_a_second_bot_is_refused(db):
    with pytest.raises(DatabaseUnusable, match="Another hanpan"):
        await Database.open(db.path)


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        (f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 999", "newer hanpan"),
        ("CREATE TABLE recipes (name)", "not a hanpan database"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, sql, message):
    with closing(sqlite3.connect(path := tmp_path / "other.db")) as connection:
        connection.executescript(sql)
    before = path.read_bytes()
    with pytest.raises(DatabaseUnusable, match=message):
        await Database.open(path)
    assert path.read_bytes() == before


def test_a_migration_is_backed_up_first_and_is_all_or_nothing(tmp_path, monkeypatch):
    startup.prepare(path := tmp_path / "hanpan.db")
    version = len(schema.migrations())
    monkeypatch.setattr(schema, "MIGRATIONS", shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations"))
    (script := schema.MIGRATIONS / "9999_next.sql").write_text("CREATE TABLE added (x); nonsense;")
    with pytest.raises(DatabaseUnusable, match="nonsense"):
        startup.prepare(path)
    assert one_value(path, "SELECT count(*) FROM sqlite_master WHERE name = 'added'") == 0

    script.write_text("CREATE TABLE added (x);")
    startup.prepare(path)

    assert one_value(path, "PRAGMA user_version") == version + 1
    assert one_value(tmp_path / "backups" / f"hanpan-schema-{version}.db", "PRAGMA user_version") == version


def test_migrations_are_numbered_without_a_gap():
    assert [int(path.name[:4]) for path in schema.migrations()] == list(range(1, len(schema.migrations()) + 1))


def test_an_older_snapshot_goes_through_each_upgrade_and_a_newer_one_is_refused():
    state, _ = GAME.start(GAME.default_setup(), 4, "seed")

    class Later(type(GAME)):
        version = GAME.version + 2

        def upgrade(self, snapshot, version):
            return snapshot | {"seed": f"{snapshot['seed']} {version - GAME.version}"}

    assert decode_state(Later(), encode_state(state), GAME.version).seed == "seed 0 1"
    with pytest.raises(ValueError, match="newer"):
        decode_state(GAME, encode_state(state), GAME.version + 1)


def test_the_clock_skips_sleep_outages_and_time_set_back():
    wall = [datetime(2026, 1, 1, tzinfo=UTC)]
    clock, readings = Clock(lambda: wall[0], 100, pulse=5), []
    for step, running in [(4, True), (3600, True), (-60, True), (2, False), (3, True), (1, True)]:
        wall[0] += timedelta(seconds=step)
        readings.append(clock.now())
        clock.set_running(running)
    assert readings == [104, 104, 104, 106, 106, 107]
    assert clock.to_wall(110) == wall[0] + timedelta(seconds=3)


@pytest.mark.parametrize(
    ("hours", "moment", "until"),
    [
        ((23, 7), "2026-03-08T04:30Z", "2026-03-08T11:00Z"),  # The night on which the clocks go forward.
        ((23, 7), "2026-11-01T03:30Z", "2026-11-01T12:00Z"),  # The night on which they go back.
        ((23, 7), "2026-03-08T11:00Z", None),
        ((23, 7), "2026-03-08T03:59Z", None),
        ((0, 2), "2026-03-08T06:30Z", "2026-03-08T07:00Z"),  # 02:00 does not exist.
        ((9, 17), "2026-07-01T14:00Z", "2026-07-01T21:00Z"),
    ],
)
def test_quiet_hours_follow_the_players_zone(hours, moment, until):
    settings = PersonalSettings(time_zone="America/New_York", quiet_hours=hours)
    assert settings.quiet_until(datetime.fromisoformat(moment)) == (until and datetime.fromisoformat(until))
