import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

import pytest

import bot
from cli import verify
from cogs.kit.config import ConfigError, load_config
from engine.football import GAME
from engine.football.charts.editions import FOLDER, STANDARD
from engine.football.orders import Orders, Rest, Situation
from engine.football.view import Phase
from engine.record import verify as verify_record
from engine.table.table import DAY, Ending
from tests.engine.football.positions import A, B, position, with_cells
from tests.simulator.club import answer_of, labels_of, said, seen_in, text_of


async def verified_moves(club, table_id, folder):
    record = answer_of(await club.press(club.eun, await club.table(table_id), "Record"))
    (path := folder / "record.json").write_bytes(await record.attachments[0].read())
    return verify_record(verify.read_record(path)).moves


async def at(club, text, **options):
    table_id = await club.start("football start", people=2, **options)
    await club.rig(table_id, position(text))
    return table_id, *await club.seated(table_id)


async def test_a_whole_game_by_buttons_takes_one_tap_a_call_and_is_filed_and_verified(club, tmp_path):
    table_id = await club.start("football start", people=2)
    before = await club.play(table_id, until=lambda match: match.state.board.quarter == 3 and any(match.state.calls))
    await club.restart(down_for=3600)
    assert (await club.match(table_id)).state == before.state

    match = await club.play(table_id)

    assert match.table.ending is Ending.PLAYED
    assert club.taps == club.decisions > 110
    assert await club.stale_messages(table_id) == 0
    standings = text_of(answer_of(await club.eun.slash(club.channel, "league standings")))
    assert all(name in standings for name in ("ann", "bob"))
    assert await verified_moves(club, table_id, tmp_path) == match.table.move_number
    assert "Total yards" in said(await club.press(club.eun, await club.table(table_id), "Score"))
    assert answer_of(await club.press(club.eun, await club.table(table_id), "Replay")).attachments


async def test_a_whole_game_by_commands_alone(club):
    async def make(table_id, seat, move):
        member = (await club.seated(table_id))[seat]
        if seat:
            await member.slash(club.channel, "football call", card=str(move))
        else:
            await member.user.slash("football call", card=str(move))

    await club.ann.slash(club.channel, "football start", plays=4)
    await club.bob.slash(club.channel, "table join")
    await club.ann.slash(club.channel, "table begin")

    assert (await club.play(1, make=make)).table.ending is Ending.PLAYED


async def test_a_korean_player_against_the_computer(club):
    club.locales[club.ann.id] = "ko"
    table_id = await club.start("football start", people=1, plays=3)
    await club.play(table_id, until=lambda match: match.state.board.phase is Phase.DOWN)
    assert "게임 플랜" in labels_of(await club.panel(club.ann, table_id))

    assert (await club.play(table_id)).table.ending is Ending.PLAYED


async def test_a_call_shows_nowhere_until_both_are_in(club):
    table_id, attacker, defender = await at(club, "1&10 at 20")

    await attacker.slash(club.channel, "football call", card="Reverse")

    assert "face down: **Reverse**" in text_of(await club.panel(attacker, table_id))
    assert not any("Reverse" in seen_in(message) for message in club.messages(viewer=defender))
    assert "face down" not in text_of(await club.panel(defender, table_id))
    assert "a call is final" in said(await attacker.slash(club.channel, "football call", card="dive"))


async def test_a_script_by_buttons_plays_while_its_player_is_away(club):
    table_id, attacker, defender = await at(club, "1&10 at 20", pace=DAY)
    for label in ("Script", "Dive", "Draw", "Save"):
        await club.press(attacker, await club.panel(attacker, table_id), label)
    assert (await club.match(table_id)).state.calls == ("dive", None)

    await club.press(defender, await club.panel(defender, table_id), "Goal Line")
    assert (await club.match(table_id)).state.calls == ("draw", None)
    await club.press(defender, await club.panel(defender, table_id), "Goal Line")
    assert (await club.match(table_id)).state.waiting_on() == (A, B)


async def test_a_plan_by_buttons_can_be_cancelled(club):
    table_id, _, defender = await at(club, "1&10 at 20", pace=DAY)
    for label in ("Game plan", "○ Nickel", "Defence · 3rd & 4+", "○ Dime", "Save"):
        await club.press(defender, await club.panel(defender, table_id), label)
    assert (await club.match(table_id)).state.calls == (None, "nickel")
    assert "Game plan: 1st down, 3rd & 4+" in text_of(await club.panel(defender, table_id))

    await defender.slash(club.channel, "football cancel")

    assert (await club.match(table_id)).table.players[B].order == ""


