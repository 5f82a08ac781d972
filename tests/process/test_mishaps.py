"""What only a real process with real sockets can suffer."""

import os
import signal
import time
from dataclasses import replace

import pytest

from tests.stub.process import Bot
from tests.stub.rest import Fault
from tests.stub.seeding import seeding
from tests.stub.server import eventually
from tests.stub.witness import Witness


async def offered_tap(party, rng, seat=0):
    """The seat's answer to the Grand Tichu question, once its panel is there."""
    tap = party.choose(seat, rng)
    assert await party.until(lambda: party.offers(tap), 60)
    return tap


async def test_a_click_made_while_the_gateway_is_down_counts_after_the_resume(stub, database, deal, rng):
    party = await deal()
    with Bot(stub, database) as bot:
        await bot.connected()
        tap = await offered_tap(party, rng)

        stub.gateway.drop()
        party.press(tap)

        assert await party.until(lambda: party.match.table.move_number == 1, 30)
        assert stub.gateway.sessions == {"identified": 1, "resumed": 1}


async def test_a_click_counts_though_its_acknowledgement_hits_trouble(stub, database, deal, rng):
    party, faults = await deal(), []
    stub.rest.fault = lambda method, path: faults.pop() if faults and path.endswith("/callback") else None
    with Bot(stub, database) as bot:
        await bot.connected()
        for number, fault in enumerate([Fault.DROPPED, Fault.DONE_BUT_DROPPED, Fault.DONE_BUT_ERROR], 1):
            tap = await offered_tap(party, rng, seat=number)
            faults.append(fault)
            click = party.press(tap)
            assert await party.until(lambda number=number: party.match.table.move_number == number, 10), fault
            assert not click.answers

        faults.append(Fault.DONE_BUT_DROPPED)
        click = stub.command(5, party.match.table.channel_id, "tichu", "start")
        await eventually(lambda: click.original and "hp:2:begin:" in click.original.controls)
        assert not bot.errors()


async def test_a_killed_worker_costs_no_move_and_a_killed_bot_leaves_none(stub, database, deal):
    party = await deal(computers=3)
    with Bot(stub, database) as bot:
        await bot.connected()
        (worker,) = await eventually(bot.workers)

        os.kill(worker, signal.SIGKILL)  # It is still starting, so the computer's first question dies with it.

        assert await party.until(lambda: party.match.table.move_number >= 3, 60)
        assert not bot.errors(), "no default move was needed"
        assert bot.workers()
        bot.process.kill()
        assert await bot.orphans() == []


async def killed_on_showing_a_move(stub, database, party, rng, *flaws):
    witness = Witness(party.crowd)
    with Bot(stub, database, *flaws) as bot:
        await bot.connected()
        tap = await offered_tap(party, rng)
        party.press(tap)
        assert await party.until(lambda: not party.offers(tap), 60)
    return witness


async def test_the_witness_catches_a_bot_that_answers_before_it_commits(stub, database, deal, rng):
    party = await deal()
    witness = await killed_on_showing_a_move(stub, database, party, rng, "answer-before-commit")
    assert witness.lost() == 1


async def test_a_move_that_was_shown_outlives_a_kill(stub, database, deal, rng):
    party = await deal()
    witness = await killed_on_showing_a_move(stub, database, party, rng)
    assert (party.match.table.move_number, witness.lost(), witness.doubled()) == (1, 0, 0)

    party.meant = {replace(tap, decision="an earlier one") for tap in party.meant}
    assert witness.doubled() == 1, "a press accounts only for the decision that it answered"


@pytest.mark.parametrize(("flaws", "duplicates"), [((), 0), (("skip-the-search",), 1)])
async def test_a_table_sent_just_before_a_kill_is_adopted_after_a_long_outage(stub, database, deal, flaws, duplicates):
    party = await deal()
    witness, channel_id = Witness(party.crowd), party.match.table.channel_id
    with Bot(stub, database) as bot:
        stub.world.watchers.append(lambda message: message.channel_id == channel_id and bot.process.kill())
        await bot.exit_code()
        stub.world.watchers.pop()
    stub.world.expire_nonces()
    restarted_at = time.monotonic()

    with Bot(stub, database, *flaws):
        assert await party.until(lambda: stub.world.messages(channel_id)[-1].written_at > restarted_at, 60)

    assert len(stub.world.messages(channel_id)) == 1 + duplicates
    assert witness.duplicates() >= duplicates


async def test_players_learn_of_a_channel_that_was_deleted_while_the_bot_was_down(stub, database, deal, rng):
    party = await deal()
    async with seeding(stub, database, rng) as seeder:
        await seeder.as_posted(party.id)
    stub.world.guild_of[7] = party.match.table.guild_id
    stub.delete_channel(party.match.table.channel_id)
    with Bot(stub, database):
        reader = party.match.table.players[0].user_id
        assert await party.until(lambda: "/table show" in "".join(party.panel(reader).texts), 60)
