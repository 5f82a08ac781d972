"""Reporting a result from a real table."""

from dataclasses import dataclass

from cogs.kit.app import Click
from cogs.league.cards import announce
from cogs.league.controls import numbers_in, packed
from cogs.league.people import mentioned
from cogs.league.visit import Visit, names_of, visit_of
from data.database import Transaction
from data.league import pads, reports
from data.league.entering import Typed, read_result
from data.league.players import roster
from data.league.results import Filed
from data.league.reviews import get_case
from engine.game import AnyGame
from engine.league.pad import Pad
from engine.league.result import Result
from engine.refusal import Refusal
from render.league.wording import fitted, result_line
from render.screen import Screen, Style, act_button


@dataclass(frozen=True, slots=True)
class Reported:
    """A report that has been stored."""

    number: int
    warnings: list[Refusal]


async def _question(tx: Transaction, visit: Visit, held: int, twin: Filed) -> Screen:
    words, players, number = visit.words, await roster(tx, visit.league.id), twin.result.number
    line = result_line(twin.result.merged(players.merges), names_of(players, words), words)
    same = words("league.duplicate.same" if twin.state.settled else "league.duplicate.confirm")
    return fitted([words("league.duplicate.question", number=number), line]), (
        act_button(same, "league-same", packed(held, number, twin.revision), Style.CONFIRM),
        act_button(words("league.duplicate.another"), "league-another", held),
    )


async def file_or_ask(
    tx: Transaction, visit: Visit, result: Result, note: str = "", fixture_id: int | None = None
) -> Reported | Screen:
    """Report a result, or hold it and return a question if it looks like one that is there already."""
    league_id, actor = visit.league.id, visit.actor
    warnings = await reports.check_report(tx, league_id, actor, result)
    if twin := await reports.find_duplicate(tx, league_id, result):
        held = await pads.add_pad(tx, league_id, actor, Pad(result), note=note, held=True, fixture_id=fixture_id)
        return await _question(tx, visit, held.id, twin)
    return Reported((await reports.report(tx, league_id, actor, result, note, fixture_id)).result.number, warnings)


async def deliver(visit: Visit, answer: Reported | Screen) -> None:
    """Show what `file_or_ask` came to, once its transaction is over."""
    if isinstance(answer, Reported):
        await announce(visit, answer.number, answer.warnings)
    else:
        await visit.whisper(answer)


async def report(visit: Visit, game: AnyGame, typed: Typed, note: str) -> None:
    members = await mentioned(visit, typed.players)
    async with visit.app.db.writing() as tx:
        result = await read_result(tx, visit.league, visit.actor, game, typed, members)
        answer = await file_or_ask(tx, visit, result, note)
    await deliver(visit, answer)


async def same_match(click: Click) -> None:
    visit, (held, number, revision) = await visit_of(click), numbers_in(click.argument, 3)
    league_id, actor = visit.league.id, visit.actor
    async with visit.app.db.writing() as tx:
        await pads.remove_pad(tx, (await pads.get_pad(tx, league_id, actor, held)).id)
        case = await get_case(tx, league_id, number)
        confirms = not case.filed.state.settled and reports.may_confirm(await roster(tx, league_id), actor, case)
        if confirms:
            await reports.confirm(tx, league_id, actor, number, revision)
    await visit.redraw((visit.words("league.duplicate.dropped", number=number),))
    if confirms:
        await announce(visit, number)


async def another_match(click: Click) -> None:
    visit, [pad_id] = await visit_of(click), numbers_in(click.argument, 1)
    league_id, actor = visit.league.id, visit.actor
    async with visit.app.db.writing() as tx:
        held = await pads.get_pad(tx, league_id, actor, pad_id)
        await pads.remove_pad(tx, held.id)
        warnings = await reports.check_report(tx, league_id, actor, held.pad.blank)
        filed = await reports.report(tx, league_id, actor, held.pad.blank, held.note, held.fixture_id)
    await visit.redraw((visit.words("league.duplicate.filed", number=filed.result.number),))
    await announce(visit, filed.result.number, warnings)


ROUTES = {"league-same": same_match, "league-another": another_match}
