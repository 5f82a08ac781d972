"""A report of a fixture that has a result, which may become a correction of it."""

from cogs.kit.app import Click
from cogs.kit.replies import public_words
from cogs.league.arguments import numbers_in
from cogs.league.context import LeagueContext, click_context
from cogs.league.publisher import announce
from data.database import Transaction
from data.league import pads, reports
from data.league.players import roster
from data.league.results import get_result
from engine.league.filed import Filed
from engine.league.fixtures.settling import as_correction
from engine.league.pad import Pad
from engine.league.result import Result
from render.league.fixtures.second_report import second_report_screen
from render.screen import Screen


async def ask_about(
    tx: Transaction, here: LeagueContext, result: Result, earlier: Filed, note: str = "", *, named: bool
) -> Screen:
    """Hold the report, and show the fixture's result."""
    players = await roster(tx, here.league.id)
    await reports.check_report(tx, here.league.id, here.actor, result)
    held = await pads.add_pad(tx, here.league.id, here.actor, Pad(result), note=note, held=True)
    return second_report_screen(players, held.id, earlier, here.words, named=named)


async def correct(click: Click) -> None:
    here, (pad_id, number, revision) = await click_context(click), numbers_in(click.argument, 3)
    league_id, actor, reason = (
        here.league.id,
        here.actor,
        (await public_words(click.interaction))("fixture.second.reason"),
    )
    async with here.app.db.writing() as tx:
        held, earlier = await pads.get_pad(tx, league_id, actor, pad_id), await get_result(tx, league_id, number)
        await pads.remove_pad(tx, held.id)
        result = as_correction(earlier.result, held.pad.blank, (await roster(tx, league_id)).merges)
        warnings = await reports.correct(tx, league_id, actor, result, reason, revision)
    await here.redraw((here.words("league.case.moved", number=number),))
    await announce(here, number, warnings)


ROUTES = {"fixture-correct": correct}
