"""The buttons on a result's card."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from cogs.kit.app import Click
from cogs.kit.forms import open_form
from cogs.league.arguments import numbers_in
from cogs.league.context import LeagueContext, click_context
from cogs.league.history import open_history
from cogs.league.people import members_named_in, mentioned
from cogs.league.publisher import refresh_clicked
from cogs.league.reporting import Reported, ask_who, deliver
from data.database import Reader, Transaction
from data.league import reports
from data.league.entering import read_correction
from data.league.players import roster
from data.league.results import get_result
from data.league.reviews import get_case
from engine.game import AnyGame
from engine.games import all_games
from engine.league.entering import Typed
from engine.league.guests import fitting_members
from engine.league.league import League
from engine.league.reports import require_part
from engine.refusal import Refusal
from render.language import Words
from render.league.case_screen import case_screen, correction_fields, reason_field
from render.league.controls import packed
from render.screen import Act, Screen

Routes = dict[str, Callable[[Click], Awaitable[None]]]
_RULINGS = {"void": reports.void, "restore": reports.restore}
_OUT_OF_DATE = ("league.changed", "league.settled", "league.already_void", "league.not_void")


async def _redraw(here: LeagueContext, number: int) -> None:
    """A public card is left to `refresh_clicked`."""
    if here.on_private_message:
        await here.redraw(await load_case(here.app.db, here.league, number, here.words))


@asynccontextmanager
async def _changing(here: LeagueContext, number: int) -> AsyncIterator[Transaction]:
    """A transaction after which the card is redrawn, as it is too if the card turns out to be old."""
    try:
        async with here.app.db.writing() as tx:
            yield tx
    except Refusal as refusal:
        if refusal.reason in _OUT_OF_DATE:
            await _redraw(here, number)
        raise
    await _redraw(here, number)


async def open_case(click: Click) -> None:
    here, [number] = await click_context(click), numbers_in(click.argument, 1)
    await here.whisper(await load_case(here.app.db, here.league, number, here.words))


async def confirm(click: Click) -> None:
    here, (number, revision) = await click_context(click), numbers_in(click.argument, 2)
    async with _changing(here, number) as tx:
        await reports.confirm(tx, here.league.id, here.actor, number, revision)


async def withdraw(click: Click) -> None:
    here, (number, revision) = await click_context(click), numbers_in(click.argument, 2)
    async with _changing(here, number) as tx:
        await reports.withdraw(tx, here.league.id, here.actor, number, revision)


async def ask_dispute(click: Click) -> None:
    here, (number, _) = await click_context(click), numbers_in(click.argument, 2)
    db, league_id = here.app.db, here.league.id
    require_part(await roster(db, league_id), here.actor, (await get_result(db, league_id, number)).result)
    act = Act("league-dispute", click.argument)
    await open_form(
        click, click.words("league.case.dispute"), act, {"reason": reason_field(click.words, required=False)}
    )


async def dispute(click: Click) -> None:
    here, (number, revision) = await click_context(click), numbers_in(click.argument, 2)
    async with _changing(here, number) as tx:
        await reports.dispute(tx, here.league.id, here.actor, number, click.fields().get("reason", ""), revision)


async def withdraw_dispute(click: Click) -> None:
    here, (number, revision) = await click_context(click), numbers_in(click.argument, 2)
    async with _changing(here, number) as tx:
        await reports.withdraw_dispute(tx, here.league.id, here.actor, number, revision)


async def ask_reason(action: str, click: Click) -> None:
    (await click_context(click)).actor.require_organiser()
    act = Act(f"league-{action}", str(numbers_in(click.argument, 1)[0]))
    await open_form(
        click, click.words(f"league.case.{action}"), act, {"reason": reason_field(click.words, required=True)}
    )


async def rule(action: str, click: Click) -> None:
    here, [number] = await click_context(click), numbers_in(click.argument, 1)
    async with _changing(here, number) as tx:
        await _RULINGS[action](tx, here.league.id, here.actor, number, click.fields().get("reason", ""))


async def ask_correction(click: Click) -> None:
    here, [number], words = await click_context(click), numbers_in(click.argument, 1), click.words
    case, players = await get_case(here.app.db, here.league.id, number), await roster(here.app.db, here.league.id)
    require_part(players, here.actor, case.result)
    fields = correction_fields(here.league, players, case, here.actor, words)
    await open_form(click, words("league.case.correct"), Act("league-correct", packed(number, case.revision)), fields)


async def apply_correction(
    here: LeagueContext,
    number: int,
    typed: Typed,
    reason: str,
    game: AnyGame | None = None,
    revision: int | None = None,
) -> Reported | Screen:
    members, league = await mentioned(here, typed.players), here.league
    found = await members_named_in(here, typed.players)
    async with here.app.db.writing() as tx:
        old = (await get_result(tx, league.id, number)).result
        result = await read_correction(tx, league, here.actor, old, game or all_games()[old.game], typed, members)
        players = await roster(tx, league.id)
        if fits := fitting_members(players, result.players, found):
            require_part(players, here.actor, old)
            seen = (await get_case(tx, league.id, number)).revision if revision is None else revision
            return await ask_who(tx, here, result, reason, fits, seen)
        return Reported(number, await reports.correct(tx, league.id, here.actor, result, reason, revision))


async def correct(click: Click) -> None:
    here, (number, revision), fields = await click_context(click), numbers_in(click.argument, 2), click.fields()
    typed = Typed(*(fields.get(name) for name in ("players", "points", "places", "time")))
    answer = await apply_correction(here, number, typed, fields.get("reason", ""), revision=revision)
    if here.on_private_message and isinstance(answer, Reported):
        await here.redraw((here.words("league.case.moved", number=number),))
    await deliver(here, answer)


async def _on_card(handler: Callable[[Click], Awaitable[None]], click: Click) -> None:
    """Even a click that is refused leaves the card current."""
    try:
        await handler(click)
    finally:
        await refresh_clicked(click)


_BUTTONS: Routes = {
    "league-confirm": confirm,
    "league-withdraw": withdraw,
    "league-dispute": dispute,
    "league-undispute": withdraw_dispute,
    "league-void": partial(rule, "void"),
    "league-restore": partial(rule, "restore"),
    "league-correct": correct,
    "league-history": open_history,
}
_FORMS: Routes = {
    "league-ask-dispute": ask_dispute,
    "league-ask-void": partial(ask_reason, "void"),
    "league-ask-restore": partial(ask_reason, "restore"),
    "league-ask-correct": ask_correction,
}
ROUTES: Routes = {"league-open": open_case, **{name: partial(_on_card, one) for name, one in _BUTTONS.items()}}
MODAL_ROUTES: Routes = {name: partial(_on_card, one) for name, one in _FORMS.items()}


async def load_case(db: Reader, league: League, number: int, words: Words) -> Screen:
    case = await get_case(db, league.id, number)
    return case_screen(league, await roster(db, league.id), case, words)
