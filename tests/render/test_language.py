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
        ("Ann", "을/를", "Ann"),
        ("30", "으로/로", "30으로"),
    ],
)
def test_a_korean_particle_fits_the_word(word, particles, joined):
    assert language._FORMATTER.format(f"{{0:{particles}}}", word) == joined


def korean_texts():
    return {key: entry["ko"] for key, entry in catalogue().items()}


def test_no_korean_offers_two_particles():
    both = re.compile(r"이\(가\)|가\(이\)|은\(는\)|는\(은\)|을\(를\)|를\(을\)|와\(과\)|과\(와\)|\([으이]\)|으로\(로\)")
    paths = [path for suffix in ("toml", "py") for path in (ROOT / "render").rglob(f"*.{suffix}")]
    assert [path.name for path in paths if both.search(path.read_text(encoding="utf-8"))] == []


def test_a_particle_is_chosen_only_for_our_own_words_and_numbers():
    ours = {"animal", "animals", "tile", "table", "total", "set", "card", "cards", "thefts", "mission"}
    chosen = {key: set(re.findall(r"\{(\w+):\w*/\w*\}", text)) for key, text in korean_texts().items()}
    assert [key for key, fields in chosen.items() if fields - ours] == []


def test_a_fixed_particle_follows_only_what_always_ends_alike():
    alike = {"yards", "place", "time"}  # 야드, 등, and 분, 시간 or 일.
    fixed = re.compile(r"\{(\w+)\}[*`’”]*(?:[이가은는을를과와로]|으로|이에요|예요)(?![가-힣])")
    assert [key for key, text in korean_texts().items() if set(fixed.findall(text)) - alike] == []


def test_korean_calls_the_small_bet_by_its_full_name():
    bare = re.compile(r"(?<!스몰 )(?<!라지 )티츄(를|는)?\**( 선언| 부르|는 1등| ±|$)")
    texts = {key: text for key, text in korean_texts().items() if key != "tichu.name"}
    assert [key for key, text in texts.items() if bare.search(text)] == []


def test_english_counts_its_plurals():
    assert [Words("en")("duration.days", count=count) for count in (1, 2)] == ["1 day", "2 days"]


@pytest.mark.parametrize("typed", ["@everyone", "<@1>", "**x**", "[a](b)", "https://a.b", ":smile:", "`x`", "||x||"])
def test_typed_text_makes_no_markup(typed):
    shown = plain(typed)
    assert not re.search(r"(?<!\\)[*\[<`|]|@\w|:[/\w]", shown)
    assert shown.replace("\\", "").replace("\u200b", "") == typed


def test_a_name_is_one_short_line_with_no_change_of_direction():
    assert one_line("a\n\u202eb" + "c" * 40, 8) == "a bcccc…"
