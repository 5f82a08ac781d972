"""The score pad's message, and its form."""

from collections.abc import Sequence

from engine.games import all_games
from engine.league.league import League
from engine.league.pad import Pad
from engine.league.roster import Roster
from engine.league.typed import MOST_PLAYERS
from engine.refusal import Refusal
from render.forms import Field
from render.language import Words
from render.league.controls import heading, packed
from render.league.pad import pad_text
from render.league.wording import game_name, names_of, warning_lines
from render.numerals import signed
from render.screen import MENU_LENGTH, Menu, Screen, Style, act_button

FORM_INPUTS = 5


def _title(league: League, pad: Pad, words: Words) -> str:
    return heading(words("league.pad.title", game=game_name(pad.blank.game, words)), league)


def pad_screen(
    league: League, players: Roster, pad_id: int, pad: Pad, words: Words, warnings: Sequence[Refusal] = ()
) -> Screen:
    seen, names, game = packed(pad_id, pad.step), names_of(players, words), pad.blank.game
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
        act_button(words("league.pad.undo"), "league-pad-undo", seen, disabled=not pad.can_undo),
        act_button(words("league.pad.finish"), "league-pad-finish", seen, finish, disabled=not pad.lines),
    ]
    if all_games()[game].sitting and len(pad.blank.players) < MOST_PLAYERS:
        buttons.append(act_button(words("league.pad.join"), "league-pad-ask-player", seen))
    if not pad.lines:
        buttons.append(act_button(words("league.pad.discard"), "league-pad-discard", seen))
    return (
        "\n".join([pad_text(pad, _title(league, pad, words), names, words), *warning_lines(warnings, words)]),
        *menus,
        tuple(buttons),
    )


def finished_pad_screen(league: League, players: Roster, pad: Pad, words: Words) -> Screen:
    return (pad_text(pad, _title(league, pad, words), names_of(players, words), words, finished=True),)


def deal_fields(players: Roster, pad: Pad, words: Words) -> dict[str, Field]:
    names = names_of(players, words)
    labels = [" + ".join(map(names.raw, side.players)) for side in pad.blank.sides]
    kind = "balance" if pad.zero_sum else "marks" if pad.traits.marks else "plain"
    hint = words(f"league.pad.hint.{kind}", sweep=pad.traits.sweep)
    fields = {f"side{index}": Field(label, hint=hint, required=False) for index, label in enumerate(labels)}
    if len(fields) > FORM_INPUTS:
        fields = {"all": Field(words("league.pad.all_points", count=len(labels)), longest=300)}
    return fields
