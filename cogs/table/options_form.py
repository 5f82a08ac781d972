"""The host's private form for a lobby's rules, made from the game's options."""

from dataclasses import replace

from cogs.kit.app import Click
from cogs.kit.forms import open_form
from cogs.kit.replies import acknowledge, redraw, show
from cogs.kit.routing import number_in
from cogs.table.service import TableService
from data import preferences
from engine.game import Level
from engine.options import Option
from engine.refusal import Refusal
from engine.table import dm, lobby
from engine.table.match import Match
from engine.table.table import Absence, Hints, Visitor
from render.forms import Field
from render.screen import Act, Screen
from render.table.options_form import option_screen, options_screen


def _option(match: Match, name: str) -> Option:
    option = next((option for option in match.game.options if option.name == name), None)
    if option is None:
        raise Refusal("general.outdated")
    return option


def _lobby_of(match: Match, user_id: int) -> Match:
    match = dm.as_lobby(match, user_id) if match.table.in_dm else match
    lobby.require_host(match, user_id)
    return match


async def _hosted(click: Click) -> Match:
    return _lobby_of(await click.interaction.client.store.load(click.subject), click.interaction.user.id)


def _form(click: Click, match: Match) -> Screen:
    return options_screen(_lobby_of(match, click.interaction.user.id), click.words, deals_again=dm.is_untouched(match))


async def show_options(click: Click) -> None:
    screen = _form(click, await click.interaction.client.store.load(click.subject))
    await (redraw if click.argument else show)(click.interaction, screen, click.subject)


async def explain_rule(click: Click) -> None:
    match = await _hosted(click)
    await redraw(click.interaction, option_screen(match, _option(match, click.argument), click.words), click.subject)


async def ask_rule(click: Click) -> None:
    match = await _hosted(click)
    option = _option(match, click.argument)
    least, most = option.limits or (0, 0)
    title, label = (
        click.words(f"{match.table.game}.option.{option.name}"),
        click.words("options.range", least=least, most=most),
    )
    await open_form(click, title, Act("set-rule", f"typed.{option.name}"), {"number": Field(label)})


def _typed_value(click: Click, option: Option) -> int:
    text = click.fields()["number"].replace(",", "").strip()
    least, most = option.limits or (0, 0)
    if not (text.isdecimal() and least <= int(text) <= most):
        raise Refusal("options.not_in_range", value=text, least=least, most=most)
    return int(text)


def _apply(click: Click, match: Match, visitor: Visitor) -> None:
    kind, _, value = click.argument.partition(".")
    setup = match.table.rules.setup
    if kind == "pace":
        lobby.change_rules(match, visitor, turn_seconds=number_in(value))
    elif kind == "absence" and value in list(Absence):
        lobby.change_rules(match, visitor, absence=Absence(value))
    elif kind == "level" and value in list(Level):
        lobby.change_rules(match, visitor, level=Level(value))
    elif kind == "hints" and value in list(Hints):
        lobby.change_rules(match, visitor, hints=Hints(value))
    elif kind == "at_once":
        lobby.change_rules(match, visitor, at_once=number_in(value))
    elif kind == "computers":
        lobby.change_rules(match, visitor, computers=number_in(value))
    elif kind == "skip":
        lobby.change_rules(match, visitor, skip=value == "on")
    elif kind == "preset":
        lobby.change_rules(match, visitor, setup=replace(setup, preset=value))
    elif kind == "reset":
        lobby.change_rules(match, visitor, setup=replace(setup, changes=()))
    else:
        name, _, text = value.partition(".")
        option = _option(match, name)
        listed = next((choice for choice in option.choices if str(choice) == text), text)
        chosen = _typed_value(click, option) if kind == "typed" else listed
        lobby.change_rules(match, visitor, setup=setup.changed(name, chosen))


async def set_rule(click: Click) -> None:
    interaction, tables = click.interaction, click.interaction.client.service(TableService)
    await acknowledge(interaction)
    async with tables.changing(interaction, click.subject) as (match, visitor):
        chosen = _lobby_of(match, visitor.user_id)
        _apply(click, chosen, visitor)
        if match.table.in_dm:
            dm.choose_rules(match, chosen.table.rules)
    if dm.was_dealt_again(match.table):
        match = await tables.dm.deal_again(interaction, match.table)
    elif match.table.in_dm:
        await preferences.change_habit(tables.app.db, match.table, chosen.table.rules)
    await redraw(interaction, _form(click, match), match.table.id)
    await tables.ask_for_zone(interaction, match)


ROUTES = {"options": show_options, "rule": explain_rule, "set-rule": set_rule}
MODAL_ROUTES = {"ask-rule": ask_rule}
