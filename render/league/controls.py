"""Pieces that several league screens share."""

from collections.abc import Sequence

from engine.league.league import League
from render.language import Words
from render.league.wording import game_name
from render.plain import one_line, plain
from render.screen import MENU_LENGTH, Display, Menu, Screen, act_button


def packed(*parts: object) -> str:
    return ".".join(map(str, parts))


def game_menu(games: Sequence[str], shown: str, name: str, rest: str, words: Words) -> Screen:
    entries = tuple(act_button(game_name(game, words), name, packed(game, rest)) for game in games[:MENU_LENGTH])
    return (Menu(words("league.other_game"), entries),) if set(games) - {shown} else ()


def league_title(league: League, words: Words) -> str:
    return league.name or words("league.default_name")


def organisers(league: League, words: Words) -> str:
    """How to address them."""
    return " ".join(f"<@&{role}>" for role in league.organiser_roles) or words("league.organisers")


def league_menu(leagues: Sequence[League], placeholder: str, name: str, argument: str, words: Words) -> Screen:
    """Entries that do the same thing, each in its own league: see `context_named_in`."""
    entries = tuple(
        act_button(one_line(league_title(one, words), 64) or "–", name, f"{argument}/{one.id}") for one in leagues
    )
    return (Menu(words(placeholder), entries),) if entries else ()


def heading(title: str, league: League, *more: str) -> str:
    """`title` is ready for a message; the rest is typed text."""
    return " · ".join([f"### {title}", *(plain(part, 64) for part in (league.name, *more) if part)])


def blocks(display: Display) -> Screen:
    return (display.picture, display.text) if display.picture else (display.text,)
