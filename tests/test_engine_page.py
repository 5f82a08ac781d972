import doctest
from pathlib import Path


def test_the_moves_in_the_engine_page_go_as_it_says():
    outcome = doctest.testfile(str(Path(__file__).parent.parent / "docs" / "engine.md"), False, encoding="utf-8")

    assert outcome.attempted > 10
    assert outcome.failed == 0
