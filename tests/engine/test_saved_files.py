import pytest

from cogs.kit.config import ROOT
from engine.saved_files import decoded

KOREAN = ["달토끼", "김민수", "까치", "준", "똠방", "최"]
WESTERN = ["Größe", "José", "Zoë", "Søren", "Åsa"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp949") for name in KOREAN),
        *((name, "cp1252") for name in WESTERN),
        ("준", "utf-16"),
        ("Zoë", "utf-8"),
    ],
)
def test_one_name_among_much_ascii_is_read_rightly(name, encoding):
    players = [name, "Ann", "Ben", "Cleo"]
    rows = "".join(f"r{row // 4},2026-03-07 19:30,tichu,{players[row % 4]},{row * 5}\r\n" for row in range(400))
    settings = (ROOT / ".env.example").read_text(encoding="utf-8") + f"HANPAN_DATABASE=C:/{name}/hanpan.db\n"
    for text in (rows, settings):
        assert decoded(text.encode(encoding)) == text
