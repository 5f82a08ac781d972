"""The buttons on a result's card."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial

from cogs.kit.app import Click
from cogs.kit.forms import Field, open_form
from cogs.league.cards import announce, refresh_clicked
from cogs.league.case_screen import load_screen
from cogs.league.controls import numbers_in, packed
from cogs.league.history import open_history
from cogs.league.people import mentioned
from cogs.league.visit import Visit, visit_of
from data.database import Transaction
from data.league import reports
from data.league.entering import Typed, as_typed, read_correction
from data.league.leagues import LONGEST_TEXT
from data.league.players import roster
from data.league.results import get_result
from data.league.reviews import get_case
from engine.game import AnyGame
from engine.games import all_games
from engine.league.typed import LONGEST
from engine.refusal import Refusal
from engine.time_zones import zone_label
from render.screen import Act

Routes = dict[str, Callable[[Click], Awaitable[None]]]
_RULINGS = {"void": reports.void, "restore": reports.restore}
_OUT_OF_DATE = ("league.changed", "league.settled", "league.already_void", "league.not_void")


async def _redraw(visit: Visit, number: int) -> None:
    """A public card is left to `refresh_clicked`."""
    if visit.on_private_message:
        await visit.redraw(await load_screen(visit.app.db, visit.league, number, visit.words))


@asynccontextmanager
async def _changing(visit: Visit, number: int) -> AsyncIterator[Transaction]:
    """A transaction after which the card is redrawn, as it is too if the card turns out to be old."""
    try:
        async with visit.app.db.writing() as tx:
            yield tx
    except Refusal as refusal:
        if refusal.reason in _OUT_OF_DATE:
            await _redraw(visit, number)
        raise
    await _redraw(visit, number)


async def open_case(click: Click) -> None:
    visit, [number] = await visit_of(click), numbers_in(click.argument, 1)
    await visit.whisper(await load_screen(visit.app.db, visit.league, number, visit.words))


async def confirm(click: Click) -> None:
    visit, (number, revision) = await visit_of(click), numbers_in(click.argument, 2)
    async with _changing(visit, number) as tx:
        await reports.confirm(tx, visit.league.id, visit.actor, number, revision)


async def withdraw(click: Click) -> None:
    visit, (number, revision) = await visit_of(click), numbers_in(click.argument, 2)
    async with _changing(visit, number) as tx:
        await reports.withdraw(tx, visit.league.id, visit.actor, number, revision)


def _reason(click: Click, *, required: bool) -> Field:
    return Field(click.words("league.field.reason"), required=required, longest=LONGEST_TEXT)


async def ask_dispute(click: Click) -> None:
    visit, (number, _) = await visit_of(click), numbers_in(click.argument, 2)
    db, league_id = visit.app.db, visit.league.id
    reports.require_part(await roster(db, league_id), visit.actor, (await get_result(db, league_id, number)).result)
    act = Act("league-dispute", click.argument)
    await open_form(click, click.words("league.case.dispute"), act, {"reason": _reason(click, required=False)})


async def dispute(click: Click) -> None:
    visit, (number, revision) = await visit_of(click), numbers_in(click.argument, 2)
    async with _changing(visit, number) as tx:
        await reports.dispute(tx, visit.league.id, visit.actor, number, click.fields().get("reason", ""), revision)


async def withdraw_dispute(click: Click) -> None:
    visit, (number, revision) = await visit_of(click), numbers_in(click.argument, 2)
    async with _changing(visit, number) as tx:
        await reports.withdraw_dispute(tx, visit.league.id, visit.actor, number, revision)


async def ask_reason(action: str, click: Click) -> None:
    (await visit_of(click)).actor.require_organiser()
    act = Act(f"league-{action}", str(numbers_in(click.argument, 1)[0]))
    await open_form(click, click.words(f"league.case.{action}"), act, {"reason": _reason(click, required=True)})


async def rule(action: str, click: Click) -> None:
    visit, [number] = await visit_of(click), numbers_in(click.argument, 1)
    async with _changing(visit, number) as tx:
        await _RULINGS[action](tx, visit.league.id, visit.actor, number, click.fields().get("reason", ""))


async def ask_correction(click: Click) -> None:
    visit, [number], words = await visit_of(click), numbers_in(click.argument, 1), click.words
    case, players = await get_case(visit.app.db, visit.league.id, number), await roster(visit.app.db, visit.league.id)
    reports.require_part(players, visit.actor, case.result)
    was = as_typed(visit.league, players, case.result)
    fields = {
        "players": Field(words("league.field.players"), was.players, longest=LONGEST),
        "points": Field(words("league.field.points"), was.points, required=False),
        "places": Field(words("league.field.places"), was.places, required=False),
        "time": Field(words("league.field.time", zone=zone_label(visit.league.zone)), was.time),
        "reason": _reason(click, required=reports.is_final(visit.actor, case.filed)),
    }
    await open_form(click, words("league.case.correct"), Act("league-correct", packed(number, case.revision)), fields)


async def apply_correction(
    visit: Visit, number: int, typed: Typed, reason: str, game: AnyGame | None = None, revision: int | None = None
) -> Sequence[Refusal]:
    members, league = await mentioned(visit, typed.players), visit.league
    async with visit.app.db.writing() as tx:
        old = (await get_result(tx, league.id, number)).result
        result = await read_correction(tx, league, visit.actor, old, game or all_games()[old.game], typed, members)
        return await reports.correct(tx, league.id, visit.actor, result, reason, revision)


async def correct(click: Click) -> None:
    visit, (number, revision), fields = await visit_of(click), numbers_in(click.argument, 2), click.fields()
    typed = Typed(*(fields.get(name) for name in ("players", "points", "places", "time")))
    warnings = await apply_correction(visit, number, typed, fields.get("reason", ""), revision=revision)
    if visit.on_private_message:
        await visit.redraw((visit.words("league.case.moved", number=number),))
    await announce(visit, number, warnings)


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
