import re
import tomllib
from collections import Counter

import pytest

from cogs.kit.config import ROOT
from render import language
from render.language import LANGUAGES, Words, catalogue
from render.plain import one_line, plain


def test_every_entry_has_both_languages():
    assert [key for key, entry in catalogue().items() if set(entry) != set(LANGUAGES)] == []


def test_no_key_is_defined_twice():
    tables = [tomllib.loads(path.read_text(encoding="utf-8")) for path in (ROOT / "render").rglob("*.words.toml")]
    counts = Counter(key for table in tables for key, _ in language._entries(table))
    assert [key for key, count in counts.items() if count > 1] == []


def test_every_key_that_the_code_spells_out_exists():
    sources = [path for folder in ("cogs", "data", "engine", "render") for path in (ROOT / folder).rglob("*.py")]
    spelled = re.compile(r'(?:words|Refusal|IllegalMove|UnreadableMove)\(\s*"(\w+\.[\w.-]+)"')
    keys = {key for path in sources for key in spelled.findall(path.read_text(encoding="utf-8"))}
    assert len(keys) > 300
    assert sorted(keys - catalogue().keys()) == []


@pytest.mark.parametrize(
    ("word", "particles", "joined"),
    [
        ("곰", "이/가", "곰이"),
        ("**토끼**", "이/가", "**토끼**가"),
        ("7", "으로/로", "7로"),
        ("Ann", "을/를", "Ann을(를)"),
    ],
)
def test_a_korean_particle_fits_the_word(word, particles, joined):
    assert language._FORMATTER.format(f"{{0:{particles}}}", word) == joined


def test_english_counts_its_plurals():
    assert [Words("en")("duration.days", count=count) for count in (1, 2)] == ["1 day", "2 days"]


@pytest.mark.parametrize("typed", ["@everyone", "<@1>", "**x**", "[a](b)", "https://a.b", ":smile:", "`x`", "||x||"])
def test_typed_text_makes_no_markup(typed):
    shown = plain(typed)
    assert not re.search(r"(?<!\\)[*\[<`|]|@\w|:[/\w]", shown)
    assert shown.replace("\\", "").replace("\u200b", "") == typed


def test_a_name_is_one_short_line_with_no_change_of_direction():
    assert one_line("a\n\u202eb" + "c" * 40, 8) == "a bcccc…"
