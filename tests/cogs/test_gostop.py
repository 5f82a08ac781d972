import pytest

from engine.table.table import Ending
from tests.simulator.club import answer_of, labels_of, said, text_of


def by_commands(club):
    async def make(table_id, seat, move):
        verb, _, rest = str(move).partition(" ")
        command, options = {
            "play": ("play", {"card": rest}),
            "flip": ("play", {"card": "flip"}),
            "take": ("take", {"card": rest}),
            "cup": ("cup", {"role": rest}),
            "go": ("go", {}),
            "stop": ("stop", {}),
            "chongtong": ("chongtong", {}),
        }.get(verb, ("seat", {"choice": verb}))
        await (await club.seated(table_id))[seat].slash(club.channel, f"gostop {command}", **options)

    return make


def between_deals(match):
    return len(match.state.waiting_on()) > 1 and match.state.result()


async def standings(club):
    return text_of(answer_of(await club.ann.slash(club.channel, "league standings")))


async def test_matgo_is_two_seats_with_the_online_rules_and_plays_by_buttons(club):
    table_id = await club.lobby("matgo", people=2, deals=2)
    lobby = await club.table(table_id)
    assert "Matgo" in text_of(lobby)
    assert "Every seat" in said(await club.press(club.cho, lobby, "Join"))
    await club.press(club.bob, lobby, "Begin")
    await club.play(table_id, until=between_deals)
    await club.restart()

    match = await club.play(table_id)

    assert (match.table.ending, match.table.rules.setup.preset) == (Ending.PLAYED, "online")
    assert sum(side.points for side in match.state.result()) == 0
    assert await club.stale_messages(table_id) == 0
    assert "bob" in await standings(club)


@pytest.mark.parametrize("people", [3, 5])
async def test_a_sitting_by_commands(club, people):
    table_id = await club.start("gostop start", people, deals=2, preset="online")
    assert (await club.play(table_id, make=by_commands(club))).table.ending is Ending.PLAYED


async def test_people_come_and_go_between_deals_and_stopping_still_counts(club):
    table_id = await club.start("gostop start", people=3)
    await club.cho.slash(club.channel, "gostop seat", choice="leave")
    await club.press(club.dee, await club.table(table_id), "Join")
    assert "already" in said(await club.press(club.dee, await club.table(table_id), "Join"))
    match = await club.play(table_id, until=between_deals)
    assert "no longer at this table" in text_of(await club.panel(club.cho, table_id))
    assert "not at such a table" in said(await club.cho.slash(club.channel, "gostop hand"))

    await club.play(table_id, until=lambda later: len(later.state.result()) == 4 and between_deals(later))
    await club.press(club.cho, await club.table(table_id), "Join")
    assert (await club.match(table_id)).table.seat_of(club.cho.id) == match.table.seat_of(club.cho.id)
    for member in club.members[:4]:
        await member.slash(club.channel, "gostop end", confirm=True)

    assert (await club.match(table_id)).table.ending is Ending.AGREED
    shown = await standings(club)
    assert all(member.name in shown for member in club.members[:4])
    replay = answer_of(await club.press(club.dee, await club.table(table_id), "Replay"))
    await club.press(club.dee, replay, "⏭")
    await club.press(club.dee, replay, "Show all")
    assert "**dee**" in text_of(replay)


async def test_the_sitting_ends_when_only_computers_remain(club):
    table_id = await club.start("gostop start", people=1, computers=2)
    await club.play(table_id, until=between_deals)
    panel = await club.panel(club.ann, table_id)
    await club.press(club.ann, panel, next(label for label in labels_of(panel) if "Leave" in label))
    assert (await club.match(table_id)).table.ending is Ending.PLAYED
    await club.press(club.ann, await club.table(table_id), "Rematch")
    assert (await club.match(await club.newest_table())).table.id == table_id + 1


async def test_score_settles_a_deal_of_real_cards_in_public_and_refuses_in_private(club):
    settled = await club.bob.slash(
        club.channel, "gostop score", winner="3 brights, junk 11", loser="junk 4", loser2="1 bright", gos=1
    )
    assert settled.acknowledged
    assert "24" in text_of(club.messages()[-1])

    assert said(await club.bob.slash(club.channel, "gostop score", winner="junk 3", loser="junk 4"))
    assert len(club.messages()) == 1
