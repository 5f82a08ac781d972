"""Reading a file that a host names, which may be of any size and saved by any editor."""

import re
from pathlib import Path

# chardet counts the forms with and without a byte-order mark as different encodings.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "windows-1252")
# Plain ASCII and repeats say nothing of the encoding, and would drown a single Korean name.
_ASCII_STRETCH = re.compile(rb"[\t-@][\t-~]{8,}[\t-@]")


def read_up_to(path: Path, most: int) -> bytes | None:
    """The whole file, or None if it has more than `most` bytes."""
    with path.open("rb") as file:
        raw = file.read(most + 1)
    return raw if len(raw) <= most else None


def encoding_of(raw: bytes) -> str | None:
    """The likeliest encoding, or None if the file is not text."""
    import chardet  # Late: with its models it takes 26 MB, which only the process that reads a file should hold.

    sample = b" ".join(dict.fromkeys(_ASCII_STRETCH.split(raw)))
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(raw) + 1, no_match_encoding="utf-8")
    return found["encoding"]


def decoded(raw: bytes) -> str | None:
    """The file's text, or None if it is not text."""
    encoding = encoding_of(raw)
    try:
        return None if encoding is None else raw.decode(encoding)
    except UnicodeDecodeError:
        return None
