"""Keeps what users typed from turning into markup."""

import re
import unicodedata
from functools import lru_cache

_MARKDOWN = re.compile(r"([\\*_~`|>#\[\]()<-])")
_LINKABLE = re.compile(r"(@|:(?=\S)|\.(?=\S))")
_ZERO_WIDTH_SPACE = "\u200b"
_EMOJI_JOINER = "\u200d"
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"  # Hangul fillers and the empty Braille cell.
_LIST_NUMBER = re.compile(r"^(\d+)\.(?!\S)")


def _is_kept(char: str) -> bool:
    unseen = unicodedata.category(char) in ("Cc", "Cf", "Cs") or char in _BLANK_LETTERS
    return not unseen or char.isspace() or char == _EMOJI_JOINER


@lru_cache(maxsize=2048)
def one_line(text: str, limit: int = 32) -> str:
    """Drop control, direction and blank characters, fold white space, and cut to `limit` characters."""
    visible = "".join(char for char in text if _is_kept(char))
    kept = " ".join(visible.split()).strip(f" {_EMOJI_JOINER}")
    if all(unicodedata.category(char)[0] in "CMZ" for char in kept):
        return ""
    return kept if len(kept) <= limit else kept[: limit - 1] + "…"


@lru_cache(maxsize=2048)
def plain(text: str, limit: int = 32) -> str:
    """The text as it may stand in a message: no mention, markdown, link or emoji code comes out of it."""
    escaped = _LIST_NUMBER.sub(r"\1\\.", _MARKDOWN.sub(r"\\\1", one_line(text, limit)))
    escaped = _LINKABLE.sub(rf"\1{_ZERO_WIDTH_SPACE}", escaped)
    # Unless it is isolated, right-to-left text takes the numbers beside it along, and a score changes hands.
    right_to_left = not escaped.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL") for char in escaped)
    return f"\u2068{escaped}\u2069" if right_to_left else escaped
