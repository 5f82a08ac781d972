import discord
import pytest

from data.tables import store
from engine.shuffle import commitment
from engine.table.table import DAY, Ending, Status
from tests.cogs.tichu_tables import stored
from tests.simulator.club import answer_of, components_of, labels_of, said, text_of


async def test_partners_who_pick_a_side_sit_opposite_and_computers_fill_the_rest(club):
    table_id = await club.lobby(people=1)
    lobby = await club.table(table_id)
    for member in (club.ann, club.bob):
        await member.click(lobby, custom_id=f"hp:{table_id}:join:1")
    assert "full" in said(await club.cho.click(lobby, custom_id=f"hp:{table_id}:join:1"))
    assert commitment((await club.match(table_id)).table.secret) in text_of(lobby)

    await club.press(club.ann, lobby, "Begin with 2 computers")

    seats = await club.seated(table_id)
    assert seats[0::2] == [None, None]
    assert set(seats[1::2]) == {club.ann, club.bob}


async def test_drawn_partners_vary(club):
    partners = set()
    for _ in range(6):
        seats = await club.seated(await club.start())
        partners.add(seats[(seats.index(club.ann) + 2) % 4].name)
    assert len(partners) > 1


async def test_a_person_takes_a_computers_seat_and_a_fifth_is_turned_away(club):
    table_id = await club.lobby(people=3)
    lobby = await club.table(table_id)
    await club.press(club.ann, lobby, "+ Computer")
    assert "TigerBot" in text_of(lobby)
    await club.press(club.dee, lobby, "Join")
    assert "TigerBot" not in text_of(lobby)
    assert "Every seat" in said(await club.press(club.eun, lobby, "Join"))


async def test_only_the_host_runs_the_lobby_and_the_role_passes_on(club):
    table_id = await club.lobby(people=2)
    lobby, before = await club.table(table_id), await stored(club)
    for label in ("Begin", "Options", "+ Computer"):
        assert "host" in said(await club.press(club.bob, lobby, label))
    assert "not playing" in said(await club.press(club.eun, lobby, "Leave"))
    assert await stored(club) == before

    await club.press(club.ann, lobby, "Leave")
    assert "bob 👑" in text_of(lobby)
    await club.press(club.bob, lobby, "Leave")
    assert (await club.match(table_id)).table.ending is Ending.CANCELLED


async def test_options_change_by_menu_and_by_typing_and_the_channel_remembers_them(club):
    table_id = await club.lobby(people=1)
    form = answer_of(await club.press(club.ann, await club.table(table_id), "Options"))
    other = next(label for label in labels_of(form) if label.endswith("…"))
    assert "from 1 to" in said(await club.ann.submit_modal(await club.press(club.ann, form, other), {"number": "lots"}))
    await club.ann.submit_modal(await club.press(club.ann, form, other), {"number": "1,250"})
    rules = next(part for part in components_of(form) if "rule:closing_window" in str(part.get("options")))
    await club.ann.select(form, ["rule:closing_window"], custom_id=rules["custom_id"])
    await club.ann.click(form, custom_id=f"hp:{table_id}:set-rule:option.closing_window.False")
    assert "1250" in text_of(await club.table(table_id))
    await club.press(club.ann, await club.table(table_id), "Begin")

    assert (await club.match(table_id)).state.table.rules.closing_window is False
    again = await club.match(await club.lobby(people=1))
    assert dict(again.table.rules.setup.changes) == {"target_score": 1250, "closing_window": False}


async def test_a_slow_table_is_short_by_default_and_says_how_long_it_takes(club):
    table_id = await club.lobby(people=1, pace=DAY)
    assert dict((await club.match(table_id)).table.rules.setup.changes) == {"rounds": 4}
    assert "about 10 days" in text_of(await club.table(table_id))


