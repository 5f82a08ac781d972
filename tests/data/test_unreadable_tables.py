"""A table whose state cannot be decoded must not get in the way of its players."""

import msgspec
import pytest

from tests.simulator.club import open_club


@pytest.mark.parametrize("error", [ValueError, msgspec.MsgspecError])
async def test_any_error_of_decoding_leaves_a_table_to_be_salvaged_or_passed_over(tmp_path, monkeypatch, error):
    def refuse(*arguments):
        raise error

    async with open_club(tmp_path, 1) as club:
        table_id, store = await club.start(), club.bot.store
        with monkeypatch.context() as patch:
            patch.setattr("data.tables.store.decode_state", refuse)
            assert (await store.load(table_id, salvage=True)).snapshot is None
            assert await store.open_tables_of(club.ann.id) == []
            with pytest.raises(error):
                await store.load(table_id)
