"""The wheel that a clean checkout builds, run from somewhere else."""

import os
import shutil
import subprocess
import sys
import zipfile

from cli.version import VERSION
from cogs.kit.config import ROOT

SHIPPED = ("cli", "cogs", "data", "engine", "render")


def test_the_wheel_has_every_file_and_runs_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "tests", "build", "*.egg-info"))
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob(f"hanpan-{VERSION}-*.whl"))) as wheel:
        names = set(wheel.namelist())
        wheel.extractall(site)

    files = [path for folder in SHIPPED for path in (source / folder).rglob("*") if path.is_file()]
    assert {f"hanpan/{path.relative_to(source).as_posix()}" for path in files} <= names
    assert {name.split("/")[0].split("-")[0] for name in names} == {"hanpan"}
    settings = {"PYTHONPATH": str(site), "DISCORD_TOKEN": "a.b.c", "HANPAN_DATABASE": str(tmp_path / "hanpan.db")}
    command = [sys.executable, "-c", "from hanpan.launch import main; main()", "doctor"]
    doctor = subprocess.run(command, cwd=site.parent, env=os.environ | settings, capture_output=True, text=True)
    assert doctor.returncode == 0, doctor.stdout + doctor.stderr
    assert "deal and draw" in doctor.stdout


def test_the_command_prints_its_version():
    asked = subprocess.run([sys.executable, ROOT / "launch.py", "--version"], capture_output=True, text=True)
    assert (asked.returncode, asked.stdout) == (0, f"hanpan {VERSION}\n")
