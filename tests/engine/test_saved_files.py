import pytest

from engine.saved_files import decoded
from tests.data.league.csv.test_reading import problems, read

RESULTS = "result_id,played_at,game,player,points\nG1,2026-03-07,gostop,{},7\nG1,,,Bob,-7\n"
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
WESTERN = ("Größe", "Åsa", "José", "Müller", "Søren", "O’Neil")
KOREAN = ("김철수", "이영희", "민수", "호랑이")
SAVED = [
    *((name, "cp1252") for name in WESTERN),
    *((name, "cp949") for name in KOREAN),
    *((name, encoding) for name in ("Größe", "똠양", "Ann") for encoding in UNICODE),
]


@pytest.mark.parametrize(("name", "encoding"), SAVED)
def test_one_name_in_a_small_file_is_read_as_it_was_written(name, encoding):
    assert set(read(RESULTS.format(name).encode(encoding)).names.values()) == {name, "Bob"}
    assert decoded(f"HANPAN_CONTACT={name}".encode(encoding)) == f"HANPAN_CONTACT={name}"


@pytest.mark.parametrize("text", ["", "a", "A=1", "\n", "é", "한"])
def test_a_tiny_file_is_text(text):
    assert decoded(text.encode()) == text


def test_the_only_accent_may_come_at_the_end_of_a_long_file():
    text = "G1,2026-03-07,gostop,Ann,7\n" * 20_000 + "Größe\n"
    assert decoded(text.encode("cp1252")) == decoded(text.encode()) == text


def test_what_is_not_text_is_refused():
    picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
    assert decoded(picture) is None
    assert problems(picture) == [(0, "", "not_text")]
    assert decoded(RESULTS.encode("utf-16")[:-1]) is None
