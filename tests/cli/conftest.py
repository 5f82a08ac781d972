import os
import sys

import pytest

from cli import main
from cogs.kit import config


@pytest.fixture
def hanpan(tmp_path, monkeypatch, capsys):
    """Runs the command line, and gives its exit code and all that it printed."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("HANPAN_DATABASE=hanpan.db")
    for name in config.setting_names():
        monkeypatch.delenv(name, raising=False)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["hanpan", *map(str, arguments)])
        usual = os.umask(0o022)
        with pytest.raises(SystemExit) as stop:
            main.main()
        os.umask(usual)
        code, printed = stop.value.code, "".join(capsys.readouterr())
        return (1, printed + code) if isinstance(code, str) else (code, printed)

    return run
