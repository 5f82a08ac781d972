"""The score pad for a real table."""

from collections.abc import Sequence

from cogs.kit.app import Click
from cogs.kit.forms import open_form
from cogs.league.arguments import numbers_in
from cogs.league.context import LeagueContext, PublicContext, click_context
from cogs.league.people import mentioned
from cogs.league.reporting import deliver, file_or_ask
from data.database import Reader
from data.league import pads
from data.league.entering import read_parties, resolve
from data.league.pads import StoredPad
from data.league.players import roster
from engine.game import AnyGame
from engine.league.pad import Pad, new_pad
from engine.league.result import Result
from engine.league.typed import read_numbers, read_players
from engine.refusal import Refusal
from render.forms import Field
from render.league.pad_screen import deal_fields, finished_pad_screen, pad_screen
from render.screen import Act, Screen

_LABEL = "league.pad.undo"  # Every pad has this button.


async def _screen(here: LeagueContext, pad_id: int, pad: Pad, warnings: Sequence[Refusal] = ()) -> Screen:
    return pad_screen(here.league, await roster(here.app.db, here.league.id), pad_id, pad, here.words, warnings)


async def _redraw(here: LeagueContext, pad_id: int, pad: Pad, warnings: Sequence[Refusal] = ()) -> None:
    shown = await here.as_clicked(_LABEL)
    await shown.redraw(await _screen(shown, pad_id, pad, warnings))


async def open_pad(here: PublicContext, game: AnyGame | None, players: str | None) -> None:
    """A new pad, or with no game and players the one that this person last used."""
    league, actor = here.league, here.actor
    if game is None and players is None:
        stored = await pads.latest_pad(here.app.db, league.id, actor)
    elif game is None or players is None:
        raise Refusal("league.pad.none")
    else:
        members = await mentioned(here, players)
        async with here.app.db.writing() as tx:
            sides = await read_parties(tx, league, actor, game, players, members)
            stored = await pads.add_pad(tx, league.id, actor, new_pad(Result(game.key, actor.at, tuple(sides))))
    await here.post(await _screen(here, stored.id, stored.pad))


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
        for player in await resolve(tx, here.league, here.actor, named, members):
            pad = pad.with_player(player)
        await pads.save_pad(tx, pad_id, pad, here.actor.at)
    await _redraw(here, pad_id, pad)


async def finish(click: Click) -> None:
    here = await click_context(click)
    async with here.app.db.writing() as tx:
        stored = await _as_seen(tx, here, *numbers_in(click.argument, 2))
        answer = await file_or_ask(tx, here, stored.pad.result(here.actor.at))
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
    "league-pad-finish": finish,
    "league-pad-discard": discard,
}
MODAL_ROUTES = {"league-pad-ask": ask_deal, "league-pad-ask-player": ask_player}
