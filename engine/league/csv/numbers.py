"""Whole numbers as spreadsheets in any country write them."""

import re
import unicodedata
from functools import lru_cache

from engine.refusal import Refusal

_LONGEST = 24
_MINUS_SIGNS = str.maketrans("−–—‐‑", "-----")
_SIGNED = re.compile(r"\((?P<bracketed>.+)\)|(?P<trailed>.+)-|(?P<sign>[-+]?) ?(?P<led>.+)")
_GROUPED = re.compile(r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,. '’])\d{3}(?:(?P=mark)\d{3})*)(?:(?!(?P=mark))[.,]0+)?")
_PLAIN = re.compile(r"(?P<whole>\d+)(?:[.,]0*)?")
_SCIENTIFIC = re.compile(r"(\d)(?:[.,](\d+))?[eE]\+?(\d\d?)")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)$", re.IGNORECASE)
_THREE_DECIMALS = re.compile(r"\D?(?:0|\d{4,})[.,]000")


def has_three_decimals(cell: str) -> bool:
    """Whether the cell, like 1020.000, shows that 7.000 in the same file is seven."""
    return _THREE_DECIMALS.fullmatch(cell) is not None


@lru_cache(maxsize=4096)
def whole_number(cell: str, *, three_decimals: bool = False) -> int:
    text = unicodedata.normalize("NFKC", cell[:_LONGEST]).translate(_MINUS_SIGNS).lstrip("'").rstrip("점위등 ")
    text = _ORDINAL.sub("", text)
    if len(cell) <= _LONGEST and (signed := _SIGNED.fullmatch(text)):
        digits = signed["bracketed"] or signed["trailed"] or signed["led"]
        if power := _SCIENTIFIC.fullmatch(digits):
            decimals, exponent = power[2] or "", int(power[3])
            if len(decimals) < exponent:
                raise Refusal("csv.rounded", value=cell)
            digits = f"{power[1]}{decimals[:exponent]}.{decimals[exponent:]}0000"
        for form in (_PLAIN, _GROUPED) if three_decimals else (_GROUPED, _PLAIN):
            if found := form.fullmatch(digits):
                size = int(re.sub(r"\D", "", found["whole"]))
                return size if signed["sign"] in ("", "+") else -size
    raise Refusal("csv.not_whole", value=cell)
