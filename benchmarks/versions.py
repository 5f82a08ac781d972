"""Running `load` in another version of hanpan, with that version's own stub and seeding."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from cogs.kit.config import ROOT

# What every version's benchmark has in common. A plan leaves out the fields that a version does not know.
_ONE_SPELL = """
import asyncio, dataclasses, json, sys
from benchmarks import load

games, seed, wanted, stored = json.loads(sys.argv[1])
known = {field.name for field in dataclasses.fields(load.Plan)}
plan = load.Plan(**{name: value for name, value in wanted.items() if name in known})
print(json.dumps(asyncio.run(load._run(games, seed, plan, stored, doubled=False))))
"""


@contextmanager
def checkout(version: str) -> Iterator[Path]:
    """A folder as it is, or else a copy of a git revision."""
    if (Path(version) / "benchmarks" / "load.py").exists():
        yield Path(version).resolve()
        return
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", "--end-of-options", version], cwd=ROOT, capture_output=True)
        if archive.returncode:
            sys.exit(f"{version} is neither a checkout of hanpan nor a git revision: {archive.stderr.decode().strip()}")
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        yield Path(folder)


def run_load(root: Path, games: list[str], seed: int, plan: Mapping[str, float], stored: int) -> dict[str, float]:
    command = [sys.executable, "-c", _ONE_SPELL, json.dumps([games, seed, plan, stored])]
    if (run := subprocess.run(command, cwd=root, stdout=subprocess.PIPE)).returncode:
        sys.exit(f"The load benchmark of {root} failed.")
    figures: dict[str, float] = json.loads(run.stdout.splitlines()[-1])
    return figures
