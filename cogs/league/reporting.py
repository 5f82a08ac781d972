"""Reporting a result from a real table."""

from dataclasses import dataclass

from cogs.kit.app import Click
from cogs.league.arguments import numbers_in
from cogs.league.context import LeagueContext, click_context
from cogs.league.people import mentioned
from cogs.league.publisher import announce
from data.database import Transaction
from data.league import pads, reports
from data.league.entering import read_result
from data.league.players import roster
from data.league.reviews import get_case
from engine.game import AnyGame
from engine.league.entering import Typed
from engine.league.pad import Pad
from engine.league.reports import may_confirm
from engine.league.result import Result
from engine.refusal import Refusal
from render.league.case_screen import duplicate_screen
from render.screen import Screen


@dataclass(frozen=True, slots=True)
class Reported:
    """A report that has been stored."""

    number: int
    warnings: list[Refusal]


async def file_or_ask(
    tx: Transaction, here: LeagueContext, result: Result, note: str = "", fixture_id: int | None = None
) -> Reported | Screen:
    """Report a result, or hold it and return a question if it looks like one that is there already."""
    league_id, actor = here.league.id, here.actor
    warnings = await reports.check_report(tx, league_id, actor, result)
    if twin := await reports.find_duplicate(tx, league_id, result):
        held = await pads.add_pad(tx, league_id, actor, Pad(result), note=note, held=True, fixture_id=fixture_id)
        return duplicate_screen(await roster(tx, league_id), held.id, twin, here.words)
    return Reported((await reports.report(tx, league_id, actor, result, note, fixture_id)).result.number, warnings)


async def deliver(here: LeagueContext, answer: Reported | Screen) -> None:
    """Show what `file_or_ask` came to, once its transaction is over."""
    if isinstance(answer, Reported):
        await announce(here, answer.number, answer.warnings)
    else:
        await here.whisper(answer)


async def report(here: LeagueContext, game: AnyGame, typed: Typed, note: str) -> None:
    members = await mentioned(here, typed.players)
    async with here.app.db.writing() as tx:
        result = await read_result(tx, here.league, here.actor, game, typed, members)
        answer = await file_or_ask(tx, here, result, note)
    await deliver(here, answer)


async def same_match(click: Click) -> None:
    here, (held, number, revision) = await click_context(click), numbers_in(click.argument, 3)
    league_id, actor = here.league.id, here.actor
    async with here.app.db.writing() as tx:
        await pads.remove_pad(tx, (await pads.get_pad(tx, league_id, actor, held)).id)
        case = await get_case(tx, league_id, number)
        confirms = not case.filed.state.settled and may_confirm(await roster(tx, league_id), actor, case)
        if confirms:
            await reports.confirm(tx, league_id, actor, number, revision)
    await here.redraw((here.words("league.duplicate.dropped", number=number),))
    if confirms:
        await announce(here, number)


async def another_match(click: Click) -> None:
    here, [pad_id] = await click_context(click), numbers_in(click.argument, 1)
    league_id, actor = here.league.id, here.actor
    async with here.app.db.writing() as tx:
        held = await pads.get_pad(tx, league_id, actor, pad_id)
        await pads.remove_pad(tx, held.id)
        warnings = await reports.check_report(tx, league_id, actor, held.pad.blank)
        filed = await reports.report(tx, league_id, actor, held.pad.blank, held.note, held.fixture_id)
    await here.redraw((here.words("league.duplicate.filed", number=filed.result.number),))
    await announce(here, filed.result.number, warnings)


ROUTES = {"league-same": same_match, "league-another": another_match}
