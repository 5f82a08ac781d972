"""Reporting a result from a real table."""

from dataclasses import dataclass

from cogs.kit.app import Click
from cogs.league.arguments import numbers_in
from cogs.league.context import LeagueContext, click_context
from cogs.league.people import answered, fits_among, members_named_in, mentioned
from cogs.league.publisher import announce
from cogs.league.second_report import ask_about
from data.database import Transaction
from data.league import pads, reports
from data.league.entering import as_members, read_result
from data.league.fixtures.store import earlier_report
from data.league.players import roster
from data.league.reviews import get_case
from engine.game import AnyGame
from engine.league.checks import check_result
from engine.league.entering import Typed
from engine.league.guests import Fits, fitting_members, offers
from engine.league.pad import Pad
from engine.league.reports import may_confirm
from engine.league.result import Result
from engine.refusal import Refusal
from render.league.case_screen import duplicate_screen
from render.league.controls import packed
from render.league.fits import fits_screen
from render.screen import Screen


@dataclass(frozen=True, slots=True)
class Reported:
    """A report or a correction that has been stored."""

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
    if fixture_id is None and (earlier := await earlier_report(tx, league_id, result, actor.at)):
        return await ask_about(tx, here, result, earlier, note, named=False)
    return Reported((await reports.report(tx, league_id, actor, result, note, fixture_id)).result.number, warnings)


async def deliver(here: LeagueContext, answer: Reported | Screen) -> None:
    """Show what `file_or_ask` came to, once its transaction is over."""
    if isinstance(answer, Reported):
        await announce(here, answer.number, answer.warnings)
    else:
        await here.whisper(answer)


async def ask_who(
    tx: Transaction, here: LeagueContext, result: Result, note: str, fits: Fits, revision: int = 0
) -> Screen:
    """Hold a report, or a correction of the case at `revision`, and ask whether its guests are members."""
    held = await pads.add_pad(tx, here.league.id, here.actor, Pad(result), note=note, held=True)
    return fits_screen(await roster(tx, here.league.id), fits, packed(held.id, revision), here.words)


async def report_or_ask_who(
    tx: Transaction, here: LeagueContext, result: Result, note: str, fits: Fits
) -> Reported | Screen:
    if not fits:
        return await file_or_ask(tx, here, result, note)
    if offers(fits, here.actor.user_id):
        check_result(result, here.actor.at)  # Whether they played in it is the very question.
    else:
        await reports.check_report(tx, here.league.id, here.actor, result)
    return await ask_who(tx, here, result, note, fits)


async def report(here: LeagueContext, game: AnyGame, typed: Typed, note: str) -> None:
    members, found = await mentioned(here, typed.players), await members_named_in(here, typed.players)
    async with here.app.db.writing() as tx:
        result = await read_result(tx, here.league, here.actor, game, typed, members)
        fits = fitting_members(await roster(tx, here.league.id), result.players, found)
        answer = await report_or_ask_who(tx, here, result, note, fits)
    await deliver(here, answer)


async def say_who(click: Click) -> None:
    here, (pad_id, revision, guest, tag) = await click_context(click), numbers_in(click.argument, 4)
    league_id, actor = here.league.id, here.actor
    held = await pads.get_pad(here.app.db, league_id, actor, pad_id)
    if not held.held:
        raise Refusal("general.outdated")
    # A held pad's step counts the players who have been asked about.
    seated = held.pad.blank.players
    fits = {one: fit for one, fit in (await fits_among(here, seated)).items() if one in seated[held.pad.step :]}
    chosen, asked = answered(fits, guest, tag), seated.index(guest) + 1 if guest in seated else len(seated)
    rest = {one: [fit for fit in fits[one] if fit not in chosen.values()] for one in seated[asked:] if one in fits}
    rest = {one: accounts for one, accounts in rest.items() if accounts}
    answer: Reported | Screen
    async with here.app.db.writing() as tx:
        if (await pads.get_pad(tx, league_id, actor, pad_id)).pad != held.pad or asked <= held.pad.step:
            raise Refusal("general.outdated")
        result = held.pad.blank.merged(await as_members(tx, league_id, chosen))
        if rest:
            await pads.save_pad(tx, pad_id, Pad(result, step=asked), actor.at)
            answer = fits_screen(await roster(tx, league_id), rest, packed(pad_id, revision), here.words)
        elif result.number:
            await pads.remove_pad(tx, pad_id)
            answer = Reported(result.number, await reports.correct(tx, league_id, actor, result, held.note, revision))
        else:
            await pads.remove_pad(tx, pad_id)
            answer = await file_or_ask(tx, here, result, held.note)
    if isinstance(answer, Reported):
        await here.redraw((here.words("league.fits.answered"),))
        await deliver(here, answer)
    else:
        await here.redraw(answer)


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


ROUTES = {"league-same": same_match, "league-another": another_match, "league-fit": say_who}
