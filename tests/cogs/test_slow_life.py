"""Nights, days away, remarks, the channel's news and rematches."""

from datetime import UTC, datetime

import pytest

from engine.table import turns
from engine.table.table import DAY, HOUR, MINUTE, Status
from tests.cogs.test_deals_at_once import made, take_turn
from tests.simulator.club import answer_of, labels_of, open_club, said, text_of

# The simulator's clock starts at midnight UTC, which is 09:00 in Seoul.


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path, pulse_seconds=12 * HOUR) as opened:
        yield opened


async def matgo_in_seoul(club, **options):
    opened = await club.ann.slash(club.channel, "matgo", **{"pace": DAY, "deals": 2} | options)
    table_id = await club.newest_table()
    joined = await club.press(club.bob, await club.table(table_id), "Join")
    for member, asked in ((club.ann, opened), (club.bob, joined)):
        assert "What time is it" in said(asked)
        await club.press(member, answer_of(asked), "09:00 · Seoul")
        assert "23:00 to 8:00" in text_of(answer_of(asked))
    await club.press(club.ann, await club.table(table_id), "Begin")
    return table_id, await club.seated(table_id)


async def deadline(club, table_id, seat):
    match = await club.match(table_id)
    moment = turns.deadline(match, match.table.players[seat])
    return moment and datetime.fromtimestamp(round(match.clock.to_wall(moment).timestamp() / 60) * 60, UTC)


async def test_the_zone_is_asked_once_at_a_slow_table_and_can_be_typed_later(club):
    await club.lobby(people=2)
    table_id = await club.lobby("matgo", people=1, pace=DAY)
    assert "What time" in said(await club.press(club.bob, await club.table(table_id), "Join"))
    assert not (await club.press(club.bob, await club.table(await club.lobby(people=1, pace=DAY)), "Join")).followups

    await club.press(club.ann, await club.table(table_id), "Begin")
    question = answer_of(await club.press(club.bob, await club.panel(club.bob, table_id), "Night hours"))
    form = await club.press(club.bob, question, "Another place")
    await club.actor(club.bob, question).submit_modal(form, {"zone": "Lisbon"})
    assert "Europe/Lisbon" in text_of(question)
    assert "Night hours" not in labels_of(await club.panel(club.bob, table_id))


async def test_a_turn_that_comes_at_night_rings_in_the_morning(club):
    table_id, (first, second) = await matgo_in_seoul(club)
    await take_turn(club, table_id, second)
    await club.wait(15 * HOUR)  # Midnight.
    since = len(club.env.http_requests)
    await take_turn(club, table_id, first)
    await club.wait(8 * HOUR - MINUTE)
    assert club.notifications(second, since) == []
    await club.wait(2 * MINUTE)
    assert len(club.notifications(second, since)) == 1


async def test_nothing_rings_in_the_morning_if_it_was_done_in_the_night(club):
    table_id, (first, second) = await matgo_in_seoul(club)
    await take_turn(club, table_id, second)
    await club.wait(15 * HOUR)
    since = len(club.env.http_requests)
    await take_turn(club, table_id, first)
    await club.wait(HOUR)
    await take_turn(club, table_id, second)
    await club.wait(9 * HOUR)
    assert club.notifications(second, since) == []


@pytest.mark.parametrize(("hour", "due"), [(22, 22), (23, 34), (27, 34), (33, 34), (35, 35)])
async def test_a_deadline_at_night_or_soon_after_moves_to_two_hours_after_it(club, hour, due):
    table_id, (first, second) = await matgo_in_seoul(club, pace=3 * DAY)
    await take_turn(club, table_id, second)
    await club.wait((hour - 9) * HOUR + 1)
    await take_turn(club, table_id, first)
    fixed = await deadline(club, table_id, 1)
    assert (fixed - datetime(2026, 1, 1, tzinfo=UTC)).total_seconds() == 3 * DAY + (due - 9) * HOUR
    await second.slash(club.channel, "settings quiet", start=1, end=0, zone="Berlin")
    assert await deadline(club, table_id, 1) == fixed


async def test_a_deadline_moves_by_twelve_hours_at_most(club):
    await club.bob.slash(club.channel, "settings quiet", start=0, end=23, zone="UTC")
    table_id = await club.start("matgo", people=2, pace=DAY, deals=2)
    seat = (await club.seated(table_id)).index(club.bob)
    assert await deadline(club, table_id, seat) == datetime(2026, 1, 2, 12, tzinfo=UTC)


async def test_away_stops_the_clock_says_until_when_and_cannot_go_on_for_ever(club):
    table_id = await club.start("matgo", people=2, pace=DAY, deals=2)
    live = await club.start(people=2)
    await take_turn(club, table_id, club.ann)
    await club.wait(10)
    assert "stand still until" in said(await club.bob.slash(club.channel, "away", days=10))
    assert "**bob** is away until" in text_of(await club.table(table_id))
    assert "away" not in text_of(await club.table(live))
    await club.ann.slash(club.channel, "server close", number=live)
    since = len(club.env.http_requests)
    await club.wait(9 * DAY)
    assert "last only until" in said(await club.bob.slash(club.channel, "away", days=14))
    await club.wait(5 * DAY - HOUR)
    assert (await made(club, table_id, "timeout"), club.notifications(club.bob, since)) == ([], [])

    await club.wait(2 * HOUR)
    assert len(club.notifications(club.bob, since)) == 1
    assert "no days left" in said(await club.bob.slash(club.channel, "away", days=1))
    await club.wait(DAY)
    assert await made(club, table_id, "timeout")


