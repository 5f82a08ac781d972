"""A guided game owns up to its set deal, and ends with the rules that are left."""

from argparse import Namespace

import pytest

from cli import verify
from engine.set_deals import is_set_deal
from engine.table.table import Ending
from render.language import Words
from render.presenter import presenter_of
from tests.cogs.test_dm import begin, press
from tests.cogs.test_me import play_out
from tests.simulator.club import answer_of, labels_of, said, text_of

WORDS = Words("en")
NOTE = WORDS("lessons.set_deal")


@pytest.mark.parametrize("game", ["tichu", "gostop"])
async def test_the_table_and_the_record_say_that_the_deal_is_set_and_a_rematch_is_fair(club, game, tmp_path, capsys):
    await club.ann.slash(club.channel, f"{game} learn")
    table_id = await club.newest_table()

    async def texts():
        return [text_of(await club.table(table_id)), text_of(await club.panel(club.ann, table_id))]

    shown = [*await texts(), said(await press(club, table_id, "More"))]
    await play_out(club, table_id)
    for text in (*shown, *await texts()):
        assert NOTE in text
        assert "Shuffle hash" not in text

    record = answer_of(await press(club, table_id, "Record"))
    assert text_of(record) == WORDS("lessons.record")
    (path := tmp_path / "record.json").write_bytes(await record.attachments[0].read())
    assert verify.run(Namespace(record=path)) == 0
    assert "NOT fair shuffles" in capsys.readouterr().out

    await press(club, table_id, "Rematch")
    rematch = (await club.match(await club.newest_table())).table
    assert (rematch.id != table_id, is_set_deal(rematch.secret), bool(rematch.click_ids)) == (True, False, True)


async def test_someone_who_stops_at_once_in_a_dm_can_page_through_every_rule(club):
    table_id = await begin(club, "gostop learn")
    assert NOTE in text_of(await club.panel(club.ann, table_id))
    async with club.changing(table_id) as match:
        match.close(Ending.AGREED)

    message = await club.panel(club.ann, table_id)
    read = [text_of(message)]
    while more := [label for label in labels_of(message) if "more rule" in label]:
        await club.press(club.ann, message, more[0])
        message = club.messages(club.ann.user.dm_channel, club.ann)[-1]
        read.append(text_of(message))
    course = presenter_of("gostop").course
    for lesson in (*course.scoring, *course.playing, "farewell"):
        assert "\n".join(read).count(WORDS(f"gostop.lesson.{lesson}")) == 1, lesson
    assert text_of(await club.panel(club.ann, table_id)) == read[0]
