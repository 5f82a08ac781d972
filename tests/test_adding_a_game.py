"""The game in docs/adding-a-game.md really loads, with no change outside its own files."""

import re
import shutil
import subprocess
import sys

from cogs.kit.config import ROOT

ON_THE_SIMULATOR = """
from data.tables.history import record_of
from engine.record import verify
from engine.table.table import DAY, Ending
from tests.simulator.club import answer_of, text_of


async def test_duel_has_a_lobby_slow_play_a_replay_a_record_and_a_league(club):
    table_id = await club.lobby("duel start", people=2)
    form = answer_of(await club.press(club.ann, await club.table(table_id), "Options"))
    await club.press(club.ann, form, "Pace: Slow, 1 day")
    await club.press(club.ann, await club.table(table_id), "Begin")
    await club.play(table_id, until=lambda match: match.table.move_number == 1)
    await club.restart()
    await club.wait(DAY + 1)

    match = await club.match(table_id)
    assert match.table.ending is Ending.PLAYED
    assert verify(await record_of(club.bot.db, match, ("a", "b"))).moves == 2
    assert "Your cards" in text_of(answer_of(await club.press(club.eun, await club.table(table_id), "Replay")))
    assert "bob" in text_of(answer_of(await club.eun.slash(club.channel, "league standings", game="duel")))


async def test_duel_plays_in_a_dm_and_is_in_the_record(club):
    await club.ann.user.slash("duel start")
    assert (await club.play(await club.newest_table())).table.ending is Ending.PLAYED
    assert "Matches 1" in text_of(answer_of(await club.ann.user.slash("me")))
"""


def test_the_documented_game_passes_the_shared_tests_and_plays_on_the_simulator(tmp_path):
    project = shutil.copytree(ROOT, tmp_path / "project", ignore=shutil.ignore_patterns(".*", "docs"))
    page = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"^### `(\S+)`\n\n```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    assert len(files) == 6
    for name, text in (files | {"tests/test_duel.py": ON_THE_SIMULATOR}).items():
        (project / name).parent.mkdir(exist_ok=True)
        assert not (project / name).exists()
        (project / name).write_text(text, encoding="utf-8")
    suites = ["tests/engine/test_properties.py", "tests/render/test_presenters.py", "tests/cogs/test_commands.py"]
    command = [sys.executable, "-m", "pytest", "-q", "-k", "duel or described", *suites, "tests/test_duel.py"]

    run = subprocess.run(command, cwd=project, capture_output=True, text=True)

    assert run.returncode == 0, run.stdout[-6000:]
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) > 50
