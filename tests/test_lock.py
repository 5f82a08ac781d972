"""requirements.lock against the lists that it is made from. `./run lock` mends what fails here."""

import re
import runpy
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
LINES = [line for line in (ROOT / "requirements.lock").read_text("utf-8").splitlines() if not line.startswith("#")]
PINS = [Requirement(line.partition("#")[0]) for line in LINES]


def wanted():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    groups = project["project"]["optional-dependencies"] | project["dependency-groups"]
    needed = (ROOT / "requirements.txt").read_text("utf-8").split()
    return [Requirement(line) for lines in (needed, *groups.values()) for line in lines]


def test_the_lock_was_made_from_the_packages_that_are_listed_now():
    direct = {pin.name for pin, line in zip(PINS, LINES, strict=True) if "(pyproject.toml" in line}
    assert direct == {canonicalize_name(one.name) for one in wanted()}, "Run ./run lock"


def test_every_locked_version_is_one_that_the_lists_allow():
    pairs = [(one, pin) for one in wanted() for pin in PINS if pin.name == canonicalize_name(one.name)]
    assert [str(pin) for one, pin in pairs if next(iter(pin.specifier)).version not in one.specifier] == []


def test_the_lock_holds_exact_versions_and_no_address_or_path():
    assert [line for line in LINES if not re.fullmatch(r"[\w-]+==[^/\\]+", line)] == []


def test_run_installs_again_when_the_lock_has_changed_and_not_otherwise(tmp_path, monkeypatch):
    prepare, installs = runpy.run_path(str(ROOT / "run"))["prepare"], []
    lock, installed = tmp_path / "requirements.lock", tmp_path / "installed.txt"
    prepare.__globals__.update(LOCK=lock, INSTALLED=installed, PYTHON=sys.executable)
    monkeypatch.setattr("subprocess.call", lambda command, **_: installs.append(command[-3:]))
    installed.write_text("numpy>=2.0")  # As a version without a lock left it.

    for version, count in (("2.1", 1), ("2.1", 1), ("2.2", 2)):
        lock.write_text(f"numpy=={version}")
        prepare({"numpy>=2.0"})
        assert installs == [["--constraint", lock.name, "numpy>=2.0"]] * count
