"""The bot as a child process. What it uses, and what it leaves behind, is read from Linux's /proc."""

import math
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from cogs.kit.config import ROOT
from tests.stub.rest import TOKEN
from tests.stub.server import eventually

PROC = Path("/proc")
SUPPORTED = (PROC / "self/stat").exists()
START_SECONDS = 90


def _stat(pid):
    """The fields of /proc/PID/stat from the third on, or none if the process is gone."""
    with suppress(OSError):
        return (PROC / str(pid) / "stat").read_text().rpartition(")")[2].split()
    return []


def handles_ctrl_c(pid):
    """Whether Python is far enough along in this process to catch or ignore SIGINT."""
    return any(int(mask) >> (signal.SIGINT - 1) & 1 for mask in _stat(pid)[30:32])


class Bot:
    """A context manager: whatever is still running at its end is killed."""

    def __init__(self, stub, database, *flaws, script="launch.py", **settings):
        self.stub = stub
        (database.parent / ".env").touch()  # Found first, so that nobody's own settings are read.
        environment = {"PYTHONPATH": str(ROOT), "DISCORD_TOKEN": TOKEN, "HANPAN_DATABASE": str(database)}
        inherited = {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ}
        self._identified = stub.gateway.sessions["identified"]
        descriptor, name = tempfile.mkstemp(".log", "bot-", database.parent)
        self._log, self.started_at = Path(name), time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.stub.child", str(stub.port), str(ROOT / script), *flaws],
            cwd=database.parent,
            env=inherited | environment | settings,
            stdin=subprocess.PIPE,
            stdout=descriptor,
            stderr=descriptor,
            start_new_session=True,
        )
        os.close(descriptor)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for pid in self.family():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self.process.communicate()

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def errors(self):
        return [line for line in self.output.splitlines() if " ERROR " in line or line.startswith("Traceback")]

    async def connected(self):
        def settled():
            return self.stub.gateway.sessions["identified"] > self._identified or self.process.poll() is not None

        await eventually(settled, START_SECONDS, "the bot's start")
        assert self.process.poll() is None, self.output

    async def exit_code(self):
        await eventually(lambda: self.process.poll() is not None, START_SECONDS, "the bot's exit")
        return self.process.returncode

    def interrupt(self):
        """Ctrl-C, which a terminal sends to the whole group."""
        os.killpg(self.process.pid, signal.SIGINT)

    def family(self):
        """The living processes of the bot's session: itself, and all that it started."""
        stats = {int(entry.name): _stat(entry.name) for entry in PROC.iterdir() if entry.name.isdecimal()}
        return [pid for pid, stat in stats.items() if stat and int(stat[3]) == self.process.pid and stat[0] != "Z"]

    def workers(self):
        found = []
        for pid in self.family():
            with suppress(OSError):
                found += [pid] if b"worker_process" in (PROC / str(pid) / "cmdline").read_bytes() else []
        return found

    async def orphans(self, seconds=15):
        """What is still running some time after the bot has gone."""
        await self.exit_code()
        with suppress(TimeoutError):
            await eventually(lambda: not self.family(), seconds)
        return self.family()

    def cpu_seconds(self):
        ticks = sum(int(field) for pid in self.family() for field in _stat(pid)[11:15])
        return ticks / os.sysconf("SC_CLK_TCK")

    def seconds_kept_waiting(self):
        """For how long the event loop's thread was ready to run while the machine ran something else."""
        path = PROC / str(self.process.pid) / "schedstat"
        return int(path.read_text().split()[1]) / 1e9 if path.exists() else math.nan

    def peak_megabytes(self):
        """The sum of each process's highest resident size."""
        lines = [line for pid in self.family() for line in (PROC / str(pid) / "status").read_text().splitlines()]
        return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM:")) * 1024 / 1e6
