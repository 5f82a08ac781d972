"""Keeps text from running as a formula in a spreadsheet, in a way that can be undone."""

import re

_RISKY = re.compile(r"\s*[=+\-@＝＋－＠\t\r']")


def guarded(text: str) -> str:
    return f"'{text}" if _RISKY.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _RISKY.match(text, 1) else text
