"""Whole sittings in the bot's DM."""

import json

import pytest

from data import preferences, privacy
from data.tables import careers, store
from engine.game import Level
from engine.games import all_games
from engine.table.table import DAY, Ending, Status
from tests.simulator.club import answer_of, labels_of, open_club, said, text_of


async def begin(club, command="matgo", **options):
    await club.ann.user.slash(command, **options)
    return await club.newest_table()


def lasting(club):
    return [message for message in club.dms(club.ann) if not message.ephemeral]


async def press(club, table_id, label):
    return await club.press(club.ann, await club.panel(club.ann, table_id), label)


async def move_once(club, table_id):
    return await club.play(table_id, until=lambda match: match.table.people()[0].decisions)


async def choose(club, table_id, label):
    source = await club.panel(club.ann, table_id)
    if (await club.match(table_id)).table.people()[0].decisions:
        source = answer_of(await club.press(club.ann, source, "More"))
    return await club.press(club.ann, answer_of(await club.press(club.ann, source, "Options")), label)


async def totals(club):
    return [career.totals for career in await careers.of_person(club.bot.db, club.ann.id)]


async def test_every_way_to_start_deals_at_once_in_one_message(club):
    commands = [*(f"{key} start" for key in all_games()), "matgo", "tichu learn", "gostop learn", "cascadia solo"]
    for count, command in enumerate(commands, 1):
        table_id = await begin(club, command)
        table = (await club.match(table_id)).table
        assert table.status is Status.PLAYING, command
        assert table.has_computers == (command != "cascadia solo")
        assert [player.name for player in table.people()] == ["ann"]
        assert len(lasting(club)) == count
        assert await club.stale_messages(table_id) == 0
        if "learn" not in command:
            menu = answer_of(await press(club, table_id, "More"))
            form = answer_of(await club.press(club.ann, menu, "Options"))
            assert not [label for label in labels_of(form) if label.startswith("Pace")]
    assert club.messages() == []


@pytest.mark.parametrize("settings", [{}, {"by_dm": False, "dms_closed": True, "remind_hours": 1}])
async def test_a_sitting_with_a_restart_and_a_rematch(club, settings):
    await preferences.change_personal(club.bot.db, club.ann.id, **settings)
    table_id = await begin(club, deals=2)
    await club.play(table_id, until=lambda match: match.table.move_number >= 6)
    await club.restart(down_for=DAY)
    await club.wait(7200)
    match = await club.play(table_id)

    assert match.table.ending is Ending.PLAYED
    (message,) = lasting(club)
    assert "Your record" in text_of(message)
    points = next(side.points for side in match.state.result() if match.table.seat_of(club.ann.id) in side.seats)
    assert [(one.matches, one.points) for one in await totals(club)] == [(1, points)]

    await press(club, table_id, "Rematch")
    assert (await club.match(table_id + 1)).table.status is Status.PLAYING
    assert len(lasting(club)) == 2
    assert f"1 match · {int(points > 0)} win" in text_of(lasting(club)[-1])
    assert f"{abs(points)}**" in text_of(lasting(club)[-1])
    assert club.sent(path="/channels/") == []
    assert await club.bot.db.value("SELECT count(*) FROM leagues") == 0

    await press(club, table_id, "Rematch")
    assert await club.newest_table() == table_id + 1
    assert len(lasting(club)) == 2


async def test_a_round_of_tichu_and_a_solo_game_are_played_to_their_ends(club):
    table_id = await begin(club, "tichu learn")
    assert (await club.play(table_id)).table.ending is Ending.PLAYED
    assert await totals(club) == []

    match = await club.play(await begin(club, "cascadia solo"))
    assert [(one.matches, one.wins, one.best) for one in await totals(club)] == [(1, 0, match.state.result()[0].points)]
    assert len(lasting(club)) == 2


async def test_options_deal_again_in_the_same_message_until_the_first_move(club):
    first = await begin(club, "gostop start")
    (before,) = lasting(club)
    form = answer_of(await choose(club, first, "Computers: easy"))
    await club.press(club.ann, form, "Number of computers: 1")

    table = (await club.match(first + 2)).table
    assert (table.status, table.rules.level, len(table.players)) == (Status.PLAYING, Level.EASY, 2)
    assert [message.id for message in lasting(club)] == [before.id]
    assert await club.stale_messages(table.id) == 0
    assert await totals(club) == []
    assert await club.bot.store.last_finished(club.ann.id) is None
    await club.restart()
    await move_once(club, table.id)