async def test_an_invitation_notifies_just_those_picked_and_seats_them(club):
    table_id = await club.lobby(people=1)
    role = club.guild.create_role("cards", mentionable=True)
    lobby, menu = await club.table(table_id), f"hp:{table_id}:invite:"

    invitation = answer_of(await club.ann.select(lobby, [club.bob, role], custom_id=menu))
    assert club.sent(path="/webhooks/")[-1].json["allowed_mentions"] | {"replied_user": 0} == {
        "users": [club.bob.id],
        "roles": [role.id],
        "parse": [],
        "replied_user": 0,
    }
    await club.press(club.bob, invitation, "Join")

    assert "bob" in text_of(lobby)
    assert "cannot be mentioned" in said(await club.ann.select(lobby, [club.guild.default_role], custom_id=menu))


async def test_a_table_opens_in_a_thread_of_its_own(club):
    table_id = await club.start(thread=True)
    (thread,) = club.channel.threads
    assert (await club.table(table_id)).channel_id == thread.id


async def test_a_command_finds_the_table_of_its_channel_and_asks_when_it_cannot_tell(club):
    first = await club.start(people=1)
    club.channel = club.guild.create_text_channel("more")
    second = await club.start(people=1)
    assert "Which table" in said(await club.ann.user.slash("tichu grand", answer="no"))

    await club.ann.slash(club.channel, "tichu grand", answer="no")
    assert [(await club.match(table_id)).table.move_number for table_id in (first, second)] == [0, 1]
    await club.ann.slash(club.channel, "tichu grand", answer="no", table=first)
    assert (await club.match(first)).table.move_number == 1
    assert [choice["value"] for choice in await club.ann.user.autocomplete("tichu pass", "table", "")] == [
        first,
        second,
    ]


async def test_a_rematch_keeps_sides_and_uses_the_secret_that_was_committed_to(club):
    table_id = await club.start(people=2, target=300)
    await club.bob.slash(club.channel, "tichu resign", confirm=True)
    finished, before = await club.table(table_id), await club.seated(table_id)

    assert "not playing" in said(await club.press(club.eun, finished, "Rematch"))
    await club.press(club.ann, finished, "Rematch")
    await club.press(club.bob, await club.panel(club.bob, table_id), "Rematch")

    again = await club.match(await club.newest_table())
    seats = await club.seated(again.table.id)
    assert again.table.status is Status.PLAYING
    assert commitment(again.table.secret) in text_of(finished)
    assert [seats.index(member) % 2 for member in club.members[:2]] == [before.index(m) % 2 for m in club.members[:2]]
    assert again.state.table.rules.target_score == 300


async def test_a_missing_permission_is_named_before_anything_is_opened(club):
    denied = {club.guild.me: discord.PermissionOverwrite(attach_files=False)}
    channel = club.guild.create_text_channel("bare", overwrites=denied)
    assert "Attach Files" in said(await club.ann.slash(channel, "tichu start"))
    assert await stored(club) == []


@pytest.mark.parametrize(
    ("limit", "answer"), [("TABLES_PER_PERSON", "You already"), ("TABLES_PER_SERVER", "This server")]
)
async def test_tables_are_limited(club, monkeypatch, limit, answer):
    monkeypatch.setattr(store, limit, 2)
    for _ in range(2):
        await club.lobby(people=1)
    assert said(await club.ann.slash(club.channel, "tichu start")).startswith(answer)


async def test_a_mode_for_four_takes_no_fifth(club):
    table_id = await club.lobby("shangyou start", people=5)
    lobby, teams = await club.table(table_id), f"hp:{table_id}:set-rule:option.mode.teams4"
    form = answer_of(await club.press(club.ann, lobby, "Options"))
    assert "for 4 players" in said(await club.forge(club.ann, form, teams))
    await club.press(club.eun, lobby, "Leave")
    await club.forge(club.ann, form, teams)
    assert "Every seat" in said(await club.press(club.eun, lobby, "Join"))
