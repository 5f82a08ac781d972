"""The two promises: what was offered keeps working, and what was stored opens whole."""

import json
import lzma
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from cli.verify import read_record
from data.database import Database
from data.filing import file_match
from data.tables.history import frame_of
from data.tables.store import TableStore, saved_time
from engine.games import all_games
from engine.record import verify
from engine.table.clock import Clock
from engine.table.match import MadeBy
from engine.table.table import Ending, Status
from tests.formats.kept import facts
from tests.formats.surface import listed, surface

NOW = datetime(2027, 1, 1, tzinfo=UTC)
VERSIONS = sorted(path.parent for path in Path(__file__).parent.glob("*/hanpan.db.xz"))
every_version = pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)


async def test_commands_options_settings_and_flags_only_grow(club):
    now = surface(club)
    assert sorted(listed() - now) == []
    assert sorted(now - listed()) == [], "list them with: python -m tests.formats.freeze"


async def test_an_old_command_has_no_new_required_option(club):
    now, before = surface(club), listed()
    commands = {line.partition(" (")[0].removeprefix("command ") for line in before if line.startswith("command ")}
    added = [
        line.removeprefix("option ").partition(" of type")[0] for line in now - before if line.startswith("option ")
    ]
    assert [name for name in added if name.rpartition(" ")[0] in commands and f"optional {name}" not in now] == []


def test_every_game_is_in_a_kept_database():
    tables = [json.loads((folder / "facts.json").read_bytes())["tables"].values() for folder in VERSIONS]
    assert {table["is"][0] for kept in tables for table in kept if table["is"][1] == "playing"} == set(all_games())


@every_version
def test_a_kept_record_verifies(folder):
    verdicts = [verify(read_record(path)) for path in folder.glob("record*.json")]
    assert verdicts
    assert all(verdict.shuffles and verdict.moves for verdict in verdicts)


def play_out(match, rng):
    while match.table.status is Status.PLAYING:
        seat = match.state.waiting_on()[0]
        deal = match.waiting_deals(seat)[0]
        match.move(seat, match.game.choose(match.state_of(deal).view(seat), rng), MadeBy.PLAYER, deal)


@every_version
async def test_a_kept_database_opens_whole_and_its_matches_finish(folder, tmp_path):
    (tmp_path / "hanpan.db").write_bytes(lzma.decompress((folder / "hanpan.db.xz").read_bytes()))
    db = await Database.open(tmp_path / "hanpan.db")
    try:
        store = TableStore(db, Clock(lambda: NOW, await saved_time(db), 5), file_match)
        kept, found = json.loads((folder / "facts.json").read_bytes()), await facts(SimpleNamespace(db=db, store=store))
        assert found["results"] == kept["results"]
        for table_id, table in kept["tables"].items():
            assert found["tables"][table_id]["is"] == table["is"]
            assert found["tables"][table_id]["buttons"].items() >= table["buttons"].items()
            if table["is"][1] == "playing":
                async with store.changing(int(table_id)) as match:
                    play_out(match, Random(1))
                assert match.table.ending is Ending.PLAYED
            if table["is"][1] != "lobby":
                assert (await frame_of(db, await store.load(int(table_id)), 1)).number == 1
    finally:
        await db.close()
