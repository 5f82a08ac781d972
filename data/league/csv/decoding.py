"""From bytes to text."""

import codecs

from data.league.csv.problems import bad_file

MOST_MEGABYTES = 2
MOST_BYTES = MOST_MEGABYTES * 2**20
ENCODINGS = ("utf-8", "utf-16", "cp949", "windows-1252")

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def require_size(size: int, limit: int = MOST_BYTES) -> None:
    if size > limit:
        raise bad_file("csv.too_large", megabytes=limit // 2**20)


def decode(content: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding that was named or found."""
    if content.startswith(_WORKBOOKS):
        raise bad_file("csv.workbook")
    encoding = encoding or _detect(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        row = content[: error.start].count(b"\n") + 1
        raise bad_file("csv.undecodable", row, encoding=encoding) from None
    except (LookupError, ValueError):
        raise bad_file("csv.unknown_encoding", value=encoding) from None
    # Files that were joined have a mark at each seam, and DOS ends a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a\0")
    if "\0" in text:
        raise bad_file("csv.not_text", text.count("\n", 0, text.index("\0")) + 1)
    return text, encoding


def _detect(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:2000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) * 8 > len(start) > min(even, odd) * 16:
        return "utf-16-be" if even > odd else "utf-16-le"
    if _decoded(content, "utf-8") is not None:
        return "utf-8"
    return "cp949" if _reads_as_korean(content) else "windows-1252"


def _decoded(content: bytes, encoding: str) -> str | None:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        return None


def _reads_as_korean(content: bytes) -> bool:
    """Western text often decodes as CP949 too, but then into rare syllables."""
    codes = [char.encode("cp949") for char in _decoded(content, "cp949") or "" if not char.isascii()]
    common = sum(0xB0 <= lead <= 0xC8 and trail >= 0xA1 for lead, trail in codes)
    return bool(codes) and 2 * common >= len(codes)
