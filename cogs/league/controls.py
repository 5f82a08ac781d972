"""Pieces that several league screens share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from discord import ui

from cogs.kit.app import Click
from cogs.kit.layout import act_button, custom_id
from cogs.kit.routing import number_in
from data.league.leagues import League
from engine.games import all_games
from engine.refusal import Refusal
from render.language import Words
from render.league.wording import game_name
from render.plain import one_line, plain
from render.screen import MENU_LENGTH, Act, Button, Display, Menu, Screen

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Field:
    """One input of a form."""

    label: str
    value: str | None = None
    hint: str | None = None
    required: bool = True
    longest: int = 100


async def open_form(click: Click, title: str, act: Act, fields: dict[str, Field]) -> None:
    modal = ui.Modal(title=one_line(title, 45), custom_id=custom_id(click.subject, act))
    for name, field in fields.items():
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=name,
            default=field.value or None,
            placeholder=field.hint,
            required=field.required,
            max_length=max(field.longest, len(field.value or "")),
        )
        modal.add_item(ui.Label(text=one_line(field.label, 45), component=box))
    modal.stop()
    await click.interaction.response.send_modal(modal)


def packed(*parts: object) -> str:
    return ".".join(map(str, parts))


def numbers_in(argument: str, count: int) -> list[int]:
    parts = argument.split(".")
    if len(parts) != count:
        raise Refusal("general.outdated")
    return [number_in(part) for part in parts]


def game_and_numbers(argument: str, count: int) -> tuple[str, list[int]]:
    """An argument that begins with a game's key, or with nothing for all games."""
    game, _, rest = argument.partition(".")
    if game and game not in all_games():
        raise Refusal("general.outdated")
    return game, numbers_in(rest, count)


def page_count(total: int, size: int) -> int:
    return max(1, -(-total // size))


def page_of(items: Sequence[T], size: int, page: int) -> Sequence[T]:
    page = min(page, page_count(len(items), size) - 1)
    return items[page * size : (page + 1) * size]


def pager(name: str, argument: str, page: int, total: int, size: int) -> tuple[Button, ...]:
    """Buttons whose argument is `argument` and a page. A last part keeps their ids apart."""
    last = page_count(total, size) - 1
    page = min(page, last)
    targets = {"«": 0, "‹": max(page - 1, 0), f"{page + 1}/{last + 1}": page, "›": min(page + 1, last), "»": last}
    buttons = (
        act_button(label, name, packed(argument, target, position), disabled=target == page)
        for position, (label, target) in enumerate(targets.items())
    )
    return tuple(buttons) if last else ()


def game_menu(games: Sequence[str], shown: str, name: str, rest: str, words: Words) -> Screen:
    entries = tuple(act_button(game_name(game, words), name, packed(game, rest)) for game in games[:MENU_LENGTH])
    return (Menu(words("league.other_game"), entries),) if set(games) - {shown} else ()


def league_title(league: League, words: Words) -> str:
    return league.name or words("league.default_name")


def heading(title: str, league: League, *more: str) -> str:
    """`title` is ready for a message; the rest is typed text."""
    return " · ".join([f"### {title}", *(plain(part, 64) for part in (league.name, *more) if part)])


def blocks(display: Display) -> Screen:
    return (display.picture, display.text) if display.picture else (display.text,)
