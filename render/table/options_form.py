"""The host's private form for a lobby's rules, made from the game's options."""

from engine.game import Level
from engine.options import Option, Value
from engine.table import length, lobby
from engine.table.match import Match
from engine.table.table import TURN_SECONDS, Absence, Hints
from render.language import Words
from render.screen import MENU_LENGTH, Menu, Row, Screen, Style, act_button, rows_of
from render.table import wording


def _values(match: Match) -> dict[str, Value]:
    players = len(match.table.players) + lobby.computers_needed(match)
    return dict(match.game.option_values(match.table.rules.setup, players))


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


def options_screen(match: Match, words: Words) -> Screen:
    game, rules, values = match.game, match.table.rules, _values(match)
    rows: list[Row] = []
    if len(game.presets) > 1:
        presets = [(words(f"{game.key}.preset.{preset}"), f"preset.{preset}") for preset in game.presets]
        rows.append(_menu(words("options.preset"), words(f"{game.key}.preset.{rules.setup.preset}"), presets))
    rows += [_option_menu(match, option, words) for option in game.options if option.featured]
    paces = [(wording.pace_name(seconds, words), f"pace.{seconds}") for seconds in TURN_SECONDS]
    rows.append(_menu(words("options.pace"), wording.pace_name(rules.turn_seconds, words), paces))
    players = len(match.table.players) + lobby.computers_needed(match)
    if (most := length.most_at_once(game, rules, players)) > 1:
        counts = [(str(count), f"at_once.{count}") for count in range(1, most + 1)]
        rows.append(_menu(words("options.at_once"), str(length.at_once(game, rules, players)), counts))
    if game.can_skip and (rules.slow or rules.skip):
        switches = [(words(f"options.{value}"), f"skip.{value}") for value in ("off", "on")]
        rows.append(_menu(words("options.skip"), words("options.on" if rules.skip else "options.off"), switches))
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


def option_screen(match: Match, option: Option, words: Words) -> Screen:
    """One house rule, explained."""
    game = match.table.game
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
    return text, *rows_of(buttons), (back,)
