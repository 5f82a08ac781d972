"""Files and folders for their owner alone. They hold hands, secrets and names."""

import os
from contextlib import suppress
from pathlib import Path

FILE_MODE, FOLDER_MODE = 0o600, 0o700


def make_folder(folder: Path) -> None:
    """Make the folder and any parents that are missing. One that exists is left as it is."""
    for missing in reversed([one for one in (folder, *folder.parents) if not one.exists()]):
        missing.mkdir(FOLDER_MODE, exist_ok=True)


def make_file(path: Path) -> None:
    """Make an empty file unless there is one. SQLite gives a database's mode to the files that it adds beside it."""
    if not path.exists():
        path.touch(FILE_MODE)


def restrict(*paths: Path) -> None:
    """Take away what the group and others may do."""
    for path in paths:
        with suppress(OSError):  # It is missing, somebody else's, or on a disk that has no modes.
            path.chmod(path.stat().st_mode & FOLDER_MODE)


def restrict_new_files() -> None:
    """For whatever else this process writes, such as an export."""
    os.umask(0o777 & ~FOLDER_MODE)
