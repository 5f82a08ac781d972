"""From bytes to text."""

from engine.csv_text import without_marks
from engine.league.csv.problems import bad_file
from engine.saved_files import encoding_of

MOST_MEGABYTES = 2
MOST_BYTES = MOST_MEGABYTES * 2**20
ENCODINGS = ("utf-8", "utf-16", "cp949", "windows-1252")


def require_size(size: int, limit: int = MOST_BYTES) -> None:
    if size > limit:
        raise bad_file("csv.too_large", megabytes=limit // 2**20)


def decode(content: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding that was named or found."""
    encoding = encoding or encoding_of(content)
    if encoding is None:
        raise bad_file("csv.not_text")
    try:
        text = without_marks(content.decode(encoding))
    except UnicodeDecodeError as error:
        row = content[: error.start].count(b"\n") + 1
        raise bad_file("csv.undecodable", row, encoding=encoding) from None
    except (LookupError, ValueError):
        raise bad_file("csv.unknown_encoding", value=encoding) from None
    if "\0" in text:
        raise bad_file("csv.not_text", text.count("\n", 0, text.index("\0")) + 1)
    return text, encoding.lower().removesuffix("-sig")
