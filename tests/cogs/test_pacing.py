"""Who goes first when requests and drawings are scarce, and what is not done twice."""

import asyncio

from cogs.kit import pacing
from cogs.kit.pacing import Gate
from data.messages import leftovers
from data.tables.posts import unpublished
from tests.cogs.tichu_tables import on_a_single


async def queued(gate, order, **urgencies):
    async def enter(name, urgent):
        async with gate.entered(urgent=urgent):
            order.append(name)

    tasks = {name: asyncio.create_task(enter(name, urgent)) for name, urgent in urgencies.items()}
    await asyncio.sleep(0)
    return tasks


async def test_the_urgent_and_the_hurried_go_first():
    gate, order = Gate(1), []
    async with gate.entered(urgent=False):
        tasks = await queued(gate, order, a=False, b=False, c=True, d=False)
        gate.hurry(tasks["d"])
    await asyncio.gather(*tasks.values())
    assert order == ["c", "d", "a", "b"]


async def test_nobody_is_overtaken_for_ever(monkeypatch):
    monkeypatch.setattr(pacing, "HEAD_START", 2)
    gate, order = Gate(1), []
    async with gate.entered(urgent=False):
        tasks = await queued(gate, order, a=False, b=True, c=True, d=True)
    await asyncio.gather(*tasks.values())
    assert order == ["b", "a", "c", "d"]


async def test_a_cancelled_wait_gives_up_its_place():
    gate, order = Gate(1), []
    async with gate.entered(urgent=False):
        tasks = await queued(gate, order, waiting=False, admitted=False, last=False)
        tasks["waiting"].cancel()
    tasks["admitted"].cancel()
    await asyncio.wait_for(tasks["last"], 10)
    assert order == ["last"]


async def passes(club, table_id, member):
    await club.press(member, await club.panel(member, table_id), "Pass")


async def test_the_next_players_panel_is_the_first_in_line(club):
    table_id, seats = await on_a_single(club)
    since = len(club.env.http_requests)
    await passes(club, table_id, seats[1])
    assert club.sent(since, "PATCH", "/channels/")[0].path.startswith(f"/channels/{seats[2].user.dm_channel.id}/")


async def test_a_picture_that_is_on_show_is_not_drawn_again(club):
    table_id, seats = await on_a_single(club)
    club.bot.pictures._drawn.clear()
    await passes(club, table_id, seats[1])
    assert len(club.bot.pictures._drawn) == 1
    assert await club.stale_messages(table_id) == 0


async def test_a_replaced_table_that_could_not_be_deleted_goes_later_even_after_a_restart(club):
    table_id, seats = await on_a_single(club)
    club.env.inject_error("DELETE", "*", status=503, times=None)
    await seats[0].slash(club.channel, "table show")
    assert len(club.messages()) == 2

    club.env.backend.faults.clear()
    await club.restart()

    assert [message.id for message in club.messages()] == [(await club.table(table_id)).id]
    assert await leftovers(club.bot.db, 1) == []


async def test_a_table_that_a_start_has_put_right_is_not_redone_by_the_next(club):
    table_id, seats = await on_a_single(club)
    await passes(club, table_id, seats[1])
    assert await unpublished(club.bot.db) == [table_id]
    await club.restart()
    assert await unpublished(club.bot.db) == []


async def test_a_notice_whose_sending_seemed_to_fail_leaves_no_second_panel(club, monkeypatch):
    table_id, seats = await on_a_single(club, slow=True)
    request, taken, answers_lost = club.bot.http.request, {}, True

    async def flaky(route, **options):
        if route.method != "POST" or not route.url.endswith("/messages"):
            return await request(route, **options)
        if route.url not in taken:  # Discord knows a repeat by its nonce.
            taken[route.url] = await request(route, **options)
        if answers_lost:
            raise ConnectionResetError
        return taken[route.url]

    monkeypatch.setattr(club.bot.http, "request", flaky)
    await club.wait(60.5)
    assert len(club.dms(seats[1])) == 2
    await club.press(seats[1], club.dms(seats[1])[0], "Pass")
    answers_lost = False
    await club.wait(5)
    assert len(club.dms(seats[1])) == 1
    assert await club.stale_messages(table_id) == 0
