"""The menu behind More, and the questions that it asks before anything final."""

from engine.shuffle import commitment
from engine.table.match import Match
from engine.table.table import TURN_SECONDS, Control, Motion, Status
from render.advice import Advice
from render.language import Words
from render.screen import Button, Menu, Screen, Style, act_button, rows_of
from render.table import wording
from render.table.lessons import set_deal_lines
from render.table.night import away_menu

LONGEST_ARGUMENT = 67


def menu_screen(match: Match, user_id: int, words: Words) -> Screen:
    table, seat = match.table, match.table.seat_of(user_id)
    about = [
        f"### {wording.title(table, words)}",
        wording.options_line(match.game, table.rules, table.starting_players, words),
        wording.pace_name(table.rules.turn_seconds, words),
        *(set_deal_lines(table, words) or ["-# " + words("table.commitment", hash=commitment(table.secret))]),
    ]
    public: tuple[Button, ...] = (
        act_button(words("table.scores"), "scores"),
        act_button(words("table.rules"), "rules", table.game),
    )
    if seat is None or table.players[seat].departed or table.status is not Status.PLAYING:
        return "\n".join(about), public
    switch = "off" if match.settings_of(table.players[seat]).pictures else "on"
    public += (act_button(words(f"pictures.turn_{switch}"), "pictures", switch),)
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
    if table.in_dm:
        stop = act_button(words("dm.end"), "menu-ask", "end") if match.game.open_ended(table.rules.setup) else own[-1]
        options = () if table.rules.guided else (act_button(words("lobby.options"), "options", "back"),)
        return "\n".join(about), (*public, *options), (own[0], stop)
    paces = [seconds for seconds in TURN_SECONDS if seconds != table.rules.turn_seconds]
    entries = tuple(act_button(wording.pace_name(seconds, words), "menu-do", f"pace.{seconds}") for seconds in paces)
    away = [away_menu(words)] if table.rules.slow else []
    return "\n".join(about), public, *rows_of(own, 2), Menu(words("menu.pace"), entries), *away


def confirmation(match: Match, words: Words, what: str) -> Screen:
    """The question before resigning ("resign") or proposing to end ("end")."""
    open_ended = match.game.open_ended(match.table.rules.setup)
    if match.table.sealed:
        question = "menu.daily"
    elif what == "end" and match.table.alone_with_computers and not match.table.rules.guided:
        question = "dm.end" if not open_ended else "dm.end_in_deal" if match.has_deal_to_finish else "dm.end_sitting"
    elif what == "end":
        question = "menu.end_sitting" if open_ended else "menu.end"
    else:
        question = "menu.resign_in_deal" if match.has_deal_to_finish else "menu.resign"
    buttons = (
        act_button(words("dm.end" if question.startswith("dm.") else f"menu.{what}"), "menu-do", what, Style.RISKY),
        act_button(words("general.back"), "more", "back"),
    )
    return f"**{wording.title(match.table, words)}**\n{words(f'{question}_question')}", buttons


def leaving_confirmation(match: Match, words: Words) -> Screen:
    return words("menu.leaving_resigns"), *confirmation(match, words, "resign")


def hint_screen(advice: Advice, argument: str, words: Words) -> Screen:
    """`argument` makes the move, if a custom id has room for it."""
    take = (
        (act_button(words("hint.take"), "take-hint", argument, Style.MAIN),)
        if len(argument) <= LONGEST_ARGUMENT
        else ()
    )
    return words("hint.text", move=advice.move, reason=advice.reason), take
