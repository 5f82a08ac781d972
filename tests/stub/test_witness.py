"""The witness tells states apart by what a message shows of them, which is now mostly a picture."""

from itertools import islice, pairwise

import pytest

from render.language import Words
from render.presenter import Scene, presenter_of
from tests.engine.playouts import playout, tables
from tests.stub.witness import shows


@pytest.mark.parametrize("table", {table.key: table for table in tables(0)}.values(), ids=str)
def test_a_picture_is_not_taken_for_the_state_before_it(table):
    presenter, scene = presenter_of(table.key), Scene(Words("en"), tuple(f"P{seat}" for seat in table.seats))
    displays = [presenter.table(step.after.view(None), scene) for step in islice(playout(table), 150)]
    for before, after in pairwise(displays):
        body = after.picture.alt, after.picture.caption
        assert shows(body, after)
        assert before.text == after.text or not shows(body, before), (before.text, after.text)
