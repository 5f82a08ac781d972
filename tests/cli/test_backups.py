"""No run of bad days leaves the host without a good copy, and nobody else can read one."""

import asyncio
import os
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from cogs.kit import config
from data import backups, health, startup
from data.database import Database
from data.schema import DatabaseUnusable
from engine.table.table import DAY
from tests.simulator.club import open_club

MARCH = [date(2026, 3, day) for day in range(1, 32)]
RESULTS = "result_id,played_at,game,player,points\n1,2026-03-01,matgo,Ann,7\n1,2026-03-01,matgo,Bob,-7\n"
needs_modes = pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")


def change(path, sql, *parameters):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(sql, parameters)


@pytest.fixture
def database(tmp_path):
    startup.prepare(path := tmp_path / "hanpan.db")
    change(path, "INSERT INTO leagues (guild_id, name, name_key) VALUES (1, '', '')")
    return path


def damage(path):
    page = health.number_in(path, "SELECT rootpage FROM sqlite_master WHERE name = 'league_audit'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def run_days(database, days, keep=3):
    for day in days:
        change(database, "UPDATE clock SET now = now + 3600")
        backups.back_up_daily(database, day, keep)
    return [path.stem.removeprefix("hanpan-daily-") for path in backups.backups_of(database, "daily")]


def mode(path):
    return path.stat().st_mode & 0o777


def test_there_is_one_a_day_and_the_newest_are_kept(database):
    assert run_days(database, [*MARCH[:4], MARCH[3]]) == ["2026-03-04", "2026-03-03", "2026-03-02"]


def test_a_wrong_date_neither_outlives_newer_copies_nor_is_dropped_before_older_ones(database):
    run_days(database, [MARCH[0] + timedelta(365 + n) for n in range(3)])
    assert run_days(database, MARCH[:2]) == ["2026-03-02", "2026-03-01", "2027-03-03"]
    assert run_days(database, [date(1970, 1, 1)]) == ["1970-01-01", "2026-03-02", "2026-03-01"]
    change(database, "UPDATE clock SET now = now + ?", 2 * DAY)
    assert run_days(database, [date(1970, 1, 1)]) == ["1970-01-01-2", "1970-01-01", "2026-03-02"]


def test_a_damaged_copy_does_not_count_and_doctor_names_it(database, hanpan):
    run_days(database, MARCH[:2], keep=2)
    damage(backups.backups_of(database, "daily")[0])
    assert "can be deleted: hanpan-daily-2026-03-02.db" in hanpan("doctor")[1]
    assert run_days(database, [MARCH[2]], keep=2) == ["2026-03-03", "2026-03-02", "2026-03-01"]


def test_the_copy_from_before_an_upgrade_goes_in_its_turn_and_the_hosts_own_stay(database, hanpan):
    backups.copy_database(database, before := backups.unused_name(database, "schema", 4))
    assert hanpan("backup")[0] == 0
    run_days(database, MARCH[:2])
    assert before.exists()
    run_days(database, MARCH[2:6])
    assert (before.exists(), len(backups.backups_of(database, "manual"))) == (False, 1)


@pytest.mark.parametrize("harm", [damage, lambda path: change(path, "INSERT INTO people VALUES (1, '{\"la')")])
def test_a_damaged_database_pushes_out_no_good_copy(database, hanpan, harm):
    good = run_days(database, MARCH[:3])
    harm(database)
    for day in MARCH[3:12]:
        with pytest.raises(DatabaseUnusable, match=r"hanpan\.db is damaged"):
            backups.back_up_daily(database, day, 3)
    assert (run_days(database, []), len(list(backups.backup_folder(database).iterdir()))) == (good, 3)
    assert (hanpan("backup", "copy.db")[0], database.with_name("copy.db").exists()) == (1, False)
    assert f'hanpan restore "{backups.backups_of(database, "daily")[0]}"' in hanpan("doctor")[1]


async def test_the_log_tells_of_a_failed_backup(tmp_path):
    async with open_club(tmp_path, backups=7) as club:
        await club.wait(1)
        await club.restart(down_for=DAY, while_down=lambda: damage(club.config.database))
        await club.wait(1)
        assert "daily backup failed" in (error := club.errors.pop())
        assert "hanpan restore" in error


def test_doctor_notices_that_backups_have_stopped(database, hanpan):
    run_days(database, MARCH[:1])
    assert "ok   backups: 1 good" in hanpan("doctor")[1]
    change(database, "UPDATE clock SET now = ?", 2 * DAY)
    assert "FAIL backups" in hanpan("doctor")[1]


def made_anew(path):
    path.unlink()
    startup.prepare(other := path.with_name("other.db"))
    other.replace(path)


@pytest.mark.parametrize("lose", [os.unlink, lambda path: path.write_bytes(b""), made_anew])
def test_nothing_starts_afresh_beside_backups_until_they_are_moved(database, hanpan, tmp_path, lose):
    run_days(database, MARCH[:1])
    (tmp_path / "in.csv").write_text(RESULTS)
    lose(database)
    with pytest.raises(DatabaseUnusable, match="there are backups"):
        asyncio.run(Database.open(database))
    importing = "league", "import", "in.csv", "--server", 1, "--yes"
    for command in [(), ("doctor",), ("backup",), importing]:
        code, printed = hanpan(*command)
        assert (code, "hanpan restore" in printed, "To start afresh" in printed) == (1, True, True), printed
    (tmp_path / "backups").rename(tmp_path / "old")
    assert hanpan(*importing)[0] == 0


def test_a_bot_that_nobody_has_used_yet_starts_again(tmp_path):
    startup.prepare(path := tmp_path / "hanpan.db")
    run_days(path, MARCH[:1])
    startup.prepare(path)
    assert health.is_sound(path)


@needs_modes
@pytest.mark.parametrize("existing", [False, True])
async def test_what_hanpan_made_is_for_its_owner_alone(tmp_path, existing):
    tmp_path.chmod(0o755)
    path = tmp_path / "new" / "hanpan.db"
    db = await Database.open(path)
    run_days(path, MARCH[:1])
    if existing:
        await db.close()
        for one in path.parent.rglob("*"):
            one.chmod(0o755 if one.is_dir() else 0o644)
        db = await Database.open(path)
    modes = {one.name: mode(one) for one in tmp_path.rglob("*")}
    await db.close()
    files = [f"hanpan{end}" for end in (".db", ".db-wal", ".db-shm", ".db.lock", "-daily-2026-03-01.db")]
    assert modes == dict.fromkeys(files, 0o600) | {"new": 0o700, "backups": 0o700}
    assert mode(tmp_path) == 0o755


@needs_modes
def test_a_backups_folder_of_the_hosts_own_is_left_open(database):
    (folder := backups.backup_folder(database)).mkdir()
    folder.chmod(0o755)
    (folder / "photos.tar").touch()
    run_days(database, MARCH[:1])
    startup.prepare(database)
    assert mode(folder) == 0o755


@needs_modes
def test_exports_the_data_folder_and_a_file_with_the_token_are_private(database, hanpan, tmp_path, monkeypatch):
    monkeypatch.setattr(config, "data_folder", lambda: tmp_path)
    (tmp_path / ".env").write_text("DISCORD_TOKEN=not-a-token")
    tmp_path.chmod(0o755)
    assert "not a bot token" in hanpan()[1]
    assert hanpan("league", "export", "-o", "out.csv")[0] == 0
    assert [mode(tmp_path / name) for name in (".", ".env", "out.csv")] == [0o700, 0o600, 0o600]


def test_doctor_prints_what_was_read_but_never_the_token(hanpan, tmp_path):
    lines = "DISCORD_TOKEN=aaa.bbb.ccc", "HANPAN_CONTACT=Ask in #help", "HANPAN_DATABASE=a.db"
    (tmp_path / ".env").write_text("\n".join(lines))
    settings = hanpan("doctor")[1]
    assert 'HANPAN_CONTACT="Ask in #help"' in settings
    assert "aaa.bbb.ccc" not in settings
