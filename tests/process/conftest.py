from random import Random

import pytest

from tests.stub.people import Crowd
from tests.stub.process import SUPPORTED
from tests.stub.seeding import seeding
from tests.stub.server import open_stub


@pytest.fixture
async def stub():
    if not SUPPORTED:
        pytest.skip("processes are watched through /proc")
    async with open_stub() as opened:
        yield opened


@pytest.fixture
def database(tmp_path):
    return tmp_path / "hanpan.db"


@pytest.fixture
def rng():
    return Random(1)


@pytest.fixture
async def deal(stub, database, rng):
    """Stores a match before any bot runs, and returns its people."""
    async with seeding(stub, database, rng):
        pass
    with Crowd(stub, database) as crowd:

        async def deal(game="tichu", **options):
            async with seeding(stub, database, rng) as seeder:
                return crowd.seat(await seeder.table(game, short=True, **options))

        yield deal
