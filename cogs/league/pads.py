"""The score pad for a real table."""

from collections.abc import Sequence

from cogs.kit.app import Click
from cogs.kit.forms import open_form
from cogs.league.arguments import numbers_in
from cogs.league.context import LeagueContext, PublicContext, click_context
from cogs.league.people import answered, fits_among, members_named_in, mentioned
from cogs.league.reporting import deliver, report_or_ask_who
from data.database import Reader
from data.league import pads
from data.league.entering import as_members, read_parties, resolve
from data.league.pads import StoredPad
from data.league.players import roster
from data.league.seasons import seasons_of
from engine.game import AnyGame
from engine.league.guests import Fits, fitting_members, offers
from engine.league.pad import Pad, new_pad
from engine.league.result import Result
from engine.league.season import season_at
from engine.league.typed import read_numbers, read_players
from engine.refusal import Refusal
from render.forms import Field
from render.league.controls import packed
from render.league.fits import pad_fits
from render.league.pad_screen import deal_fields, finished_pad_screen, pad_screen
from render.screen import Act, Screen

_LABEL = "league.pad.undo"  # Every pad has this button.


async def _screen(here: LeagueContext, pad_id: int, pad: Pad, warnings: Sequence[Refusal], fits: Fits) -> Screen:
    players = await roster(here.app.db, here.league.id)
    screen = pad_screen(here.league, players, pad_id, pad, here.words, warnings)
    return screen + pad_fits(players, fits, packed(pad_id, pad.step), here.words)


async def _redraw(
    here: LeagueContext, pad_id: int, pad: Pad, warnings: Sequence[Refusal] = (), *, new_players: bool = False
) -> None:
    shown, fits = await here.as_clicked(_LABEL), await fits_among(here, pad.blank.players) if new_players else {}
    await shown.redraw(await _screen(shown, pad_id, pad, warnings, fits))


async def open_pad(here: PublicContext, game: AnyGame | None, players: str | None) -> None:
    """A new pad, or with no game and players the one that this person last used."""
    league, actor = here.league, here.actor
    if game is None and players is None:
        stored = await pads.latest_pad(here.app.db, league.id, actor)
        fits = await fits_among(here, stored.pad.blank.players)
    elif game is None or players is None:
        raise Refusal("league.pad.none")
    else:
        members, found = await mentioned(here, players), await members_named_in(here, players)
        async with here.app.db.writing() as tx:
            sides = await read_parties(tx, league, actor, game, players, members)
            season = season_at(actor.at, await seasons_of(tx, league.id))
            pad = new_pad(
                Result(game.key, actor.at, tuple(sides)), season.rules_for(game.key).setup if season else None
            )
            fits = fitting_members(await roster(tx, league.id), pad.blank.players, found)
            stored = await pads.add_pad(tx, league.id, actor, pad, may_be_guest=offers(fits, actor.user_id))
    await here.post(await _screen(here, stored.id, stored.pad, (), fits))


async def _as_seen(db: Reader, here: LeagueContext, pad_id: int, step: int) -> StoredPad:
    """Refuses an old control, so that two people cannot both write the same deal down."""
    stored = await pads.get_pad(db, here.league.id, here.actor, pad_id)
    if stored.held or stored.pad.step != step:
        raise Refusal("league.pad.stale")
    return stored


async def ask_deal(click: Click) -> None:
    here, words = await click_context(click), click.words
    pad = (await _as_seen(here.app.db, here, *numbers_in(click.argument, 2))).pad
    fields = deal_fields(await roster(here.app.db, here.league.id), pad, words)
    title = words("league.pad.add", number=len(pad.lines) + 1)
    await open_form(click, title, Act("league-pad-deal", click.argument), fields)


def _typed_points(fields: dict[str, str], sides: int) -> Sequence[int | None]:
    if "all" in fields:
        return read_numbers(fields["all"], sides)
    typed = (fields.get(f"side{index}", "").strip() for index in range(sides))
    return [read_numbers(text, 1)[0] if text else None for text in typed]


