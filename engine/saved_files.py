"""Reading a file that a host names, which may be of any size and saved by any editor."""

import codecs
from contextlib import suppress
from pathlib import Path


def read_up_to(path: Path, most: int) -> bytes | None:
    """The whole file, or None if it has more than `most` bytes."""
    with path.open("rb") as file:
        raw = file.read(most + 1)
    return raw if len(raw) <= most else None


def decoded(raw: bytes) -> str | None:
    """Text as Notepad, PowerShell, a spreadsheet or a Korean Windows may have saved it, or None if it is not text."""
    encodings = ["utf-8-sig", "cp949", "cp1252"]
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in raw[:2]:
        encodings = ["utf-16-be" if raw[0] == 0 else "utf-16-le"]
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            return raw.decode(encoding)
    return None
