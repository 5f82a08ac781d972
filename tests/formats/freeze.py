"""Adds to what later versions must keep working. Run it in the project's environment:

python -m tests.formats.freeze           adds new commands, options, settings and flags to surface.txt
python -m tests.formats.freeze VERSION   also keeps a database and a record as this version writes them
"""

import asyncio
import json
import lzma
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import msgspec

from data.tables.history import record_of
from engine.games import all_games
from engine.table.table import DAY, HOUR
from tests.cogs.league.fixtures.club_fixtures import drawn
from tests.formats.kept import facts
from tests.formats.surface import LISTED, listed, surface
from tests.simulator.club import open_club

MOVES_IN = 14
_SHORT = {"tichu": {"target": 200}, "gostop": {"deals": 2}}


async def _play_a_club_evening(club):
    """Leaves a season with results and fixtures, a lobby, and an open match of every game. Returns two records."""
    await drawn(club, "football", "round_robin", people=3)
    await club.bob.slash(club.channel, "settings quiet", start=23, end=7, zone="Asia/Seoul")
    await club.ann.slash(club.channel, "server patience", timeouts=3)
    finished = await club.play(await club.start(target=100))
    await club.play(await club.start("matgo", people=2, deals=1))
    side_by_side = await club.play(await club.start("matgo", people=2, deals=2, pace=DAY))
    await club.wait(HOUR)  # These are packed meanwhile.
    await club.ann.slash(club.channel, "league report", game="gostop", players="달토끼, Otter", points="7 -7")
    for key, game in all_games().items():
        table_id = await club.start(f"{key} start", max(2, game.seats[0] - 1), pace=DAY, **_SHORT.get(key, {}))
        await club.play(table_id, until=lambda match: match.table.move_number >= MOVES_IN)
    await club.lobby(people=2)
    await club.bob.slash(club.channel, "away", days=2)
    return {
        "record.json": await record_of(club.bot.db, finished, ("ann", "bob", "cho", "dee")),
        "record-at-once.json": await record_of(club.bot.db, side_by_side, ("ann", "bob")),
    }


async def freeze(version):
    with tempfile.TemporaryDirectory() as scratch:
        async with open_club(Path(scratch)) as club:
            lines = surface(club) | (listed() if LISTED.exists() else set())
            LISTED.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")
            if version is None:
                return
            (folder := LISTED.parent / version).mkdir()
            for name, record in (await _play_a_club_evening(club)).items():
                (folder / name).write_bytes(msgspec.json.encode(record))
            (folder / "facts.json").write_text(json.dumps(await facts(club.bot), indent=1) + "\n", encoding="utf-8")
        with closing(sqlite3.connect(club.config.database)) as connection:
            connection.execute("VACUUM")
        (folder / "hanpan.db.xz").write_bytes(lzma.compress(club.config.database.read_bytes()))


if __name__ == "__main__":
    asyncio.run(freeze(sys.argv[1] if len(sys.argv) > 1 else None))
