"""Computer levels, hints and guided games, on the simulated Discord."""

import pytest

from cogs.table import computer_moves
from engine.game import Level
from engine.table.match import PACE_SECONDS
from engine.table.report import is_friendly
from engine.table.table import Hints, Status
from render.language import Words
from tests.engine.tichu.positions import position
from tests.simulator.club import answer_of, labels_of, said, text_of


async def choose_option(club, table_id, label):
    form = answer_of(await club.press(club.ann, await club.table(table_id), "Options"))
    await club.press(club.ann, form, label)


async def begin(club, table_id):
    await club.ann.click(await club.table(table_id), custom_id=f"hp:{table_id}:begin:")


@pytest.fixture
def thoughts(monkeypatch):
    """Each call of a computer seat: its seat, its level, and whether it had any time."""
    calls, think = [], computer_moves.think

    def noting(game, view, seat, level, more):
        calls.append((seat, level, more()))
        return think(game, view, seat, level, lambda: False)

    monkeypatch.setattr(computer_moves, "think", noting)
    return calls


async def test_the_lobby_shows_the_level_only_while_a_computer_would_sit(club):
    table_id = await club.lobby(people=3)
    assert "Computers: normal" in text_of(await club.table(table_id))
    await choose_option(club, table_id, "Computers: easy")
    assert "Computers: easy" in text_of(await club.table(table_id))
    await club.dee.click(await club.table(table_id), custom_id=f"hp:{table_id}:join:")
    assert "Computers:" not in text_of(await club.table(table_id))


async def test_a_strong_seat_thinks_during_the_pause_and_off_turn_seats_get_no_time(club, thoughts):
    table_id = await club.lobby(people=1)
    await choose_option(club, table_id, "Computers: strong")
    await begin(club, table_id)
    me = (await club.seated(table_id)).index(club.ann)
    await club.rig(table_id, position("2g 9g Tg", "2k 9k Tk", "2b 9b Tb", "2r 9r Tr", turn=me))
    thoughts.clear()

    await club.ann.slash(club.channel, "tichu play", cards="2")

    following = (me + 1) % 4
    expected = {(seat, Level.STRONG, seat == following) for seat in range(4) if seat != me}
    assert set(thoughts) == expected
    assert (await club.match(table_id)).state.waiting_on() == (following,)
    await club.wait(PACE_SECONDS + 0.1)
    assert (await club.match(table_id)).state.waiting_on() != (following,)
    assert thoughts.count((following, Level.STRONG, True)) == 1


async def test_autoplay_is_at_the_normal_level_whatever_the_table_chose(club, thoughts):
    table_id = await club.lobby()
    await choose_option(club, table_id, "Computers: strong")
    await begin(club, table_id)
    await club.bob.slash(club.channel, "table autoplay", on=True)
    await club.wait(2)
    assert {level for _, level, _ in thoughts} == {Level.NORMAL}


async def test_a_hint_is_private_gives_a_reason_and_can_be_taken_once(club):
    table_id = await club.start(people=1)
    me = (await club.seated(table_id)).index(club.ann)
    hands = ["2k 3k", "4k 5k", "6k 7k", "8k 9k"]
    hands[me] = "Qg Qb"
    await club.rig(table_id, position(*hands, turn=me))

    result = await club.press(club.ann, await club.panel(club.ann, table_id), "Hint")
    assert said(result) == "💡 **Play Q◆ Q▲**\nIt plays your last cards."
    spare = answer_of(await club.press(club.ann, await club.panel(club.ann, table_id), "Hint"))
    await club.press(club.ann, answer_of(result), "Do that")

    assert (await club.match(table_id)).state.table.out == (me,)
    await club.press(club.ann, spare, "Do that")
    (old_hint,) = [message for message in club.messages(club.ann.user.dm_channel, club.ann) if message.id == spare.id]
    assert (text_of(old_hint), labels_of(old_hint)) == (Words("en")("hint.stale"), [])


async def test_rated_play_has_no_hints_and_a_table_with_hints_is_a_friendly(club):
    rated = await club.start()
    assert "Hint" not in labels_of(await club.panel(club.ann, rated))
    assert "no hints" in said(await club.forge(club.ann, await club.table(rated), f"hp:{rated}:hint:"))

    helped = await club.lobby()
    await choose_option(club, helped, "Hints: on, and")
    assert "friendly" in text_of(await club.table(helped))
    await begin(club, helped)
    assert "Hint" in labels_of(await club.panel(club.bob, helped))
    assert "Hint" not in labels_of(await club.table(helped))
    assert said(await club.forge(club.eun, await club.table(helped), f"hp:{helped}:hint:")) == Words("en")(
        "table.not_seated"
    )
    matches = [await club.match(table_id) for table_id in (rated, helped)]
    assert [is_friendly(match.table, match.game) for match in matches] == [False, True]


@pytest.mark.parametrize("field", ["fixture_id", "challenge_id"])
async def test_fixtures_and_challenges_never_have_hints(club, field):
    table_id = await club.lobby(people=1)
    await choose_option(club, table_id, "Hints: on, and")
    table = (await club.match(table_id)).table
    assert (table.rules.hints, table.has_hints) == (Hints.ALWAYS, True)
    setattr(table, field, 1)
    assert not table.has_hints


async def test_the_host_can_turn_hints_off(club):
    table_id = await club.lobby(people=1)
    await choose_option(club, table_id, "Hints: off")
    await begin(club, table_id)
    assert "Hint" not in labels_of(await club.panel(club.ann, table_id))


@pytest.mark.parametrize(
    ("game", "language", "essentials"),
    [
        ("tichu", "en", ("goal", "grand", "exchange", "follow", "bomb", "points")),
        ("gostop", "ko", ("goal", "turn", "junk", "ribbon", "go_or_stop")),
    ],
)
async def test_a_guided_game_begins_at_once_and_explains_each_rule_once(club, game, language, essentials):
    club.locales[club.ann.id] = {"en": "en-US", "ko": "ko"}[language]
    await club.ann.slash(club.channel, f"{game} learn")
    table_id, panels = await club.newest_table(), []
    table = (await club.match(table_id)).table
    assert (table.status, table.rules.level, table.has_hints) == (Status.PLAYING, Level.EASY, True)

    async def read_then_move(table_id, seat, move):
        panels.append(text_of(await club.panel(club.ann, table_id)))
        await club.by_buttons(table_id, seat, move)

    await club.play(table_id, make=read_then_move)

    panels.append(text_of(await club.panel(club.ann, table_id)))
    lessons = [line for panel in panels for line in panel.splitlines() if "📖" in line]
    assert len(lessons) == len(set(lessons)) >= 10
    for name in essentials:
        assert "\n".join(panels).count(Words(language)(f"{game}.lesson.{name}")) == 1, name
    assert "📖" not in text_of(await club.table(table_id))


@pytest.mark.parametrize("command", ["tichu learn", "cascadia solo"])
async def test_without_dms_a_game_with_no_lobby_shows_the_panel_beneath_its_table(club, command):
    await club.ann.slash(club.channel, "settings hand", where="channel")
    await club.ann.slash(club.channel, command)

    _, table, panel = club.channel.history(viewer=club.ann)
    assert "My hand" in labels_of(table)
    assert panel.flags.ephemeral
    assert "More" in labels_of(panel)


async def test_with_dms_a_game_with_no_lobby_says_where_the_hand_is(club):
    assert "comes by DM" in said(await club.ann.slash(club.channel, "tichu learn"))
