import json

import discord
import pytest

from data import preferences, privacy, server_deletion
from engine.table.table import HOUR, MINUTE, Status
from tests.simulator.club import answer_of, labels_of, open_club, said, text_of


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path, pulse_seconds=120) as opened:
        yield opened


async def games(club, member, channel=None, command="games"):
    return answer_of(await member.slash(channel or club.channel, command))


async def seek(club, *members, game="Tichu", channel=None):
    for member in members:
        screen = await games(club, member, channel)
        await club.press(member, screen, game)
    return screen


def pings(club):
    return [message for message in club.messages() if "there are enough people" in message.content]


def rung(club, *members):
    return [len(club.notifications(member)) for member in members]


def closed_channel(club, *members):
    overwrites = {one: discord.PermissionOverwrite(view_channel=True) for one in (*members, club.bot.user)}
    overwrites[club.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
    return club.guild.create_text_channel("closed", overwrites=overwrites)


async def test_open_seats_are_listed_for_those_who_can_see_them_and_joined_by_a_tap(club):
    await club.bob.slash(closed_channel(club, club.bob, club.cho), "cascadia start")
    thread = club.env.backend.create_thread(club.channel.id, "private", club.bot.user.id, type=12)
    thread.thread_members |= dict.fromkeys((club.bob.id, club.dee.id), club.env.backend.now_iso())
    await club.env.settle()
    await club.bob.slash(club.channel.threads[0], "dalmuti start")
    await club.lobby(people=2)
    await club.lobby("football start", people=2)

    async def offered(member, command="games"):
        return [int(label[-1]) for label in labels_of(await games(club, member, command=command)) if "Join" in label]

    assert [await offered(one) for one in (club.bob, club.cho, club.dee)] == [[], [3, 1], [3, 2]]
    assert await offered(club.eun, "play") == [3]
    screen = await games(club, club.eun)
    for hidden in (1, 2):
        assert (await club.forge(club.eun, screen, f"hp:0:seat:{hidden}")).followups
        assert club.eun.id not in (await club.match(hidden)).table.member_ids()
    await club.press(club.eun, screen, "Join Tichu")
    assert "You have joined" in text_of(screen)
    assert "eun" in text_of(await club.table(3))


async def test_a_sitting_under_way_is_an_open_seat(club):
    table_id = await club.start("gostop start", people=3)
    await club.press(club.eun, await games(club, club.eun), "Join Go-Stop")
    assert club.eun.id in (await club.match(table_id)).table.member_ids()


async def test_four_who_want_tichu_are_pinged_once_and_each_confirms(club):
    four = club.members[1:5]
    screen = await seek(club, *four[:3])
    assert "3 of 4 waiting" in text_of(screen)
    assert club.messages() == []
    await club.restart(down_for=HOUR)

    elsewhere = club.guild.create_text_channel("chat")
    await club.press(club.eun, await games(club, club.eun, elsewhere), "Ping me for Tichu too")
    await club.restart()

    [ping] = pings(club)
    assert rung(club, *four) == [1] * 4
    for member in four:
        assert (await club.match(1)).table.status is Status.LOBBY
        await club.press(member, ping, "Join")
    assert (await club.match(1)).table.member_ids() == {member.id for member in four}
    assert (await club.match(1)).table.status is Status.PLAYING
    await club.wait(15 * MINUTE)
    assert await club.bot.db.value("SELECT count(*) FROM seekers") == 0


async def test_the_seat_of_someone_who_never_confirms_goes_to_the_next(club):
    fay = club.members[5]
    await seek(club, *club.members[1:5], fay)
    for member in club.members[1:4]:
        await club.press(member, pings(club)[0], "Join")
    assert rung(club, fay) == [0]

    await club.wait(15 * MINUTE)

    assert rung(club, club.bob, club.eun, fay) == [1, 1, 1]
    await club.press(fay, pings(club)[1], "Join")
    await club.press(fay, await club.table(1), "Begin")
    assert not (await club.match(1)).table.has_computers


async def test_a_passer_by_gets_a_pinged_persons_seat_only_once_they_have_given_it_up(club):
    await seek(club, club.bob, club.cho, game="Matgo")
    await club.press(club.bob, pings(club)[0], "Join")
    assert "are held" in said(await club.press(club.dee, await club.table(1), "Join"))

    await club.press(club.cho, pings(club)[0], "Not now")
    await club.press(club.dee, await club.table(1), "Join")

    assert (await club.match(1)).table.member_ids() == {club.bob.id, club.dee.id}


async def test_those_who_confirmed_in_vain_go_on_waiting(club):
    await seek(club, club.bob, club.cho, game="Matgo")
    await club.press(club.bob, pings(club)[0], "Join")
    await club.wait(45 * MINUTE)
    assert (await club.match(1)).table.status is Status.CLOSED

    await seek(club, club.dee, game="Matgo")

    assert rung(club, club.bob, club.cho, club.dee) == [2, 1, 1]


async def test_one_who_joins_and_leaves_again_ends_nobodys_wait(club):
    await seek(club, club.bob, club.cho, game="Matgo")
    await club.press(club.bob, pings(club)[0], "Join")
    await club.press(club.bob, pings(club)[0], "Not now")
    await seek(club, club.dee, game="Matgo")
    assert len(pings(club)) == 1

    await club.wait(15 * MINUTE)

    assert rung(club, club.bob, club.cho, club.dee) == [1, 2, 1]


async def test_a_lobby_that_is_short_of_players_calls_those_who_wait(club):
    await seek(club, club.dee, club.eun)
    await club.lobby(people=2)
    await club.wait(5 * MINUTE)
    assert rung(club, club.dee, club.eun) == [1, 1]
    assert await club.newest_table() == 1


async def test_asking_and_cancelling_in_turn_pings_nobody_again(club):
    await seek(club, club.bob, game="Matgo")
    for _ in range(3):
        await seek(club, club.cho, game="Matgo")
        await club.forge(club.cho, await games(club, club.cho), "hp:0:unseek:matgo")
    assert (len(pings(club)), await club.newest_table()) == (1, 1)
    assert "not waiting for you" in said(await club.press(club.eun, pings(club)[0], "Not now"))
    await club.press(club.bob, pings(club)[0], "Not now")
    assert (await club.match(1)).table.status is Status.CLOSED


async def test_nobody_is_counted_who_has_cancelled_timed_out_left_or_gone_to_bed(club):
    await seek(club, club.ann, game="Matgo")
    await club.restart(down_for=3 * HOUR)
    await club.press(club.bob, await seek(club, club.bob, game="Matgo"), "Stop waiting for Matgo")
    hour = club.bot.clock.wall().hour
    await preferences.change_personal(club.bot.db, club.cho.id, quiet_hours=(hour, (hour + 2) % 24))
    assert "quiet hours" in text_of(await seek(club, club.cho, game="Matgo"))
    await seek(club, club.dee, game="Matgo")
    club.guild.remove_member(club.dee)

    await seek(club, club.eun, game="Matgo")

    assert club.messages() == []
    await club.restart(down_for=2 * HOUR)
    await club.wait(3 * MINUTE)
    assert rung(club, *club.members[:5]) == [0, 0, 1, 0, 1]


async def test_those_who_wait_in_a_closed_channel_are_not_seen_from_outside(club):
    await seek(club, club.bob, game="Matgo", channel=closed_channel(club, club.bob))
    assert "waiting" not in text_of(await games(club, club.cho))
    await seek(club, club.cho, game="Matgo")
    assert await club.newest_table() is None


async def test_a_wish_is_exported_and_deleted_with_its_owner_or_its_server(club):
    await seek(club, club.bob, club.cho)
    [wish] = json.loads(await privacy.export_person(club.bot.store, club.bob.id))["pings"]
    assert (wish["game"], wish["until"] - wish["since"]) == ("tichu", 3 * HOUR)

    await privacy.erase_person(club.bot.store, club.bob.id)
    assert [row[0] for row in await club.bot.db.rows("SELECT user_id FROM seekers")] == [club.cho.id]
    await server_deletion.delete_server(club.bot.db, club.guild.id)
    assert await club.bot.db.rows("SELECT * FROM seekers") == []