async def test_coming_back_early_starts_the_clock_and_keeps_the_days(club):
    table_id = await club.start("matgo", people=2, pace=DAY, deals=2)
    await club.press(club.bob, answer_of(await club.press(club.bob, await club.table(table_id), "More")), "Away for 14")
    await club.press(club.bob, await club.panel(club.bob, table_id), "I am back")
    assert await deadline(club, table_id, (await club.seated(table_id)).index(club.bob))
    assert "⚠️" not in said(await club.bob.slash(club.channel, "away", days=13))


async def say(club, member, table_id, text):
    offer = answer_of(await club.press(member, await club.panel(member, table_id), "Say"))
    if text in labels_of(offer):
        return await club.press(member, offer, text)
    return await club.actor(member, offer).submit_modal(await club.press(member, offer, "Write"), {"text": text})


@pytest.mark.parametrize("options", [{}, {"pace": DAY}])
async def test_a_remark_reaches_the_whole_table_as_text_and_rings_nobody(club, options):
    table_id = await club.start(**options)
    since = len(club.env.http_requests)
    await say(club, club.bob, table_id, "@everyone **gg** <@1>")
    await say(club, club.cho, table_id, "👏")

    for message in (await club.table(table_id), *[await club.panel(member, table_id) for member in club.members[:4]]):
        assert "💬 **bob** @\u200beveryone \\*\\*gg\\*\\* \\<@\u200b1\\>\n💬 **cho** 👏" in text_of(message)
    assert not any(club.notifications(member, since) for member in club.members)


async def test_remarks_are_limited_can_be_turned_off_and_go_with_their_authors_data(club):
    table_id = await club.start()
    for _ in range(5):
        await say(club, club.bob, table_id, "secret words")
    assert "5 things a minute" in said(await say(club, club.bob, table_id, "👍"))
    await say(club, club.cho, table_id, "👍")
    assert "not playing" in said(await club.forge(club.eun, await club.table(table_id), f"hp:{table_id}:react:0"))

    notice = answer_of(await club.bob.slash(club.channel, "privacy"))
    assert b"secret words" in await answer_of(await club.press(club.bob, notice, "Download")).attachments[0].read()
    for _ in range(2):
        await club.press(club.bob, notice, "Delete")
    assert "secret words" not in await club.bot.db.value("SELECT document FROM tables")

    await club.ann.slash(club.channel, "server say", on=False)
    assert "💬" not in text_of(await club.table(table_id))
    for table in (table_id, await club.start()):
        assert "Say" not in labels_of(await club.panel(club.cho, table))


def news(club):
    return [message for message in club.messages() if "News from" in text_of(message)]


async def test_the_channel_hears_the_big_moments_once_a_day_and_the_result_at_once(club):
    table_id = await club.start("matgo", people=2, pace=3 * DAY, deals=3)
    await club.play(table_id, until=lambda match: match.deals.ended)
    await club.wait(HOUR + 1)
    assert len(news(club)) == 1
    assert "> Deal " in text_of(news(club)[0])
    await club.play(table_id, until=lambda match: len(match.deals.ended) == 2)
    await club.wait(DAY - MINUTE)
    assert len(news(club)) == 1
    await club.wait(2 * MINUTE)
    assert len(news(club)) == 2

    await club.play(table_id)
    assert ["Game over" in text_of(message) for message in news(club)] == [False, False, True]
    sent = [one for one in club.sent(path=f"/channels/{club.channel.id}/") if "News from" in str(one.json)]
    assert all(one.json["flags"] & 1 << 12 for one in sent)


@pytest.mark.parametrize("where", ["dm", "channel"])
async def test_a_rematch_reaches_the_others_and_the_group_keeps_a_series(club, where):
    await club.bob.slash(club.channel, "settings hand", where=where)
    table_id = await club.start("dalmuti start", people=4, pace=DAY)
    for expected in ("", "Wins in 2 matches together"):
        await club.cho.slash(club.channel, "dalmuti resign", confirm=True)
        assert expected in text_of(await club.table(table_id))
        assert ("cho **0**" in text_of(await club.table(table_id))) == bool(expected)
        await club.wait(DAY)
        since = len(club.env.http_requests)
        await club.press(club.ann, await club.table(table_id), "Rematch")

        for member in club.members[1:4]:
            (ring,) = club.notifications(member, since)
            assert "asked for a rematch" in ring.json["content"]
            in_channel = member is club.bob and where == "channel"
            message = next(m for m in club.messages() if "<@" in m.content) if in_channel else club.dms(member)[-1]
            await club.press(member, message, "Rematch (")
        table_id = await club.newest_table()
        assert (await club.match(table_id)).table.status is Status.PLAYING
