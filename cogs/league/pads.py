"""The score pad for a real table."""

from collections.abc import Sequence

from cogs.kit.app import Click
from cogs.kit.forms import Field, open_form
from cogs.league.controls import heading, numbers_in, packed
from cogs.league.people import mentioned
from cogs.league.reporting import deliver, file_or_ask
from cogs.league.visit import PublicVisit, Visit, names_of, visit_of
from data.database import Reader
from data.league import pads
from data.league.entering import read_parties, resolve
from data.league.pads import StoredPad
from data.league.players import roster
from engine.game import AnyGame
from engine.games import all_games
from engine.league.pad import Pad, new_pad
from engine.league.result import Result
from engine.league.typed import MOST_PLAYERS, read_numbers, read_players
from engine.refusal import Refusal
from render.league.pad import pad_text
from render.league.wording import game_name, warning_lines
from render.numerals import signed
from render.screen import MENU_LENGTH, Act, Menu, Screen, Style, act_button

FORM_INPUTS = 5
_LABEL = "league.pad.undo"  # Every pad has this button.


def _title(visit: Visit, pad: Pad) -> str:
    return heading(visit.words("league.pad.title", game=game_name(pad.blank.game, visit.words)), visit.league)


async def _screen(visit: Visit, pad_id: int, pad: Pad, warnings: Sequence[Refusal] = ()) -> Screen:
    words, seen = visit.words, packed(pad_id, pad.step)
    names, game = names_of(await roster(visit.app.db, visit.league.id), visit.words), pad.blank.game
    marks = [
        act_button(
            f"{'✓ ' * ((player, mark.name) in pad.marks)}{names.raw(player)}: "
            f"{words(f'{game}.mark.{mark.name}')} ({signed(mark.points)})",
            "league-pad-mark",
            packed(seen, player, index),
        )
        for player in pad.blank.players
        for index, mark in enumerate(pad.traits.marks)
    ]
    menus = [
        Menu(words("league.pad.mark"), tuple(marks[at : at + MENU_LENGTH])) for at in range(0, len(marks), MENU_LENGTH)
    ]
    finish = Style.CONFIRM if pad.decided else Style.PLAIN
    buttons = [
        act_button(words("league.pad.add", number=len(pad.lines) + 1), "league-pad-ask", seen, Style.MAIN),
        act_button(words("league.pad.undo"), "league-pad-undo", seen, disabled=not pad.lines),
        act_button(words("league.pad.finish"), "league-pad-finish", seen, finish, disabled=not pad.lines),
    ]
    if all_games()[game].sitting and len(pad.blank.players) < MOST_PLAYERS:
        buttons.append(act_button(words("league.pad.join"), "league-pad-ask-player", seen))
    if not pad.lines:
        buttons.append(act_button(words("league.pad.discard"), "league-pad-discard", seen))
    return (
        "\n".join([pad_text(pad, _title(visit, pad), names, words), *warning_lines(warnings, words)]),
        *menus,
        tuple(buttons),
    )


async def _redraw(visit: Visit, pad_id: int, pad: Pad, warnings: Sequence[Refusal] = ()) -> None:
    shown = await visit.as_clicked(_LABEL)
    await shown.redraw(await _screen(shown, pad_id, pad, warnings))


async def open_pad(visit: PublicVisit, game: AnyGame | None, players: str | None) -> None:
    """A new pad, or with no game and players the one that this person last used."""
    league, actor = visit.league, visit.actor
    if game is None and players is None:
        stored = await pads.latest_pad(visit.app.db, league.id, actor)
    elif game is None or players is None:
        raise Refusal("league.pad.none")
    else:
        members = await mentioned(visit, players)
        async with visit.app.db.writing() as tx:
            sides = await read_parties(tx, league, actor, game, players, members)
            stored = await pads.add_pad(tx, league.id, actor, new_pad(Result(game.key, actor.at, tuple(sides))))
    await visit.post(await _screen(visit, stored.id, stored.pad))


async def _as_seen(db: Reader, visit: Visit, pad_id: int, step: int) -> StoredPad:
    """Refuses an old control, so that two people cannot both write the same deal down."""
    stored = await pads.get_pad(db, visit.league.id, visit.actor, pad_id)
    if stored.held or stored.pad.step != step:
        raise Refusal("league.pad.stale")
    return stored


