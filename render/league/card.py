"""A player's card for one game."""

from dataclasses import dataclass

from engine.league.outcome import MatchVerdict
from engine.league.ratings import Rating
from engine.league.result import PlayerId
from engine.league.rivals import Rivals, by_success
from engine.league.tally import Tally
from render.drawing import fit, fitting_size
from render.language import Words
from render.league import look
from render.league.chart import Curve, curves, plot
from render.league.statistics import rates, share
from render.league.wording import Names, fitted, provisional_note, record, record_words
from render.numerals import signed
from render.screen import Display, Picture

_TILE_HEIGHT, _PLOT_HEIGHT, _BAR_HEIGHT = 116, 170, 66
_FORM_COLOURS = {MatchVerdict.WON: look.GOOD, MatchVerdict.DRAWN: look.SILVER, MatchVerdict.LOST: look.BAD}


@dataclass(frozen=True, slots=True)
class Profile:
    """All that a card tells, over all seasons. Someone who has only played solo has no rating."""

    game: str
    player: PlayerId
    tally: Tally
    rating: Rating | None
    rivals: Rivals


def draw(
    name: str,
    subtitle: str,
    form: tuple[tuple[str, str], ...],
    tiles: tuple[tuple[str, str], ...],
    curve: Curve,
    bars: tuple[tuple[str, int, int], ...],
) -> bytes:
    plot_top = look.HEADING + 8 + _TILE_HEIGHT + 40
    bars_top = plot_top + (_PLOT_HEIGHT + 50 if curve else 0)
    room = look.WIDTH - 2 * look.MARGIN
    canvas = look.sheet(bars_top + _BAR_HEIGHT * len(bars) - 14, fit(name, 42, room - 52 * len(form)), subtitle)
    for index, (letter, colour) in enumerate(reversed(form)):
        x = look.WIDTH - look.MARGIN - 46 - 50 * index
        canvas.box(x, 21, 46, 46, colour, 12)
        canvas.text(letter, x + 23, 44, 28, look.GROUND, "centre")
    width = (room + 12) // len(tiles)
    for index, (label, value) in enumerate(tiles):
        x, top, inner = look.MARGIN + index * width, look.HEADING + 8, width - 12
        canvas.box(x, top, inner, _TILE_HEIGHT, look.STRIPE, 14)
        canvas.text(label, x + inner // 2, top + 28, fitting_size(label, inner - 12, 26, 18), look.FAINT, "centre")
        size = fitting_size(value, inner - 16, 48, 18)
        canvas.text(value, x + inner // 2, top + 76, size, look.INK if index else look.GOLD, "centre")
    if curve:
        plot(canvas, 108, plot_top, _PLOT_HEIGHT, [(curve, look.GOLD)])
    for index, (label, hits, tries) in enumerate(bars):
        y = bars_top + index * _BAR_HEIGHT
        taken = canvas.text(share(hits, tries), look.WIDTH - look.MARGIN, y, 28, look.INK, "right")
        canvas.text(fit(label, 28, room - taken - 16), look.MARGIN, y, 28, look.FAINT)
        canvas.box(look.MARGIN, y + 20, room, 12, look.STRIPE, 6)
        canvas.box(look.MARGIN, y + 20, min(room, room * hits // tries), 12, look.BLUE, 6)
    return canvas.png()


def _people(rivals: Rivals, names: Names, words: Words) -> list[str]:
    partners, opponents = by_success(rivals.beside), by_success(rivals.against)
    picks = {
        "partner": partners[:1],
        "favourite": [pick for pick in opponents[:1] if pick[1].won > pick[1].lost],
        "nemesis": [pick for pick in opponents[-1:] if pick[1].won < pick[1].lost],
    }
    return [
        f"{words(f'league.stat.{key}')}: **{names.text(player)}** · {record_words(met, words)}"
        for key, pick in picks.items()
        for player, met in pick
    ]


def player_card(profile: Profile, subtitle: str, names: Names, words: Words) -> Display:
    tally, rating = profile.tally, profile.rating
    tiles = [(words("league.column.rating"), rating.shown)] if rating else []
    if tally.won + tally.drawn + tally.lost:
        tiles.append((words("league.column.record"), record(tally)))
    else:
        tiles.append((words("league.column.played"), str(tally.played)))
    if tally.biggest_win:
        tiles.append((words("league.stat.biggest_win"), signed(tally.biggest_win[0])))
    elif tally.record is not None:
        tiles.append((words("league.stat.best"), str(tally.record)))
    bars = [(words("league.stat.lone"), tally.lone_won, tally.lone_played)] if tally.lone_played else []
    bars += rates(profile.game, tally, words)
    form = tuple((words(f"league.form.{one.name.lower()}"), _FORM_COLOURS[one]) for one in profile.rivals.form)
    facts = [" · ".join(f"{label} {value}" for label, value in tiles)]
    facts += [f"{label}: {share(hits, tries)}" for label, hits, tries in bars]
    curve = curves([rating])[1][0] if rating else ()
    arguments = (names.drawn(profile.player), subtitle, form, tuple(tiles), curve, tuple(bars))
    picture = Picture(f"{names.raw(profile.player)}. {'. '.join(facts)}", draw, arguments)
    note = provisional_note([rating] if rating else [], words)
    return Display(fitted([*facts, *_people(profile.rivals, names, words), *note]), picture)
