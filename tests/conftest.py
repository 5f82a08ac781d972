import pytest

from engine.cascadia import computer
from tests.simulator.club import open_club


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path) as opened:
        yield opened


@pytest.fixture(autouse=True)
def quick_cascadia_computer(request, monkeypatch):
    """It looks ahead in its own tests and the shared properties. Elsewhere, 0.1 s a move would add up to minutes."""
    if not request.module.__name__.startswith(("tests.engine.cascadia.", "tests.engine.test_properties")):
        monkeypatch.setattr(computer, "choose", lambda view, rng: computer.plain_turn(view))