async def add_deal(click: Click) -> None:
    here = await click_context(click)
    async with here.app.db.writing() as tx:
        stored = await _as_seen(tx, here, *numbers_in(click.argument, 2))
        pad, warnings = stored.pad.with_deal(_typed_points(click.fields(), len(stored.pad.blank.sides)))
        await pads.save_pad(tx, stored.id, pad, here.actor.at)
    await _redraw(here, stored.id, pad, warnings)


async def toggle_mark(click: Click) -> None:
    here, (pad_id, step, player, index) = await click_context(click), numbers_in(click.argument, 4)
    async with here.app.db.writing() as tx:
        pad = (await _as_seen(tx, here, pad_id, step)).pad
        if index >= len(pad.traits.marks):
            raise Refusal("league.pad.stale")
        pad = pad.toggled(player, pad.traits.marks[index].name)
        await pads.save_pad(tx, pad_id, pad, here.actor.at)
    await _redraw(here, pad_id, pad)


async def undo(click: Click) -> None:
    here, (pad_id, step) = await click_context(click), numbers_in(click.argument, 2)
    async with here.app.db.writing() as tx:
        pad = (await _as_seen(tx, here, pad_id, step)).pad.undone()
        await pads.save_pad(tx, pad_id, pad, here.actor.at)
    await _redraw(here, pad_id, pad)


async def ask_player(click: Click) -> None:
    here = await click_context(click)
    await _as_seen(here.app.db, here, *numbers_in(click.argument, 2))
    fields = {"name": Field(click.words("league.field.name"))}
    await open_form(click, click.words("league.pad.join"), Act("league-pad-player", click.argument), fields)


async def add_player(click: Click) -> None:
    here, (pad_id, step) = await click_context(click), numbers_in(click.argument, 2)
    typed = click.fields().get("name", "")
    named, members = [one for side in read_players(typed) for one in side], await mentioned(here, typed)
    async with here.app.db.writing() as tx:
        pad = (await _as_seen(tx, here, pad_id, step)).pad
        pad = pad.with_players(*await resolve(tx, here.league, here.actor, named, members))
        await pads.save_pad(tx, pad_id, pad, here.actor.at)
    await _redraw(here, pad_id, pad, new_players=True)


async def say_who(click: Click) -> None:
    here, (pad_id, step, guest, tag) = await click_context(click), numbers_in(click.argument, 4)
    seated = (await _as_seen(here.app.db, here, pad_id, step)).pad.blank.players
    chosen = answered(await fits_among(here, seated), guest, tag)
    async with here.app.db.writing() as tx:
        pad = (await _as_seen(tx, here, pad_id, step)).pad.with_members(await as_members(tx, here.league.id, chosen))
        await pads.save_pad(tx, pad_id, pad, here.actor.at)
    await _redraw(here, pad_id, pad, new_players=True)


async def finish(click: Click) -> None:
    here, seen = await click_context(click), numbers_in(click.argument, 2)
    fits = await fits_among(here, (await _as_seen(here.app.db, here, *seen)).pad.result(here.actor.at).players)
    async with here.app.db.writing() as tx:
        stored = await _as_seen(tx, here, *seen)
        answer = await report_or_ask_who(tx, here, stored.pad.result(here.actor.at), "", fits)
        await pads.remove_pad(tx, stored.id)
    shown = await here.as_clicked(_LABEL)
    await shown.redraw(
        finished_pad_screen(here.league, await roster(here.app.db, here.league.id), stored.pad, shown.words)
    )
    await deliver(here, answer)


async def discard(click: Click) -> None:
    here = await click_context(click)
    async with here.app.db.writing() as tx:
        await pads.remove_pad(tx, (await _as_seen(tx, here, *numbers_in(click.argument, 2))).id)
    shown = await here.as_clicked(_LABEL)
    await shown.redraw((shown.words("league.pad.discarded"),))


ROUTES = {
    "league-pad-deal": add_deal,
    "league-pad-mark": toggle_mark,
    "league-pad-undo": undo,
    "league-pad-player": add_player,
    "league-pad-fit": say_who,
    "league-pad-finish": finish,
    "league-pad-discard": discard,
}
MODAL_ROUTES = {"league-pad-ask": ask_deal, "league-pad-ask-player": ask_player}
