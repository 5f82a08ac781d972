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


def _choice_menu(name: str, chosen: Level | Hints, words: Words) -> Menu:
    choices = [(words(f"{name}.{value}"), f"{name}.{value}") for value in type(chosen)]
    return _menu(words(name), words(f"{name}.{chosen}"), choices)


def _opponent_menus(match: Match, words: Words) -> list[Row]:
    """For a DM, where no lobby seats the computers."""
    rules, computers = match.table.rules, lobby.computers_needed(match)
    rows: list[Row] = [_choice_menu("level", rules.level, words)] if computers else []
    counts = sorted({match.game.players_needed(rules.setup, seated) - 1 for seated in range(2, match.capacity + 1)})
    if len(counts) > 1:
        choices = [(str(count), f"computers.{count}") for count in counts]
        rows.append(_menu(words("dm.computers"), str(computers), choices))
    return rows


def _time_menus(match: Match, words: Words) -> list[Row]:
    game, rules, rows = match.game, match.table.rules, list[Row]()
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
    return rows


def options_screen(match: Match, words: Words, *, deals_again: bool = False) -> Screen:
    """`deals_again` says that a change would replace the match under way in a DM."""
    game, rules, values, in_dm = match.game, match.table.rules, _values(match), match.table.in_dm
    rows = _opponent_menus(match, words) if in_dm else []
    if len(game.presets) > 1:
        presets = [(words(f"{game.key}.preset.{preset}"), f"preset.{preset}") for preset in game.presets]
        rows.append(_menu(words("options.preset"), words(f"{game.key}.preset.{rules.setup.preset}"), presets))
    in_effect = game.options_in_effect(values, rules.setup.seats)
    rows += [_option_menu(match, option, words) for option in in_effect if option.featured]
    rows += [] if in_dm else _time_menus(match, words)
    others = [
        act_button(f"{words(f'{game.key}.option.{option.name}')}: {value}", "rule", option.name)
        for option in in_effect
        if not option.featured
        for value in [wording.value_name(game.key, option.name, values[option.name], words)]
    ]
    pages = [page for page in rows_of(others, MENU_LENGTH) if isinstance(page, tuple)]
    for number, page in enumerate(pages, 1):
        rows.append(Menu(words("options.house_rules") + (f" {number}/{len(pages)}" if len(pages) > 1 else ""), page))
    rows += [] if in_dm else [_choice_menu("level", rules.level, words)]
    rows.append(_choice_menu("hints", rules.hints, words))
    intro = "options.intro" if not in_dm else "dm.options_now" if deals_again else "dm.options_next"
    reset = act_button(words("options.reset"), "set-rule", "reset.", disabled=not rules.setup.changes)
    return f"### {words('lobby.options')}\n{words(intro)}", *rows, (reset,)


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
