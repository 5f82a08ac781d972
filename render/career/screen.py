"""What `/me` shows, and what its owner can share of it."""

from dataclasses import replace

from engine.games import all_games
from engine.table.career import SOLO, Career
from render.career.picture import Block, Figure, draw
from render.drawing import drawable
from render.language import Words
from render.league import look
from render.numerals import signed
from render.plain import plain
from render.presenter import presenter_of
from render.screen import Picture, Screen, act_button

PAGE_LENGTH = 4


def _block(career: Career, words: Words) -> Block:
    totals, setup = career.totals, replace(all_games()[career.game].default_setup(), seats=career.players)
    matches, best = Figure(words("career.matches"), str(totals.matches)), str(totals.best or "–")
    figures: tuple[Figure, ...]
    if career.against == SOLO:
        average = Figure(words("career.average"), str(round(totals.points / totals.matches)))
        figures = matches, average, Figure(words("career.best"), best, look.GOLD)
    else:
        colour = look.GOOD if totals.points > 0 else look.BAD if totals.points else look.INK
        figures = (
            matches,
            Figure(words("career.wins"), str(totals.wins)),
            Figure(words("career.points"), signed(totals.points), colour),
            Figure(words("career.streak"), str(totals.streak), look.GOLD if totals.streak else look.INK),
            Figure(words("career.best"), best),
        )
    return Block(presenter_of(career.game).title(setup, words), words(f"career.against.{career.against}"), figures)


def _figures(block: Block) -> str:
    return " · ".join(f"{figure.label} {figure.value}" for figure in block.figures)


def _installed(careers: list[Career]) -> list[Career]:
    return [career for career in careers if career.game in all_games()]


def shared_screen(name: str, careers: list[Career], start: int, words: Words) -> Screen:
    careers = _installed(careers)
    blocks = tuple(_block(career, words) for career in careers[start : start + PAGE_LENGTH])
    if not blocks:
        return (words("career.none"),)
    matches, wins = sum(one.totals.matches for one in careers), sum(one.totals.wins for one in careers)
    subtitle = f"{words('career.match_count', count=matches)} · {words('career.win_count', count=wins)}"
    alt = ". ".join(f"{block.game}, {block.against}: {_figures(block)}" for block in blocks)
    lines = [f"-# **{block.game}**, {block.against}: {_figures(block)}" for block in blocks]
    picture = Picture(alt, draw, (drawable(name, words("career.button")), subtitle, blocks))
    return f"### {words('career.title', name=plain(name))}", picture, "\n".join(lines)


def career_screen(
    name: str, careers: list[Career], start: int, under_way: int, words: Words, *, can_share: bool
) -> Screen:
    """`under_way` counts the person's matches that have yet to end."""
    careers = _installed(careers)
    start = start if start < len(careers) else 0
    buttons = [act_button(words("career.share"), "me-share", start)] if careers and can_share else []
    if len(careers) > PAGE_LENGTH:
        buttons.insert(0, act_button(words("career.more"), "me-page", start + PAGE_LENGTH))
    note = f"-# {words('career.under_way', count=under_way)}" if under_way else ""
    return *shared_screen(name, careers, start, words), note, tuple(buttons)
