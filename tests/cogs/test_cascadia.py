import json
from unittest import mock

import msgspec

from data import privacy
from data.tables import marks
from engine.cascadia.goals import SCENARIOS, Goal, Scenario
from engine.record import Record, verify
from engine.shuffle import commitment
from engine.table.match import MadeBy
from engine.table.table import DAY, Ending
from tests.simulator.club import answer_of, components_of, labels_of, said, text_of


def pictures_of(message):
    return [part for part in components_of(message) if "items" in part]


def notation_typist(club):
    async def type_move(table_id, seat, move):
        member = club.member((await club.match(table_id)).table.players[seat].user_id)
        await member.slash(club.channel, "cascadia play", turn=str(move))

    return type_move


async def play_out(club, table_id):
    """Store all turns but the last at once, for tests of what follows a match."""
    with mock.patch.object(club.bot.store, "on_change"):
        async with club.bot.store.changing(table_id) as match:
            while (view := match.state.table).turn < 20 * view.players - 1:
                match.move(view.mover, match.state.default(view.mover), MadeBy.PLAYER)
    return await club.play(table_id, make=notation_typist(club))


async def begin(club, member, command, **options):
    await member.slash(club.channel, f"cascadia {command}", **options)
    return await club.newest_table()


async def test_a_whole_game_by_buttons_against_the_computer(club):
    table_id = await club.start("cascadia start", people=1, computers=1, cards="a")

    match = await club.play(table_id)

    assert match.table.ending is Ending.PLAYED
    assert [len(board.tiles) for board in match.state.table.boards] == [23, 23]
    assert club.taps / club.decisions <= 6
    assert pictures_of(await club.table(table_id))


async def test_a_whole_solo_game_by_typing_is_rated_but_in_no_league(club):
    table_id = await begin(club, club.ann, "solo", cards="a")

    match = await club.play(table_id, make=notation_typist(club))

    scores = said(await club.press(club.bob, await club.table(table_id), "Scores"))
    assert f"**{match.state.result()[0].points} points** · " in scores
    assert not await club.bot.db.rows("SELECT * FROM league_results")


async def test_the_picture_follows_the_draft_and_every_step_can_be_taken_back(club):
    table_id = await begin(club, club.ann, "solo")
    move = (await club.match(table_id)).state.default(0)
    *steps, _ = await club.route(table_id, 0, move)

    async def board_picture():
        return await (await club.panel(club.ann, table_id)).attachments[-1].read()

    seen = [await board_picture()]
    for button, _ in steps:
        await club.tap(table_id, 0, button)
        seen.append(await board_picture())
    assert len(set(seen)) == len(seen)

    for earlier in reversed(seen[:-1]):
        await club.press(club.ann, await club.panel(club.ann, table_id), "Back")
        assert await board_picture() == earlier
    assert (await club.match(table_id)).table.move_number == 0


async def test_autocomplete_leads_to_a_whole_turn_in_korean(club):
    club.locales[club.ann.id] = "ko"
    table_id = await begin(club, club.ann, "solo")

    choice = (await club.ann.autocomplete(club.channel, "cascadia play", "turn", "1 4"))[0]
    await club.ann.slash(club.channel, "cascadia play", turn=choice["value"])

    assert "칸에" in choice["name"]
    assert (await club.match(table_id)).state.table.last.cell == 4
    assert "점수 카드" in labels_of(await club.panel(club.ann, table_id))


async def test_an_onlooker_can_see_any_board_and_the_cards(club):
    await club.start("cascadia start", people=2, cards="b")

    board = answer_of(await club.cho.slash(club.channel, "cascadia board", player=club.bob))
    assert text_of(board).startswith("bob")
    await club.press(club.cho, board, "ann")

    assert text_of(club.messages(viewer=club.cho)[-1]).startswith("ann")
    assert "exactly three" in said(await club.cho.slash(club.channel, "cascadia cards"))
    assert "not playing" in said(await club.cho.slash(club.channel, "cascadia board", player=club.dee))
    elsewhere = club.guild.create_text_channel("elsewhere")
    assert "no such game" in said(await club.cho.slash(elsewhere, "cascadia board", table=1))


async def test_the_daily_puzzle_is_one_deal_and_one_try_each(club):
    anns, bobs = await begin(club, club.ann, "daily"), await begin(club, club.bob, "daily")
    assert (await club.match(anns)).state == (await club.match(bobs)).state
    assert await begin(club, club.ann, "daily") == bobs
    assert "cannot do it for you" in said(await club.ann.slash(club.channel, "table autoplay", on=True))

    points = (await play_out(club, anns)).state.result()[0].points
    await club.bob.slash(club.channel, "cascadia resign", confirm=True)

    for member in (club.ann, club.bob):
        assert "one try" in said(await member.slash(club.channel, "cascadia daily"))
    board = said(await club.cho.slash(club.channel, "cascadia leaderboard"))
    assert f"ann · **{points}**" in board
    assert "bob" not in board
    assert len(await club.bot.db.rows("SELECT * FROM league_results")) == 1


async def test_two_taps_on_daily_make_one_table(club):
    with club.at_once():
        for _ in range(2):
            await club.ann.slash(club.channel, "cascadia daily")
    await club.env.settle()

    assert await club.bot.db.value("SELECT count(*) FROM tables") == 1