async def test_later_options_wait_for_the_next_match_and_are_remembered(club):
    table_id = await begin(club, "tichu start")
    await move_once(club, table_id)
    assert "next match" in said(await choose(club, table_id, "Computers: easy"))
    assert await begin(club, "tichu start") == table_id
    assert (await club.match(table_id)).table.rules.level is Level.NORMAL
    assert len(lasting(club)) == 1

    await club.ann.user.slash("tichu end", confirm=True)
    assert [(one.matches, one.wins) for one in await totals(club)] == [(1, 0)]
    await press(club, table_id, "Rematch")
    assert (await club.match(table_id + 1)).table.rules.level is Level.EASY
    await club.ann.user.slash("tichu resign", confirm=True)
    assert (await club.match(await begin(club, "tichu start"))).table.rules.level is Level.EASY
    assert (await club.match(await club.lobby(people=1))).table.rules.level is Level.NORMAL


async def test_stopping_does_not_spare_the_open_deal(club):
    table_id = await begin(club)
    await move_once(club, table_id)
    await club.ann.user.slash("gostop end", confirm=True)
    match = await club.play(table_id)
    assert match.table.ending is Ending.AGREED
    assert match.state.view(None).between_deals
    assert (await totals(club))[0].matches == 1


async def test_a_deserted_match_is_lost_and_nothing_rings(tmp_path):
    async with open_club(tmp_path, pulse_seconds=DAY) as club:
        table_id = await begin(club, "tichu start")
        await move_once(club, table_id)
        await club.wait(31 * DAY)
        assert (await club.match(table_id)).table.ending is Ending.DESERTED
        assert await club.bot.db.value("SELECT verdict FROM career_entries") == "lost"
        assert club.notifications(club.ann) == []
        assert await club.stale_messages(table_id) == 0


async def test_help_and_play_offer_what_works_and_the_rest_says_so(club):
    text = said(await club.ann.user.slash("help"))
    assert all(name in text for name in ("/matgo", "/tichu learn", "/cascadia solo", "/me"))
    assert not any(name in text for name in ("/league", "/server", "/fixture", "daily", "Join"))
    await club.press(club.ann, answer_of(await club.ann.user.slash("play")), "Tichu")
    (message,) = lasting(club)
    assert "Tichu" in text_of(message)
    for command in ("cascadia daily", "cascadia leaderboard", "table join"):
        assert "not in a DM" in said(await club.ann.user.slash(command))
    assert "no clock" in said(await club.ann.user.slash("table pace", pace=60))


async def test_a_table_in_a_dm_is_of_no_server(club, monkeypatch):
    monkeypatch.setattr(store, "TABLES_PER_SERVER", 0)
    table_id = await begin(club)
    await club.ann.user.slash("table show")
    (message,) = lasting(club)
    link = f"channels/@me/{message.channel_id}/{message.id}"
    assert link in said(await club.ann.slash(club.channel, "games"))
    assert "server" in said(await club.ann.slash(club.channel, "table show"))
    await club.ann.slash(club.channel, "gostop resign", confirm=True)
    await club.play(table_id)
    assert "no table" in said(await club.bob.user.slash("table replay", number=table_id))
    await press(club, table_id, "Rematch")
    assert await club.newest_table() == table_id + 1


async def test_privacy_hands_over_and_deletes_it_all(club):
    await begin(club, "tichu start")
    await club.ann.user.slash("tichu resign", confirm=True)
    table_id = await begin(club)
    exported = json.loads(await privacy.export_person(club.bot.store, club.ann.id))
    assert [entry["verdict"] for entry in exported["record"]] == ["lost"]
    assert set(exported["dm_rules"]) == {"tichu", "matgo"}

    panel = await club.panel(club.ann, table_id)
    question = answer_of(await club.press(club.ann, answer_of(await club.ann.user.slash("privacy")), "Delete"))
    await club.press(club.ann, question, "Delete")
    await club.wait(30)
    for table in ("tables", "habits", "career_entries", "posts", "moves"):
        assert await club.bot.db.value(f"SELECT count(*) FROM {table}") == 0
    assert "no table" in said(await club.press(club.ann, panel, "More"))
