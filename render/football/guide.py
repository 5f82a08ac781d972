"""What the charts say, for a player who has to choose. It is worked out from whichever charts the match has."""

from collections.abc import Mapping
from functools import lru_cache

from engine.football.cards import DEFENCES, OFFENCES, Call
from engine.football.charts.model import Charts
from engine.football.dice import COLUMNS, ROWS
from render.football.naming import Naming, span
from render.language import Words
from render.numerals import signed

_NAMED = 2


def _strongest(edges: Mapping[Call, int], say: Naming) -> str:
    favourable = sorted((card for card in edges if edges[card] > 0), key=lambda card: -edges[card])
    return say.cards(favourable[:_NAMED]) or "–"


@lru_cache(maxsize=32)
def guide(charts: Charts, words: Words, *, attacking: bool) -> str:
    """A line for each card of one side: what it is best and worst against."""
    say, lines = Naming(words), []
    for card in OFFENCES if attacking else DEFENCES:
        if attacking:
            edges = {other: charts.modifier(card, other) for other in DEFENCES}
            odds = say("hand.odds", mean=f"{charts.mean(card):.1f}", chance=round(100 * charts.effectiveness(card)))
        else:
            edges, odds = {other: -charts.modifier(other, card) for other in OFFENCES}, ""
        good, bad = _strongest(edges, say), _strongest({other: -edge for other, edge in edges.items()}, say)
        lines.append(f"**{say.card(card)}**{odds} 👍 {good} 👎 {bad}")
    return "\n".join(lines)


def chart_text(charts: Charts, card: str, say: Naming) -> str:
    """A chart on its side, which is narrow enough for a phone, with an offence card's modifiers."""
    rows = charts.cells[card]
    grid = [["", *map(span, ROWS)]]
    grid += [[span(sums), *(str(row[column]) for row in rows)] for column, sums in enumerate(COLUMNS)]
    lines = [f"**{say.chart(card)}**", say("charts.axes"), "```"]
    lines += ["".join(f"{cell:>5}" for cell in line) for line in grid]
    lines.append("```")
    letters = sorted({cell for row in rows for cell in row if isinstance(cell, str)})
    lines.append(" · ".join(f"`{letter}` {say(f'letter.{letter}')}" for letter in letters))
    if card in OFFENCES:
        modifiers = (f"{say.card(other)} **{signed(charts.modifier(Call(card), other))}**" for other in DEFENCES)
        lines.append(say("charts.modifiers", modifiers=", ".join(modifiers)))
    return "\n".join(filter(None, lines))