async def test_a_daily_game_shows_nothing_until_the_day_closes_and_then_verifies(club):
    table_id = await begin(club, club.ann, "daily")
    await club.play(table_id, until=lambda match: match.table.move_number == 1)
    secret = (await club.match(table_id)).table.secret

    async def assert_sealed():
        public = await club.table(table_id)
        assert not public.attachments
        assert commitment(secret) in text_of(public)
        assert not any(word in text_of(public) for word in (secret, "Bear", "Elk", "Salmon", "Hawk", "Fox"))
        for command in ("board", "cards"):
            assert "spoil" in said(await club.bob.slash(club.channel, f"cascadia {command}", table=table_id))
        assert secret not in said(await club.bob.slash(club.channel, "cascadia leaderboard"))

    await assert_sealed()
    await play_out(club, table_id)
    await assert_sealed()
    for member, label in ((club.bob, "Scores"), (club.bob, "Replay"), (club.bob, "Record"), (club.ann, "Record")):
        assert "spoil" in said(await club.press(member, await club.table(table_id), label))
    assert secret not in text_of(await club.panel(club.ann, table_id))

    await club.restart(down_for=DAY)

    public = await club.table(table_id)
    assert secret in text_of(public)
    assert public.attachments
    file = answer_of(await club.press(club.bob, public, "Record")).attachments[0]
    assert verify(msgspec.json.decode(await file.read(), type=Record)).moves == 20
    assert (await club.match(await begin(club, club.ann, "daily"))).table.secret != secret


async def test_a_daily_game_finished_late_is_kept_but_not_ranked(club):
    table_id = await begin(club, club.ann, "daily")
    await club.restart(down_for=DAY)

    assert (await play_out(club, table_id)).table.ending is Ending.PLAYED
    assert "0 players" in said(await club.ann.slash(club.channel, "cascadia leaderboard"))
    assert not await club.bot.db.rows("SELECT * FROM league_results")


async def test_a_scenario_is_earned_once_and_the_next_is_suggested(club, monkeypatch):
    monkeypatch.setitem(SCENARIOS, 1, Scenario("AAAAA", (Goal("total", 40),)))
    first = await begin(club, club.ann, "scenario")
    await play_out(club, first)
    again = await begin(club, club.ann, "scenario", number=1)
    await play_out(club, again)

    assert "earned Scenario 1" in text_of(await club.table(first))
    assert "earned" not in text_of(await club.table(again))
    assert "1 of 40" in said(await club.ann.slash(club.channel, "cascadia progress"))
    assert (await club.match(await begin(club, club.ann, "scenario"))).state.table.rules.scenario == 2


async def test_the_winner_gets_the_highest_achievement_and_may_swap_it(club):
    match = await play_out(club, await club.start("cascadia start", people=2, cards="a"))
    (seat,) = (side.seats[0] for side in match.state.result() if side.place == 1)
    winner, loser = (club.member(match.table.players[each].user_id) for each in (seat, 1 - seat))
    highest, *_, lowest = match.state.table.marks(seat)
    assert await marks.held(club.bot.db, winner.id, "cascadia") == [highest]

    offered = await winner.autocomplete(club.channel, "cascadia claim", "achievement", "")
    await winner.slash(club.channel, "cascadia claim", achievement=offered[-1]["value"])

    for member, wanted in ((winner, "25"), (winner, "anything"), (loser, lowest)):
        assert "only swap" in said(await member.slash(club.channel, "cascadia claim", achievement=wanted))
    assert await marks.held(club.bot.db, winner.id, "cascadia") == [lowest]
    assert await marks.held(club.bot.db, loser.id, "cascadia") == []
    assert len(await club.bot.db.rows("SELECT * FROM league_results")) == 1


async def test_privacy_covers_marks_and_tries(club, monkeypatch):
    monkeypatch.setitem(SCENARIOS, 1, Scenario("AAAAA", (Goal("total", 40),)))
    await play_out(club, await begin(club, club.ann, "scenario"))
    daily = await play_out(club, await begin(club, club.ann, "daily"))

    exported = await privacy.export_person(club.bot.store, club.ann.id)
    await privacy.erase_person(club.bot.store, club.ann.id)

    assert [row["mark"] for row in json.loads(exported)["marks"]] == ["scenario 1"]
    assert [row["points"] for row in json.loads(exported)["challenges"]] == [daily.state.result()[0].points]
    assert daily.table.secret.encode() not in exported
    left = json.loads(await privacy.export_person(club.bot.store, club.ann.id))
    assert left["marks"] == left["challenges"] == []
    assert "Former player" in said(await club.bob.slash(club.channel, "cascadia leaderboard"))


async def test_after_a_game_the_board_is_still_ones_own(club):
    await play_out(club, await begin(club, club.ann, "solo", cards="a"))
    await begin(club, club.bob, "solo", cards="a")

    names = [(await club.match(number)).table.players[0].name for number in (1, 2)]
    assert said(await club.ann.slash(club.channel, "cascadia board")).startswith(names[0])
    assert said(await club.cho.slash(club.channel, "cascadia board")).startswith(names[1])
    assert said(await club.cho.slash(club.channel, "cascadia board", player=club.ann)).startswith(names[0])
