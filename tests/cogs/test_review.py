"""The Review button, on the simulated Discord."""

import asyncio
import re
from types import SimpleNamespace

import pytest

from cogs.table import computer_moves
from cogs.table import review as review_cog
from data import preferences
from data.tables.history import steps_of
from engine.table.match import MadeBy
from engine.table.own_choices import own_choices
from engine.table.table import DAY, Status
from render.language import Words
from tests.cogs.test_dm import begin, press
from tests.cogs.test_me import play_out
from tests.simulator.club import answer_of, labels_of, said, text_of

WORDS = Words("en")


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr("engine.review.SIFTING", ((4, 1),))
    monkeypatch.setattr("engine.review.MOST_PROVED", 3)
    monkeypatch.setattr("engine.review.STEPS_OF_PROOF", 3)


async def play_badly(club, table_id):
    """People move at random, and computers make the safe move."""
    async with club.changing(table_id) as match:
        while match.table.status is Status.PLAYING:
            deal, state = club.rng.choice(list(match.open_deals().items()))
            if not state.waiting_on():
                match.move(None, state.timer().move, MadeBy.TIMER, deal)
            elif match.table.players[seat := state.waiting_on()[0]].user_id:
                moves = [move for move in state.legal_moves(seat) if str(move) != "leave"]
                match.move(seat, club.rng.choice(moves), MadeBy.PLAYER, deal)
            else:
                match.move(seat, state.default(seat), MadeBy.COMPUTER, deal)
    return match


def latest(club, channel=None):
    return club.messages(channel, club.ann)[-1]


async def test_a_review_of_deals_played_side_by_side_is_private_and_pages_from_the_costliest(club):
    match = await play_badly(club, table_id := await club.start("matgo", 2, deals=3, pace=DAY))
    assert match.deals is not None
    await club.press(club.ann, await club.table(table_id), "Review")

    pages = []
    for label in (None, "2.", "3."):
        if label:
            await club.press(club.ann, latest(club), label)
        assert latest(club).ephemeral
        assert len(latest(club).attachments) == 2
        pages.append(text_of(latest(club)))
    costs = [int(re.search(r"about \*\*(\d+) point", page)[1]) for page in pages]
    assert costs == sorted(costs, reverse=True)
    assert len(set(pages)) == 3
    assert all("You chose" in page and "Better" in page for page in pages)

    await club.restart()
    await club.press(club.ann, latest(club), "2.")
    assert text_of(latest(club)) == pages[1]
    assert said(await club.press(club.eun, await club.table(table_id), "Review")) == WORDS("review.not_yours")


async def test_tichu_is_reviewed_in_a_dm_in_korean(club):
    club.locales[club.ann.id] = "ko"
    await play_badly(club, table_id := await begin(club, "tichu learn"))
    await press(club, table_id, "복기")
    assert "더 나은 수" in text_of(latest(club, club.ann.user.dm_channel))


@pytest.mark.parametrize("made_by", [MadeBy.COMPUTER, MadeBy.TIMEOUT, MadeBy.ORDER])
async def test_moves_made_for_a_player_are_not_theirs(club, made_by):
    await play_out(club, table_id := await club.start("matgo", 2, deals=1), made_by)
    await club.press(club.ann, await club.table(table_id), "Review")
    assert WORDS("review.no_choices") in text_of(latest(club))


async def test_only_ones_own_view_and_moves_reach_the_search_and_no_hint_taken(club):
    table_id = await begin(club, deals=1)
    match = await club.play(table_id, until=lambda match: match.waits_on(club.ann.id))
    await club.press(club.ann, answer_of(await press(club, table_id, "Hint")), "Do that")
    hinted, seat = match.table.move_number + 1, match.seat_for(club.ann.id)
    match = await play_badly(club, table_id)

    steps = await steps_of(club.bot.db, match)
    choices = list(own_choices(match, steps, club.ann.id))
    assert steps[hinted].seat == seat
    assert min(choice.number for choice in choices) > hinted
    for choice in choices:
        assert (steps[choice.number].seat, steps[choice.number].notation) == (seat, str(choice.made))
        assert choice.view == steps[choice.number - 1].state.view(seat)


async def test_no_review_during_a_match_of_another_game_or_twice_at_once(club):
    table_id = await club.start("matgo", 2, deals=1)
    early = await club.forge(club.ann, await club.table(table_id), f"hp:{table_id}:review:")
    assert said(early) == WORDS("table.not_finished")
    await play_out(club, table_id)
    with club.bot.service(review_cog.Reviews).place_for(club.ann.id):
        assert said(await club.press(club.ann, await club.table(table_id), "Review")) == WORDS("review.one_at_a_time")

    await play_out(club, other := await club.start("doudizhu start", 3))
    assert "Review" not in labels_of(await club.table(other))


async def test_a_review_step_waits_for_the_tables_and_takes_none_of_their_time(monkeypatch):
    began, gates = [], {name: asyncio.Event() for name in ("table", "step", "other step", "next table")}

    async def run(name, seconds=None, *, limit):
        began.append((name, seconds))
        await gates[name].wait()

    async def settled():
        for _ in range(5):
            await asyncio.sleep(0)
        return began

    monkeypatch.setattr(computer_moves.Deadline, "after", lambda seconds: seconds)
    shared = computer_moves.ComputerMoves(SimpleNamespace(workers=SimpleNamespace(count=1, run=run)))
    async with asyncio.TaskGroup() as jobs:
        jobs.create_task(shared.run("table", seconds=1))
        assert await settled() == [("table", 1)]
        with pytest.raises(TimeoutError):
            await shared.run_in_spare_time("step", patience=0)
        for name in ("step", "other step"):
            jobs.create_task(shared.run_in_spare_time(name, patience=60))
        assert await settled() == [("table", 1)]
        gates["table"].set()
        assert (await settled())[1:] == [("step", None)]
        jobs.create_task(shared.run("next table", seconds=1))
        gates["step"].set()
        assert (await settled())[2:] == [("next table", 1)]
        for gate in gates.values():
            gate.set()
    assert began[3:] == [("other step", None)]


async def test_with_pictures_off_the_position_is_given_in_words(club):
    await preferences.change_personal(club.bot.db, club.ann.id, pictures=False)
    await play_badly(club, table_id := await club.start("matgo", 2, deals=2))
    await club.press(club.ann, await club.table(table_id), "Review")
    assert not latest(club).attachments
    assert all(part in text_of(latest(club)) for part in ("Field", "Your hand", "Better"))
