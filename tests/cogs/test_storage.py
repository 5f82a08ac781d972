"""A disk that refuses writes costs nobody their turn, and deleted names leave the files."""

import lzma
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from cogs.storage import PACKING_SECONDS, QUIET_SECONDS
from data import privacy, startup
from engine.table.table import LIVE, MINUTE
from tests.cogs.tichu_tables import moves, on_a_single
from tests.simulator.club import answer_of, open_club, said, text_of

NAME = "Zebulon Quill"


async def set_pragma(club, pragma):
    await club.bot.db._writer.execute_fetchall(f"PRAGMA {pragma}")


async def passes(club, table_id, member):
    return await club.press(member, await club.panel(member, table_id), "Pass")


@contextmanager
def other_connection(club):
    with closing(sqlite3.connect(club.config.database, isolation_level=None)) as other:
        yield other


@pytest.mark.parametrize("trouble", ["locked", "read-only"])
async def test_a_player_whose_last_second_move_was_refused_gets_time_to_make_it_again(tmp_path, monkeypatch, trouble):
    monkeypatch.setattr("data.database.BUSY_SECONDS", 0.01)
    async with open_club(tmp_path, pulse_seconds=5) as club:
        table_id, seats = await on_a_single(club)
        await club.wait(LIVE - 3)
        with other_connection(club) as other:
            other.execute("BEGIN IMMEDIATE") if trouble == "locked" else await set_pragma(club, "query_only = ON")
            assert "did not count" in said(await passes(club, table_id, seats[1]))
            await club.wait(3 * LIVE)
        await set_pragma(club, "query_only = OFF")

        await club.wait(50)
        assert await moves(club, table_id) == []
        await club.wait(30)
        assert [made_by for _, _, made_by in await moves(club, table_id)] == ["timeout"]


async def test_the_time_since_the_last_good_write_is_given_back(tmp_path):
    async with open_club(tmp_path, pulse_seconds=5) as club:
        await club.wait(12)
        await set_pragma(club, "query_only = ON")
        before = club.bot.clock.now()
        await club.wait(LIVE)
        assert before - 10 <= club.bot.clock.now() <= before


async def test_small_writes_that_a_full_disk_still_takes_do_not_start_the_clocks(club):
    table_id = await club.start()
    await set_pragma(club, "max_page_count = 1")  # SQLite takes this to mean the present size.
    for member in await club.seated(table_id):
        await club.press(member, await club.panel(member, table_id), "No")
    before = club.bot.clock.now()
    await club.bot.db.scrub()
    await club.wait(3 * LIVE)
    assert club.bot.clock.now() == before
    await set_pragma(club, "max_page_count = 1000000")
    await club.wait(20)
    assert club.bot.clock.now() > before


def files_with_the_name(club):
    files = club.config.database.parent.glob("hanpan.db*")
    return [file.name for file in files if NAME.lower().encode() in file.read_bytes().lower()]


async def play_under_the_name(club):
    member = club.members[1] = club.guild.add_member(club.env.create_user(NAME))
    table_id = await club.start()
    await club.play(table_id, until=lambda match: match.table.move_number == 6)
    await member.slash(club.channel, "tichu resign", confirm=True)
    assert files_with_the_name(club)
    return member


async def delete(club, member):
    with club.env._bot_scope():
        await privacy.erase_person(club.bot.store, member.id)
    await club.env.settle()


@pytest.mark.parametrize("rewritten_at_once", [0, 2**23])
async def test_a_deleted_name_is_in_no_file(club, monkeypatch, rewritten_at_once):
    monkeypatch.setattr("data.database.REWRITTEN_AT_ONCE", rewritten_at_once)
    await delete(club, await play_under_the_name(club))
    assert files_with_the_name(club) == []


async def test_a_large_file_is_rewritten_once_nobody_has_clicked_for_a_while(tmp_path, monkeypatch):
    monkeypatch.setattr("data.database.REWRITTEN_AT_ONCE", 0)
    async with open_club(tmp_path, pulse_seconds=MINUTE) as club:
        await delete(club, await play_under_the_name(club))
        for _ in range(3):
            await club.wait(QUIET_SECONDS - MINUTE)
            await club.ann.slash(club.channel, "me")
        assert await club.bot.db.owes_scrub()
        await club.wait(QUIET_SECONDS + 2 * MINUTE)
        assert not await club.bot.db.owes_scrub()


async def test_the_rewriting_of_a_large_file_gives_way_to_a_click(club, monkeypatch):
    monkeypatch.setattr("data.database.REWRITTEN_AT_ONCE", 0)
    monkeypatch.setattr("data.database._STEPS_BETWEEN_LOOKS", 50)
    await delete(club, await play_under_the_name(club))
    await club.bot.db.scrub(lambda: False)
    assert await club.bot.db.owes_scrub()
    await club.start()


async def test_a_finished_match_is_packed_by_itself_and_still_replays(club):
    table_id = await club.start()
    await club.play(table_id, until=lambda match: match.table.move_number == 6)
    await club.ann.slash(club.channel, "tichu resign", confirm=True)

    async def replay():
        return text_of(answer_of(await club.press(club.ann, await club.table(table_id), "Replay")))

    before = await replay()
    await club.wait(2 * PACKING_SECONDS)
    assert not await club.bot.db.rows("SELECT 1 FROM moves")
    assert await replay() == before


async def test_a_backup_under_way_holds_up_no_deletion_and_the_name_goes_after_it(club):
    member = await play_under_the_name(club)
    with other_connection(club) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM tables").fetchall()
        await delete(club, member)
        assert files_with_the_name(club)
    await club.wait(2 * club.config.pulse_seconds)
    assert files_with_the_name(club) == []


def test_pages_that_an_earlier_release_freed_are_cleared_at_the_start(tmp_path):
    released = Path(__file__).parents[1] / "formats" / "0.1.0" / "hanpan.db.xz"
    (path := tmp_path / "hanpan.db").write_bytes(lzma.decompress(released.read_bytes()))
    with closing(sqlite3.connect(path, isolation_level=None)) as earlier:
        earlier.execute("PRAGMA secure_delete = FAST")
        earlier.execute("INSERT INTO people VALUES (1, ?)", (NAME * 50_000,))
        earlier.execute("DELETE FROM people WHERE user_id = 1")
    assert NAME.encode() in path.read_bytes()
    startup.prepare(path)
    assert NAME.encode() not in path.read_bytes()
