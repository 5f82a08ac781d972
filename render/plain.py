"""Keeps what users typed from turning into markup."""

import re
import unicodedata

_MARKDOWN = re.compile(r"([\\*_~`|>#\[\]()<-])")
_LINKABLE = re.compile(r"(@|:(?=\S)|\.(?=\S))")
_ZERO_WIDTH_SPACE = "\u200b"
_EMOJI_JOINER = "\u200d"


def one_line(text: str, limit: int = 32) -> str:
    """Drop control and direction characters, fold white space, and cut to `limit` characters."""
    spaced = " ".join(text.split())
    kept = "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf") or char == _EMOJI_JOINER)
    return kept if len(kept) <= limit else kept[: limit - 1] + "…"


def plain(text: str, limit: int = 32) -> str:
    """The text as it may stand in a message: no mention, markdown, link or emoji code comes out of it."""
    return _LINKABLE.sub(rf"\1{_ZERO_WIDTH_SPACE}", _MARKDOWN.sub(r"\\\1", one_line(text, limit)))
