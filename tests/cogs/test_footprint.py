"""Libraries that take 10 MB or more stay out of the processes that have no use for them."""

import subprocess
import sys

from cogs.kit.config import ROOT
from engine.football.charts.editions import FOLDER, STANDARD

WORKER = "import cogs.kit.worker_process, engine.thinking, engine.games; engine.games.all_games()"
BOT = """
import bot, cogs, importlib, pkgutil
for module in pkgutil.iter_modules(cogs.__path__):
    importlib.import_module(f"cogs.{module.name}")
"""


def modules_after(script):
    command = [sys.executable, "-c", f"{script}\nimport sys; print(*sys.modules)"]
    return set(subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.split())


def test_a_worker_starts_with_the_games_alone():
    assert modules_after(WORKER) & {"asyncio", "chardet", "discord", "numpy", "openpyxl", "PIL"} == set()


def test_the_bot_leaves_the_large_libraries_to_its_workers():
    assert modules_after(BOT) & {"chardet", "networkx", "numpy", "openpyxl"} == set()


def test_reading_the_hosts_files_leaves_no_library_behind(tmp_path):
    settings = tmp_path / ".env"
    settings.write_text(f"HANPAN_CONTACT=똠방\nHANPAN_FOOTBALL_CHARTS={FOLDER / STANDARD}\n", encoding="cp949")
    script = f"""
import bot, pathlib
config = bot.load_config(pathlib.Path({str(settings)!r}))
assert config.contact == {"똠방"!a} and config.charts
bot.use_host_files(config)
"""
    assert "chardet" not in modules_after(script)
