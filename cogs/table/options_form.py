"""The host's private form for a lobby's rules, made from the game's options."""

from dataclasses import replace

from cogs.kit.app import Click
from cogs.kit.forms import Field, open_form
from cogs.kit.layout import act_button
from cogs.kit.replies import acknowledge, redraw, show
from cogs.kit.routing import number_in
from cogs.table import wording
from cogs.table.desk import desk_of
from data.tables import lobby
from data.tables.match import Match
from data.tables.table import TURN_SECONDS, Absence, Hints
from engine.game import Level
from engine.options import Option, Value
from engine.refusal import Refusal
from render.language import Words
from render.screen import MENU_LENGTH, Act, Menu, Row, Screen, Style, rows_of


def _values(match: Match) -> dict[str, Value]:
    players = len(match.table.players) + lobby.computers_needed(match)
    return dict(match.game.option_values(match.table.rules.setup, players))


def _option(match: Match, name: str) -> Option:
    option = next((option for option in match.game.options if option.name == name), None)
    if option is None:
        raise Refusal("general.outdated")
    return option


def _menu(label: str, current: str, choices: list[tuple[str, str]], extra: str = "") -> Menu:
    entries = [act_button(f"{label}: {name}", "set-rule", setting) for name, setting in choices]
    if extra:
        entries.append(act_button(f"{label}: …", "ask-rule", extra))
    return Menu(f"{label}: {current}", tuple(entries))


def _option_menu(match: Match, option: Option, words: Words) -> Menu:
    def name(value: Value) -> str:
        return wording.value_name(match.table.game, option.name, value, words)

    choices = [(name(value), f"option.{option.name}.{value}") for value in option.choices]
    label = words(f"{match.table.game}.option.{option.name}")
    return _menu(label, name(_values(match)[option.name]), choices, option.name if option.limits else "")


def _form(match: Match, words: Words) -> Screen:
    game, rules, values = match.game, match.table.rules, _values(match)
    rows: list[Row] = []
    if len(game.presets) > 1:
        presets = [(words(f"{game.key}.preset.{preset}"), f"preset.{preset}") for preset in game.presets]
        rows.append(_menu(words("options.preset"), words(f"{game.key}.preset.{rules.setup.preset}"), presets))
    rows += [_option_menu(match, option, words) for option in game.options if option.featured]
    paces = [(wording.pace_name(seconds, words), f"pace.{seconds}") for seconds in TURN_SECONDS]
    rows.append(_menu(words("options.pace"), wording.pace_name(rules.turn_seconds, words), paces))
    absences = [(words(f"options.absence.{absence}"), f"absence.{absence}") for absence in Absence]
    rows.append(_menu(words("options.absence"), words(f"options.absence.{rules.absence}"), absences))
    others = [
        act_button(f"{words(f'{game.key}.option.{option.name}')}: {value}", "rule", option.name)
        for option in game.options
        if not option.featured
        for value in [wording.value_name(game.key, option.name, values[option.name], words)]
    ]
    pages = [page for page in rows_of(others, MENU_LENGTH) if isinstance(page, tuple)]
    for number, page in enumerate(pages, 1):
        rows.append(Menu(words("options.house_rules") + (f" {number}/{len(pages)}" if len(pages) > 1 else ""), page))
    for name, kind, chosen in (("level", Level, rules.level), ("hints", Hints, rules.hints)):
        choices = [(words(f"{name}.{value}"), f"{name}.{value}") for value in kind]
        rows.append(_menu(words(name), words(f"{name}.{chosen}"), choices))
    reset = act_button(words("options.reset"), "set-rule", "reset.", disabled=not rules.setup.changes)
    return f"### {words('lobby.options')}\n{words('options.intro')}", *rows, (reset,)


async def _hosted(click: Click) -> Match:
    match = await click.interaction.client.store.load(click.subject)
    lobby.require_host(match, click.interaction.user.id)
    return match


async def show_options(click: Click) -> None:
    await (redraw if click.argument else show)(
        click.interaction, _form(await _hosted(click), click.words), click.subject
    )


async def explain_rule(click: Click) -> None:
    match, words = await _hosted(click), click.words
    option, game = _option(match, click.argument), match.table.game
    current = _values(match)[option.name]
    buttons = [
        act_button(
            wording.value_name(game, option.name, value, words),
            "set-rule",
            f"option.{option.name}.{value}",
            Style.CONFIRM if value == current else Style.PLAIN,
        )
        for value in option.choices
    ]
    if option.limits:
        buttons.append(act_button(words("options.other"), "ask-rule", option.name))
    text = f"### {words(f'{game}.option.{option.name}')}\n{words(f'{game}.option.{option.name}.help')}"
    back = act_button(words("general.back"), "options", "back")
    await redraw(click.interaction, (text, *rows_of(buttons), (back,)), click.subject)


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


async def set_rule(click: Click) -> None:
    await acknowledge(click.interaction)
    kind, _, value = click.argument.partition(".")
    async with desk_of(click.interaction.client).changing(click.interaction, click.subject) as (match, visitor):
        setup = match.table.rules.setup
        if kind == "pace":
            lobby.change_rules(match, visitor, turn_seconds=number_in(value))
        elif kind == "absence" and value in list(Absence):
            lobby.change_rules(match, visitor, absence=Absence(value))
        elif kind == "level" and value in list(Level):
            lobby.change_rules(match, visitor, level=Level(value))
        elif kind == "hints" and value in list(Hints):
            lobby.change_rules(match, visitor, hints=Hints(value))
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
    await redraw(click.interaction, _form(match, click.words), click.subject)


ROUTES = {"options": show_options, "rule": explain_rule, "set-rule": set_rule}
MODAL_ROUTES = {"ask-rule": ask_rule}
