"""The controls of a match under way: moves, "My hand", and the menu behind "More"."""

from collections.abc import Callable
from functools import partial

from cogs.kit.app import Click, Interaction
from cogs.kit.replies import acknowledge, as_preferred, redraw, show, words_for
from cogs.kit.routing import number_in
from cogs.table.service import TableService, table_of
from data import preferences
from data.tables import history
from engine.events import Seat
from engine.refusal import Refusal
from engine.table import agreement, seats
from engine.table.match import Match
from engine.table.table import Motion, Status
from render.presenter import presenter_of
from render.screen import Effect
from render.table import wording
from render.table.menu import confirmation, menu_screen
from render.table.seals import PLAY, offered_effects
from render.table.so_far import so_far_screen


async def play(click: Click) -> None:
    interaction, tables = click.interaction, click.interaction.client.service(TableService)
    clicked = await tables.publisher.keep_token(click.subject, interaction)

    def offers(match: Match, seat: Seat, deal: int) -> dict[str, Callable[[], Effect]]:
        effects = offered_effects(match, seat, wording.scene_of(match.table, click.words, tables.app.icons), deal)
        return {sealed: partial(effects.__getitem__, sealed) for sealed in effects}

    try:
        await tables.play(interaction, click.subject, click.argument, offers)
    except Refusal:
        if clicked is not None:
            await tables.publisher.redraw(click.subject, clicked)
        raise


async def my_hand(click: Click) -> None:
    await click.interaction.client.service(TableService).publisher.keep_token(click.subject, click.interaction)
    await open_hand(click)


async def open_hand(click: Click) -> None:
    await click.interaction.client.service(TableService).show_hand(click.interaction, click.subject)


async def open_deal(click: Click) -> None:
    tables = click.interaction.client.service(TableService)
    clicked = await tables.publisher.keep_token(click.subject, click.interaction)
    async with tables.changing(click.interaction, click.subject) as (match, visitor):
        match.turn_to(match.greet(visitor), number_in(click.argument))
    if clicked is not None:
        await tables.publisher.redraw(click.subject, clicked)  # This empties the menu again.


async def so_far(click: Click) -> None:
    app, match = click.interaction.client, await table_of(click)
    match.require_visible(click.interaction.user.id)
    deal, *page = map(number_in, click.argument.split(".")[:2])
    events = await history.public_events(app.db, match.table.id, deal)
    screen = so_far_screen(match, deal, events, wording.scene_of(match.table, click.words, app.icons), sum(page))
    await (redraw if page else show)(click.interaction, screen, click.subject)


async def take_back(click: Click) -> None:
    tables = click.interaction.client.service(TableService)
    await tables.publisher.keep_token(click.subject, click.interaction)
    async with tables.changing(click.interaction, click.subject) as (match, visitor):
        seats.set_auto_play(match, visitor, on=False)


async def _answer(click: Click, *, agrees: bool) -> None:
    tables = click.interaction.client.service(TableService)
    await tables.publisher.keep_token(click.subject, click.interaction)
    async with tables.changing(click.interaction, click.subject) as (match, visitor):
        agreement.answer(match, visitor, number_in(click.argument), agrees=agrees)


async def agree(click: Click) -> None:
    await _answer(click, agrees=True)


async def decline(click: Click) -> None:
    await _answer(click, agrees=False)


async def resume(click: Click) -> None:
    await click.interaction.client.service(TableService).publisher.keep_token(click.subject, click.interaction)
    await make_proposal(click.interaction, click.subject, Motion.RESUME)


async def make_proposal(interaction: Interaction, table_id: int, motion: Motion, turn_seconds: int = 0) -> str:
    """Returns what to tell the proposer."""
    async with interaction.client.service(TableService).changing(interaction, table_id) as (match, visitor):
        agreement.propose(match, visitor, motion, turn_seconds)
    if match.table.sealed and match.table.status is Status.CLOSED:
        return (await words_for(interaction))("menu.daily_used")
    return (await words_for(interaction))("agreement.asked" if match.table.proposal else "agreement.done")


async def set_auto_play(interaction: Interaction, table_id: int, *, on: bool) -> str:
    async with interaction.client.service(TableService).changing(interaction, table_id) as (match, visitor):
        seats.set_auto_play(match, visitor, on)
    return (await words_for(interaction))("menu.auto_is_on" if on else "menu.auto_is_off")


async def more(click: Click) -> None:
    match = await table_of(click)
    screen = menu_screen(match, click.interaction.user.id, click.words)
    await (redraw if click.argument else show)(click.interaction, screen, click.subject)


async def set_pictures(click: Click) -> None:
    app, user_id = click.interaction.client, click.interaction.user.id
    await preferences.change_personal(app.db, user_id, pictures=click.argument == "on")
    await app.service(TableService).refresh_tables_of(user_id)
    await more(click)


async def menu_ask(click: Click) -> None:
    match = await table_of(click)
    what = "end" if click.argument == "end" else "resign"
    await redraw(click.interaction, confirmation(match, click.words, what), click.subject)


async def carry_out_choice(interaction: Interaction, table_id: int, choice: str) -> str:
    """Do what an entry of the menu behind More does. Returns what to tell the player."""
    what, _, seconds = choice.partition(".")
    if what == "resign":
        async with interaction.client.service(TableService).changing(interaction, table_id) as (match, visitor):
            seats.resign(match, visitor)
        done = "table.you_left" if match.table.conceded is None else "menu.resigned"
        return (await words_for(interaction))("menu.daily_used" if match.table.sealed else done)
    if what in ("auto-on", "auto-off"):
        return await set_auto_play(interaction, table_id, on=what == "auto-on")
    if what in list(Motion):
        return await make_proposal(interaction, table_id, Motion(what), number_in(seconds or "0"))
    raise Refusal("general.outdated")


async def menu_do(click: Click) -> None:
    await redraw(click.interaction, (await carry_out_choice(click.interaction, click.subject, click.argument),))


async def show_scores(interaction: Interaction, match: Match) -> None:
    match.require_visible(interaction.user.id)
    scene = wording.scene_of(match.table, await acknowledge(interaction), interaction.client.icons)
    display = presenter_of(match.table.game).scores(match.score_view(), scene)
    await show(interaction, await as_preferred(interaction, (display.text, display.picture or "")))


async def scores(click: Click) -> None:
    await show_scores(click.interaction, await table_of(click))


ROUTES = {
    PLAY: play,
    "hand": my_hand,
    "open": open_hand,
    "deal": open_deal,
    "so-far": so_far,
    "take-back": take_back,
    "agree": agree,
    "decline": decline,
    "resume": resume,
    "more": more,
    "pictures": set_pictures,
    "menu-ask": menu_ask,
    "menu-do": menu_do,
    "scores": scores,
}
