"""The controls of a match under way: moves, "My hand", and the menu behind "More"."""

from cogs.kit.app import Click, Interaction
from cogs.kit.layout import act_button
from cogs.kit.replies import acknowledge, redraw, show, words_for
from cogs.kit.routing import number_in
from cogs.table import wording
from cogs.table.controls import PLAY, unseal
from cogs.table.desk import WouldResign, carry_out, desk_of, table_of
from cogs.table.match_screen import confirmation
from data.tables import agreement, seats
from data.tables.match import Match
from data.tables.table import TURN_SECONDS, Control, Motion, Status
from engine.refusal import Refusal
from engine.shuffle import commitment
from render.language import Words
from render.presenter import presenter_of
from render.screen import Menu, Screen, Style, rows_of


async def play(click: Click) -> None:
    interaction, desk = click.interaction, desk_of(click.interaction.client)
    clicked = await desk.publisher.keep_token(click.subject, interaction)
    try:
        async with desk.changing(interaction, click.subject) as (match, visitor):
            seat = match.attend(visitor)
            scene = wording.scene_of(match.table, click.words, desk.app.icons)
            carry_out(match, seat, unseal(match, seat, scene, click.argument))
    except WouldResign:
        await desk.ask_to_resign(interaction, match)
    except Refusal:
        if clicked is not None:
            await desk.publisher.redraw(click.subject, clicked)
        raise


async def my_hand(click: Click) -> None:
    await desk_of(click.interaction.client).publisher.keep_token(click.subject, click.interaction)
    await open_hand(click)


async def open_hand(click: Click) -> None:
    await desk_of(click.interaction.client).show_hand(click.interaction, click.subject)


async def take_back(click: Click) -> None:
    desk = desk_of(click.interaction.client)
    await desk.publisher.keep_token(click.subject, click.interaction)
    async with desk.changing(click.interaction, click.subject) as (match, visitor):
        seats.set_auto_play(match, visitor, on=False)


async def _answer(click: Click, *, agrees: bool) -> None:
    desk = desk_of(click.interaction.client)
    await desk.publisher.keep_token(click.subject, click.interaction)
    async with desk.changing(click.interaction, click.subject) as (match, visitor):
        agreement.answer(match, visitor, number_in(click.argument), agrees=agrees)


async def agree(click: Click) -> None:
    await _answer(click, agrees=True)


async def decline(click: Click) -> None:
    await _answer(click, agrees=False)


async def resume(click: Click) -> None:
    await desk_of(click.interaction.client).publisher.keep_token(click.subject, click.interaction)
    await make_proposal(click.interaction, click.subject, Motion.RESUME)


async def make_proposal(interaction: Interaction, table_id: int, motion: Motion, turn_seconds: int = 0) -> str:
    """Returns what to tell the proposer."""
    async with desk_of(interaction.client).changing(interaction, table_id) as (match, visitor):
        agreement.propose(match, visitor, motion, turn_seconds)
    if match.table.sealed and match.table.status is Status.CLOSED:
        return (await words_for(interaction))("menu.daily_used")
    return (await words_for(interaction))("agreement.asked" if match.table.proposal else "agreement.done")


async def set_auto_play(interaction: Interaction, table_id: int, *, on: bool) -> str:
    async with desk_of(interaction.client).changing(interaction, table_id) as (match, visitor):
        seats.set_auto_play(match, visitor, on)
    return (await words_for(interaction))("menu.auto_is_on" if on else "menu.auto_is_off")


def _menu(match: Match, user_id: int, words: Words) -> Screen:
    table, seat = match.table, match.table.seat_of(user_id)
    about = [
        f"### {wording.title(table, words)}",
        wording.options_line(match.game, table.rules, table.starting_players, words),
        wording.pace_name(table.rules.turn_seconds, words),
        "-# " + words("table.commitment", hash=commitment(table.secret)),
    ]
    public = act_button(words("table.scores"), "scores"), act_button(words("table.rules"), "rules", table.game)
    if seat is None or table.players[seat].departed or table.status is not Status.PLAYING:
        return "\n".join(about), public
    if table.players[seat].control is Control.RESIGNED:
        return "\n".join(about), public
    auto = "auto-on" if table.players[seat].control is Control.OWN else "auto-off"
    pause = Motion.RESUME if table.paused else Motion.PAUSE
    own = [
        act_button(words(f"menu.{auto}"), "menu-do", auto),
        act_button(words(f"menu.{pause}"), "menu-do", pause),
        act_button(words("menu.end"), "menu-ask", "end"),
        act_button(words("menu.resign"), "menu-ask", "resign", Style.RISKY),
    ]
    if table.conceded is not None:
        return "\n".join(about), public, (own[0],)
    paces = [seconds for seconds in TURN_SECONDS if seconds != table.rules.turn_seconds]
    entries = tuple(act_button(wording.pace_name(seconds, words), "menu-do", f"pace.{seconds}") for seconds in paces)
    return "\n".join(about), public, *rows_of(own, 2), Menu(words("menu.pace"), entries)


async def more(click: Click) -> None:
    match = await table_of(click)
    screen = _menu(match, click.interaction.user.id, click.words)
    await (redraw if click.argument else show)(click.interaction, screen, click.subject)


async def menu_ask(click: Click) -> None:
    match = await table_of(click)
    what = "end" if click.argument == "end" else "resign"
    await redraw(click.interaction, confirmation(match, click.words, what), click.subject)


async def carry_out_choice(interaction: Interaction, table_id: int, choice: str) -> str:
    """Do what an entry of the menu behind More does. Returns what to tell the player."""
    what, _, seconds = choice.partition(".")
    if what == "resign":
        async with desk_of(interaction.client).changing(interaction, table_id) as (match, visitor):
            seats.resign(match, visitor)
        return (await words_for(interaction))("menu.daily_used" if match.table.sealed else "menu.resigned")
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
    display = presenter_of(match.table.game).scores(match.state.view(None), scene)
    await show(interaction, (display.text, display.picture or ""))


async def scores(click: Click) -> None:
    await show_scores(click.interaction, await table_of(click))


ROUTES = {
    PLAY: play,
    "hand": my_hand,
    "open": open_hand,
    "take-back": take_back,
    "agree": agree,
    "decline": decline,
    "resume": resume,
    "more": more,
    "menu-ask": menu_ask,
    "menu-do": menu_do,
    "scores": scores,
}
