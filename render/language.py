"""Every word that a player sees, in English and Korean.

Catalogues are the `*.words.toml` files anywhere under render/. An entry has both languages side by side:

    [lobby]
    joined.en = "{name} joined."
    joined.ko = "{name} 님이 참가했어요."
    cards.en = { one = "{count} card", other = "{count} cards" }
    cards.ko = "{count}장"

`{animal:이/가}` adds the particle that fits a Korean word or a number. A person's name may be in any script, so a
sentence with one is worded to need none.
"""

import string
import tomllib
import unicodedata
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list

LANGUAGES = ("en", "ko")
LANGUAGE_NAMES = {"english": "en", "korean": "ko"}
Entry = dict[str, str | dict[str, str]]

_FIRST_SYLLABLE, _FINALS, _RIEUL = ord("가"), 28, 8
_DIGITS_AS_READ = str.maketrans("0123456789", "영일이삼사오육칠팔구")


def _entries(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Entry]]:
    if entry := {language: table[language] for language in LANGUAGES if language in table}:
        yield prefix.rstrip("."), entry
    for name, child in table.items():
        if name not in LANGUAGES:
            yield from _entries(child, f"{prefix}{name}.")


@cache
def catalogue() -> dict[str, Entry]:
    paths = sorted(Path(__file__).parent.rglob("*.words.toml"))
    return {key: entry for path in paths for key, entry in _entries(tomllib.loads(path.read_text(encoding="utf-8")))}


def _with_particle(word: str, after_consonant: str, after_vowel: str) -> str:
    """Add the Korean particle that fits the word's last sound, or none where the spelling does not tell."""
    last = next((char for char in reversed(word) if char.isalnum()), "").translate(_DIGITS_AS_READ)
    if not last or not unicodedata.name(last, "").startswith("HANGUL SYLLABLE"):
        return word
    final = (ord(last) - _FIRST_SYLLABLE) % _FINALS
    return word + (after_vowel if final == 0 or (final == _RIEUL and after_vowel == "로") else after_consonant)


class _Formatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "/" in format_spec:
            return _with_particle(str(value), *format_spec.split("/"))
        return format(value, format_spec)


_FORMATTER = _Formatter()
_locale = cache(Locale)


@dataclass(frozen=True, slots=True)
class Words:
    """The catalogue in one language. The value named `count` picks the plural form."""

    language: str

    def __call__(self, key: str, /, **values: object) -> str:
        text = self.template(key)
        if isinstance(text, dict):
            text = text[_locale(self.language).plural_form(int(str(values["count"])))]
        return _FORMATTER.vformat(text, (), values) if "/" in text else text.format_map(values)

    def template(self, key: str) -> str | dict[str, str]:
        return catalogue()[key][self.language]

    def __contains__(self, key: str) -> bool:
        return key in catalogue()

    def listing(self, items: Sequence[str]) -> str:
        # Korean's "및" is officialese; a comma is what people write.
        return ", ".join(items) if self.language == "ko" else format_list(items, locale=_locale(self.language))


@lru_cache(maxsize=8192)
def worded(words: Words, key: str, /, **values: Hashable) -> str:
    """The same as calling `words`, remembered, for the labels that every picture of a table repeats."""
    return words(key, **values)


def language_of(locale: str) -> str:
    """Our language for a Discord locale such as `ko` or `en-GB`."""
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else LANGUAGES[0]
