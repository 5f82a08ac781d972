"""The climbing core knows none of its games, so the one in docs/adding-a-climbing-game.md changes no shared file."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.engine.climbing.positions import KEYS

ROOT = Path(__file__).parent.parent
THEIR_WORDS = ("big two", "dizhu", "zheng fen", "landlord", "kitty", "jester", "revolution", "upside_down", "reserve")
PLAYED = """
from random import Random

import pytest

from engine.ladder import GAME, Double
from engine.search.budget import steps
from render.ladder import PRESENTER
from tests.render.climbing.panels import scene


async def test_ladder_is_played_to_its_end_on_the_simulator(club):
    table_id = await club.start("ladder start", 2, 1)
    await club.restart()

    match = await club.play(table_id)

    assert match.state.over
    assert sum(side.points for side in match.state.result()) == 0


@pytest.mark.parametrize("seed", "abc")
def test_ladder_reads_its_own_move_draws_its_stake_and_has_a_strong_player(seed):
    match, _ = GAME.start(GAME.default_setup(), 3, seed)
    (dealer,) = match.waiting_on()
    assert PRESENTER.interpret(match.view(dealer), "두배").notation == "double"
    match, _ = match.apply(dealer, Double())
    picture = PRESENTER.table(match.table, scene(match.table)).picture
    assert "Stake 2" in picture.alt
    assert picture.draw(*picture.arguments)[1:4] == b"PNG"
    while not match.over:
        (seat,) = match.waiting_on()
        match, _ = match.apply(seat, GAME.search(match.view(seat), Random(1), steps(5)))
    assert sorted(match.table.totals) == [-2, -2, 4]
"""


def test_no_shared_file_names_one_of_the_games():
    folders = (ROOT / "engine" / "climbing", ROOT / "render" / "climbing")
    files = [path for folder in folders for path in folder.rglob("*") if path.suffix in (".py", ".toml")]
    texts = {path: path.read_text(encoding="utf-8").lower() for path in [*files, ROOT / "cogs" / "climbing.py"]}

    assert len(texts) > 40
    assert [(path.name, word) for path, text in texts.items() for word in KEYS + THEIR_WORDS if word in text] == []


def test_an_eighth_game_passes_the_shared_tests_and_plays_on_the_simulator(tmp_path):
    project = shutil.copytree(ROOT, tmp_path / "project", ignore=shutil.ignore_patterns(".*", "docs"))
    page = (ROOT / "docs" / "adding-a-climbing-game.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"^### `(\S+)`\n\n```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    assert len(files) == 6
    for name, text in (files | {"tests/test_ladder.py": PLAYED}).items():
        (project / name).parent.mkdir(exist_ok=True)
        assert not (project / name).exists()
        (project / name).write_text(text, encoding="utf-8")
    shutil.copytree(ROOT / "render" / "bigtwo" / "sprites", project / "render" / "ladder" / "sprites")
    suites = ["tests/engine/test_properties.py", "tests/render/test_presenters.py", "tests/cogs/test_commands.py"]
    command = [sys.executable, "-m", "pytest", "-q", "-k", "ladder or described", *suites, "tests/test_ladder.py"]

    run = subprocess.run(command, cwd=project, capture_output=True, text=True)

    assert run.returncode == 0, run.stdout[-6000:]
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) > 50