async def test_two_plans_finish_a_slow_game_in_a_visit_each(club):
    table_id = await club.start("football start", people=2, pace=DAY)
    (offered, *_) = await club.ann.autocomplete(club.channel, "football plan", "first", "tackle, nick")

    await club.ann.slash(club.channel, "football plan", first=offered["value"], third_long="bomb dime", rest="all")
    await club.bob.slash(club.channel, "football script", cards="draw blitz", rest="all")

    board = (await club.match(table_id)).state.board
    assert board.rules.quarter_plays == 8
    assert board.phase is Phase.OVER or board.in_overtime
    assert await club.stale_messages(table_id) == 0


async def test_the_script_and_plan_commands_replace_only_their_own_part(club):
    table_id, _, defender = await at(club, "1&10 at 20")
    await defender.slash(club.channel, "football call", card="blitz")

    async def after(command, **options):
        await defender.slash(club.channel, f"football {command}", **options)
        match = await club.match(table_id)
        orders = Orders.standing(match.state.view(B), match.table.players[B].order)
        return orders.script, {line: cards for line in Situation if (cards := orders.planned(line))}, orders.rest

    assert await after("plan", first="dime", rest="routine") == ((), {"first": ("dime",)}, Rest.ROUTINE)
    assert await after("script", cards="dive 43") == (("dive", "43"), {"first": ("dime",)}, Rest.ROUTINE)
    assert await after("plan", fourth="bomb") == (("dive", "43"), {"fourth": ("bomb",)}, Rest.ROUTINE)
    assert await after("script", cards="draw", rest="ask") == (("draw",), {"fourth": ("bomb",)}, Rest.ASK)
    assert await after("plan", rest="all") == (("draw",), {"fourth": ("bomb",)}, Rest.ALL)
    assert await after("script", cards="nonsense") == (("draw",), {"fourth": ("bomb",)}, Rest.ALL)
    assert await after("cancel") == ((), {}, Rest.ASK)


async def test_charts_can_be_read_at_a_table_and_away_from_one(club):
    assert "96" in said(await club.cho.slash(club.channel, "football chart", card="롱패스"))
    assert "Pick one chart" in said(await club.cho.slash(club.channel, "football chart", card="punt"))
    table_id, attacker, _ = await at(club, "1&10 at 20")

    await club.press(attacker, await club.panel(attacker, table_id), "Charts")

    assert "Goal Line **−2**" in said(await club.press(attacker, await club.panel(attacker, table_id), "Pitch Out"))


@pytest.fixture
def host_charts(tmp_path, monkeypatch):
    """Starts up with the standard charts, whose 96 is replaced."""
    monkeypatch.setattr(GAME, "edition", STANDARD)

    def start_up(cell):
        offence = shutil.copytree(FOLDER / STANDARD, tmp_path / "charts") / "offence.csv"
        offence.write_text(offence.read_text("utf-8").replace("  96", cell), "utf-8")
        (tmp_path / ".env").write_text("HANPAN_FOOTBALL_CHARTS=charts\n", "utf-8")
        bot.use_host_files(load_config(tmp_path / ".env"))

    return start_up


def test_bad_charts_stop_the_start(host_charts):
    with pytest.raises(ConfigError, match=r"HANPAN_FOOTBALL_CHARTS: .*offence.csv, line \d+ \(bomb, row 9 to 10, col"):
        host_charts("TD")


async def test_a_match_keeps_a_hosts_charts_after_they_are_gone_and_verifies_without_them(club, host_charts, tmp_path):
    host_charts("99")
    table_id = await club.start("football start", people=2, plays=2)
    GAME.edition = STANDARD
    shutil.rmtree(tmp_path / "charts")
    await club.restart()

    assert "99" in said(await club.ann.slash(club.channel, "football chart", card="bomb"))
    match = await club.play(table_id)

    assert match.state.board.charts.cells["bomb"][0][-1] == 99
    assert await verified_moves(club, table_id, tmp_path) == match.table.move_number


def test_a_fresh_worker_process_thinks_with_the_matchs_charts():
    view = with_cells(position("1&10 at 20"), dive=70).view(A)

    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert pool.submit(GAME.choose, view, Random(1)).result() == "dive"
