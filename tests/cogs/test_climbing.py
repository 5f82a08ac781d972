"""Each climbing game is played to its end on the simulator, by buttons and by commands."""

import pytest

from engine.climbing.moves import Give, Pass, Play, Take
from engine.dalmuti.moves import Revolt
from engine.dalmuti.view import DalmutiPhase
from engine.doudizhu.moves import Bid
from engine.doudizhu.view import DoudizhuPhase
from engine.krass.moves import Put
from engine.table.table import Ending
from tests.simulator.club import labels_of, said, text_of

# The shortest matches that have every step of their game: players, and the options of `start`.
MATCHES = {
    "shangyou": (4, {"target": 3}),
    "zhengfen": (3, {"target": 5}),
    "doudizhu": (3, {"rounds": 1}),
    "daihinmin": (3, {"rounds": 2, "jokers": 2}),
    "dalmuti": (4, {"rounds": 1}),
    "krass": (3, {"tokens": 1}),
    "bigtwo": (2, {"rounds": 1}),
}
every_game = pytest.mark.parametrize("key", MATCHES)


@pytest.fixture(autouse=True)
def _no_drawing(monkeypatch):
    """Pictures have their own tests, and would take most of the time."""

    async def png(cache, picture):
        return b"png"

    monkeypatch.setattr("cogs.kit.pictures.PictureCache.png", png)


async def start(club, key, people):
    players, options = MATCHES[key]
    return await club.start(f"{key} start", people, players - people, **options)


def command_for(move, phase):
    """The command, its option and what is typed there."""
    verb, _, rest = str(move).partition(" ")
    match move:
        case Pass() | Revolt() if phase == DalmutiPhase.REVOLUTION:
            return "revolution", "answer", "yes" if move == Revolt() else "no"
        case Pass() if phase == DoudizhuPhase.AUCTION:
            return "bid", "stake", "0"
        case Pass():
            return "pass", None, None
    return verb, {Play: "cards", Give: "cards", Bid: "stake", Take: "card", Put: "place"}[type(move)], rest


@every_game
async def test_a_match_is_played_to_its_end_by_buttons(club, key):
    table_id = await start(club, key, people=2)

    match = await club.play(table_id)

    assert match.table.ending is Ending.PLAYED
    assert "Rematch" in labels_of(await club.table(table_id))


@every_game
async def test_a_match_is_played_to_its_end_by_commands_picked_from_autocomplete(club, key):
    table_id, picked = await start(club, key, people=2), []

    async def by_command(table_id, seat, move):
        match = await club.match(table_id)
        member = club.member(match.table.players[seat].user_id)
        name, option, text = command_for(move, match.state.view(seat).phase)
        if name not in ("pass", "revolution"):
            offered = await member.autocomplete(club.channel, f"{key} {name}", option, text)
            (text,) = [choice["value"] for choice in offered if choice["value"].rpartition(" @")[0] == text]
            picked.append(text)
        await member.slash(club.channel, f"{key} {name}", **({option: text} if option else {}))

    match = await club.play(table_id, make=by_command)

    assert match.table.ending is Ending.PLAYED
    assert picked


async def test_a_standing_order_is_set_seen_and_cancelled_by_buttons_and_by_commands(club):
    table_id = await club.start("bigtwo start", people=3)
    match = await club.match(table_id)
    waiting = club.member(match.table.players[(match.state.waiting_on()[0] + 2) % 3].user_id)

    await club.press(waiting, await club.panel(waiting, table_id), "Pass trick")
    assert "Queued: pass for the rest of this trick." in text_of(await club.panel(waiting, table_id))
    assert "Queued" not in text_of(await club.table(table_id))
    assert "Queued" not in said(await waiting.slash(club.channel, "bigtwo pass", queue="cancel"))

    assert "Queued: pass on your next turn" in said(await waiting.slash(club.channel, "bigtwo pass", queue="once"))
    await club.press(waiting, await club.panel(waiting, table_id), "Cancel queue")
    assert "Queued" not in text_of(await club.panel(waiting, table_id))


async def test_a_queued_pass_is_made_when_the_turn_comes(club):
    table_id = await club.start("bigtwo start", people=3)
    match = await club.match(table_id)
    second = (match.state.waiting_on()[0] + 1) % 3
    await club.member(match.table.players[second].user_id).slash(club.channel, "bigtwo pass", queue="trick")

    await club.by_buttons(table_id, *club.next_choice(match))
    await club.wait(3)

    assert (await club.match(table_id)).state.view(None).passed == (second,)


async def test_an_unreadable_play_is_answered_with_examples_from_that_game(club):
    await start(club, "dalmuti", people=1)

    assert "`7 7 J`" in said(await club.ann.slash(club.channel, "dalmuti play", cards="banana"))


async def test_teams_of_three_are_filled_with_computers_and_shown_as_teams(club):
    table_id = await club.start("shangyou start", people=1, mode="teams6")

    text = await club.words_of(table_id)

    assert "🟠 **0 : 0** 🟦 · to 50" in text
    assert text.count("\n🟠") == text.count("\n🟦") == 3