async def ask_deal(click: Click) -> None:
    visit, words = await visit_of(click), click.words
    pad = (await _as_seen(visit.app.db, visit, *numbers_in(click.argument, 2))).pad
    names = names_of(await roster(visit.app.db, visit.league.id), visit.words)
    labels = [" + ".join(map(names.raw, side.players)) for side in pad.blank.sides]
    hint = words(f"league.pad.hint.{'balance' if pad.zero_sum else 'marks' if pad.traits.marks else 'plain'}")
    fields = {f"side{index}": Field(label, hint=hint, required=False) for index, label in enumerate(labels)}
    if len(fields) > FORM_INPUTS:
        fields = {"all": Field(words("league.pad.all_points", count=len(labels)), longest=300)}
    title = words("league.pad.add", number=len(pad.lines) + 1)
    await open_form(click, title, Act("league-pad-deal", click.argument), fields)


def _typed_points(fields: dict[str, str], sides: int) -> Sequence[int | None]:
    if "all" in fields:
        return read_numbers(fields["all"], sides)
    typed = (fields.get(f"side{index}", "").strip() for index in range(sides))
    return [read_numbers(text, 1)[0] if text else None for text in typed]


async def add_deal(click: Click) -> None:
    visit = await visit_of(click)
    async with visit.app.db.writing() as tx:
        stored = await _as_seen(tx, visit, *numbers_in(click.argument, 2))
        pad, warnings = stored.pad.with_deal(_typed_points(click.fields(), len(stored.pad.blank.sides)))
        await pads.save_pad(tx, stored.id, pad, visit.actor.at)
    await _redraw(visit, stored.id, pad, warnings)


async def toggle_mark(click: Click) -> None:
    visit, (pad_id, step, player, index) = await visit_of(click), numbers_in(click.argument, 4)
    async with visit.app.db.writing() as tx:
        pad = (await _as_seen(tx, visit, pad_id, step)).pad
        if index >= len(pad.traits.marks):
            raise Refusal("league.pad.stale")
        pad = pad.toggled(player, pad.traits.marks[index].name)
        await pads.save_pad(tx, pad_id, pad, visit.actor.at)
    await _redraw(visit, pad_id, pad)


async def undo(click: Click) -> None:
    visit, (pad_id, step) = await visit_of(click), numbers_in(click.argument, 2)
    async with visit.app.db.writing() as tx:
        pad = (await _as_seen(tx, visit, pad_id, step)).pad.undone()
        await pads.save_pad(tx, pad_id, pad, visit.actor.at)
    await _redraw(visit, pad_id, pad)


async def ask_player(click: Click) -> None:
    visit = await visit_of(click)
    await _as_seen(visit.app.db, visit, *numbers_in(click.argument, 2))
    fields = {"name": Field(click.words("league.field.name"))}
    await open_form(click, click.words("league.pad.join"), Act("league-pad-player", click.argument), fields)


async def add_player(click: Click) -> None:
    visit, (pad_id, step) = await visit_of(click), numbers_in(click.argument, 2)
    typed = click.fields().get("name", "")
    named, members = [one for side in read_players(typed) for one in side], await mentioned(visit, typed)
    async with visit.app.db.writing() as tx:
        pad = (await _as_seen(tx, visit, pad_id, step)).pad
        for player in await resolve(tx, visit.league, visit.actor, named, members):
            pad = pad.with_player(player)
        await pads.save_pad(tx, pad_id, pad, visit.actor.at)
    await _redraw(visit, pad_id, pad)


async def finish(click: Click) -> None:
    visit = await visit_of(click)
    async with visit.app.db.writing() as tx:
        stored = await _as_seen(tx, visit, *numbers_in(click.argument, 2))
        answer = await file_or_ask(tx, visit, stored.pad.result(visit.actor.at))
        await pads.remove_pad(tx, stored.id)
    shown = await visit.as_clicked(_LABEL)
    names = names_of(await roster(visit.app.db, visit.league.id), shown.words)
    await shown.redraw((pad_text(stored.pad, _title(shown, stored.pad), names, shown.words, finished=True),))
    await deliver(visit, answer)


async def discard(click: Click) -> None:
    visit = await visit_of(click)
    async with visit.app.db.writing() as tx:
        await pads.remove_pad(tx, (await _as_seen(tx, visit, *numbers_in(click.argument, 2))).id)
    shown = await visit.as_clicked(_LABEL)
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
