"""Taking a person's names out of what others wrote."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

GAP = "[…]"
_FORMS: Final = ("NFC", "NFD", "NFKC")
_LETTER = r"[^\W\d_\u1100-\u11ff\u2e80-\ud7ff]"  # Of a script that puts spaces between its words.
_KOREAN_FULL_NAME = re.compile("[가-힣]{3}")


def spellings(names: Iterable[str]) -> set[str]:
    """Each name as a keyboard or a file may encode it."""
    names = [" ".join(name.split()) for name in names if name.strip()]
    return {*names, *(unicodedata.normalize(form, name) for name in names for form in _FORMS)}


def short_forms(names: Iterable[str]) -> set[str]:
    """What those at the same table would say: one word of a name, or a Korean name without its surname."""
    words = {word for name in names for word in re.findall(r"[^\W\d_]{2,}", name)}
    return words | {word[1:] for word in words if _KOREAN_FULL_NAME.fullmatch(word)}


def _whole(name: str) -> str:
    """Ann is not in "Annual". Korean particles are joined to a name, so anything may follow one."""

    def kind(character: str) -> str | None:
        return next((pattern for pattern in (_LETTER, r"\d") if re.fullmatch(pattern, character)), None)

    before, after = kind(name[0]) or (r"\w" if len(name) == 1 else None), kind(name[-1])
    text = r"[\s_-]*".join(map(re.escape, name.split()))
    return (f"(?<!{before})" if before else "") + text + (f"(?!{after})" if after else "")


class Redaction:
    """Call it on a text. Case is ignored."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = sorted(spellings(names), key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_whole, self.names)), re.IGNORECASE)

    def __call__(self, text: str) -> str:
        return self._pattern.sub(GAP, text)
