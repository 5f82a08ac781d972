"""A score pad in words."""

from engine.league.pad import Marks, Pad, PadLine
from render.language import Words
from render.league.wording import Names, decimal, fitted
from render.numerals import signed

SHOWN_LINES = 15


def _marks(pad: Pad, marks: Marks, names: Names, words: Words) -> str:
    return ", ".join(f"{names.text(player)}: {words(f'{pad.blank.game}.mark.{name}')}" for player, name in marks)


def _line(pad: Pad, number: int, line: PadLine, names: Names, words: Words) -> str:
    marks = f" ({_marks(pad, line.marks, names, words)})" if line.marks else ""
    return f"`{number}` {' | '.join(map(signed, line.points))}{marks}"


def pad_text(pad: Pad, title: str, names: Names, words: Words, *, finished: bool = False) -> str:
    lines = [title]
    sides = zip(pad.blank.sides, pad.totals, strict=True)
    lines += [f"{names.side(side.players)} **{decimal(total)}**" for side, total in sides]
    hidden = max(len(pad.lines) - SHOWN_LINES, 0)
    lines.append(f"-# {words('league.pad.earlier', count=hidden)}" if hidden else "")
    lines += [_line(pad, number, line, names, words) for number, line in enumerate(pad.lines[hidden:], hidden + 1)]
    if pad.marks and not finished:
        lines.append(words("league.pad.marked", marks=_marks(pad, pad.marks, names, words)))
    if pad.decided and not finished:
        key = "league.pad.decided" if pad.target_reached else "league.pad.all_dealt"
        lines.append(f"**{words(key, target=pad.target, count=pad.season_deals)}**")
    elif not finished:
        ends = [words("league.pad.to_target", target=pad.target)] if pad.target else []
        ends += [words("league.pad.to_deals", count=pad.season_deals)] if pad.season_deals else []
        lines += [f"-# {' · '.join(ends)}"] if ends else []
    return fitted(lines)
