import pytest

from tests.cogs.league.club_league import ask
from tests.cogs.test_cascadia import play_out
from tests.simulator.club import text_of


@pytest.mark.parametrize(("turns", "record"), [(5, True), (6, False)])
async def test_a_seat_sets_a_record_only_if_auto_play_took_at_most_a_quarter(club, turns, record):
    table_id = await club.start("cascadia start", people=2)
    seat = (await club.seated(table_id)).index(club.ann)
    await club.ann.slash(club.channel, "table autoplay", on=True)
    await club.play(table_id, until=lambda match: match.table.move_number == 2 * turns - 1 + seat)
    await club.ann.slash(club.channel, "table autoplay", on=False)
    await play_out(club, table_id)

    lines = text_of(await ask(club, club.ann, "league records")).splitlines()
    best = lines[lines.index("**Best score**") + 1]
    assert ("ann" in best, "bob" in best) == (record, True)
    assert "ann 1" in lines[lines.index("**Most matches**") + 1]
