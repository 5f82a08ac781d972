"""Starting and stopping the real process."""

from cogs.kit.permissions import invite_link
from engine.tichu.cards import DECK
from tests.stub.buckets import Limited
from tests.stub.payloads import APPLICATION_ID
from tests.stub.process import Bot, handles_ctrl_c
from tests.stub.rest import TOKEN, Fault
from tests.stub.server import eventually
from tests.stub.world import CLICK_TOKEN_PREFIX


async def assert_clean_stop(bot):
    assert await bot.exit_code() == 0
    assert await bot.orphans() == []
    assert "Stopped" in bot.output
    assert not bot.errors(), bot.output


async def test_bot_py_runs_as_the_main_module_and_sigterm_stops_it_cleanly(stub, database, deal):
    party = await deal(computers=3)
    with Bot(stub, database, script="bot.py") as bot:
        await bot.connected()
        assert await party.until(lambda: party.match.table.move_number > 0, 60), "a computer moves"
        assert bot.workers()
        bot.process.terminate()
        await assert_clean_stop(bot)


async def test_ctrl_c_stops_it_cleanly_even_while_a_worker_is_starting(stub, database, deal):
    await deal(computers=3)
    with Bot(stub, database) as bot:
        await bot.connected()
        await eventually(lambda: any(map(handles_ctrl_c, bot.workers())))
        bot.interrupt()
        await assert_clean_stop(bot)


async def test_a_first_start_prints_the_invite_link_and_keeps_a_second_bot_out(stub, database):
    stub.world.guild_of[7] = 8
    with Bot(stub, database) as first:
        await first.connected()
        assert invite_link(APPLICATION_ID) in first.output
        assert "tichu" in [command["name"] for command in await eventually(lambda: stub.world.commands)]

        with Bot(stub, database) as second:
            assert await second.exit_code() == 1
            assert "Another hanpan is using" in second.output
            assert not second.errors()

        assert stub.gateway.sessions["identified"] == 1
        click = stub.command(5, 7, "tichu", "start")
        await eventually(lambda: click.original and "hp:1:begin:" in click.original.controls)


async def test_long_rate_limits_hold_up_neither_the_start_nor_the_emoji_that_they_allow(stub, database):
    stub.world.guild_of[7] = 8
    stub.rest.command_refusal = Limited(3600, "user")
    stub.world.emojis.clear()
    stub.rest.emoji_limit = 1000, 600
    with Bot(stub, database) as bot:
        await bot.connected()
        click = stub.command(5, 7, "tichu", "start")
        await eventually(lambda: click.original and "hp:1:begin:" in click.original.controls)
        await eventually(lambda: len(stub.world.emojis) == len(stub.icons), 60)
        bot.process.terminate()
        await assert_clean_stop(bot)


async def test_the_upload_of_emoji_waits_for_the_next_window(stub, database):
    for _ in range(5):
        stub.world.emojis.popitem()
    stub.rest.emoji_limit = 2, 0.5
    with Bot(stub, database):
        await eventually(lambda: len(stub.world.emojis) == len(stub.icons), 60)
    assert not stub.rest.counts[429]


async def test_a_wrong_token_ends_with_the_steps_to_get_one(stub, database):
    with Bot(stub, database, DISCORD_TOKEN="a.wrong.token") as bot:
        assert await bot.exit_code() == 1
        assert "Discord refused DISCORD_TOKEN" in bot.output
        assert "Reset Token" in bot.output
        assert "a.wrong.token" not in bot.output
        assert not bot.errors()


async def test_the_debug_log_holds_no_token_and_no_hand(stub, database, deal, rng):
    party, faults = await deal(made=10), [Fault.DROPPED, Fault.RATE_LIMITED]
    stub.rest.fault = lambda method, path: faults.pop() if faults and path.startswith("/webhooks/") else None
    with Bot(stub, database, HANPAN_LOG_LEVEL="DEBUG") as bot:
        await bot.connected()
        for _ in range(3):
            assert await party.tap_once(rng, 60)
        await eventually(lambda: not faults and "rate limited" in bot.output)
        bot.process.terminate()
        await bot.exit_code()

        log = bot.output.replace(str(database), "")
        words = set("".join(char if char.isalnum() else " " for char in log).split())
        assert not words & set(DECK)
        assert not [
            secret for secret in (TOKEN, CLICK_TOKEN_PREFIX, party.match.table.secret, "tichu_") if secret in log
        ]
