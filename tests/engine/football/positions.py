"""Positions written as "2&7 at 30", charts with given cells, and seeds that give wanted dice."""

import re
from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

from engine.football import GAME
from engine.football.ball import GOAL, Ball
from engine.football.box import Drive
from engine.football.cards import Call
from engine.football.charts.editions import STANDARD, charts_named, name_of
from engine.football.charts.model import Charts
from engine.football.dice import is_penalty
from engine.football.rules import FootballRules
from engine.football.state import Match
from engine.football.view import Board, Phase
from engine.options import Setup
from engine.shuffle import Stream

A, B = 0, 1


def ball(text, seat=A):
    down, to_go, spot = re.fullmatch(r"(\d)&(\w+) at (\d+)", text).groups()
    return Ball(seat, int(spot), int(down), GOAL if to_go == "goal" else int(spot) + int(to_go))


def position(text, seat=A, *, quarter=1, play=1, scores=(0, 0), overtime="one", **changes):
    """A down that is about to be play number `play` of its quarter."""
    placed = ball(text, seat)
    board = Board(
        FootballRules(overtime=overtime),
        STANDARD,
        Phase.DOWN,
        ball=placed,
        quarter=quarter,
        used=play - 1,
        scores=scores,
        quarter_scores=((0, 0),) * min(quarter - 1, 4),
        drives=(Drive(seat, quarter, (placed.spot,)),),
    )
    return Match.seeded(replace(board, **changes), "seed")


def choosing(phase, spot, seat=A, **details):
    match = position("1&10 at 20", seat, **details)
    return replace(match, board=replace(match.board, phase=phase, ball=Ball(seat, spot), drives=()))


def with_cells(match, **cells):
    """Fill whole cards with one cell. A kickoff return of F, which no set may have throughout, fills the low rows."""
    charts = match.board.charts
    filled = {card.replace("_", "-"): ((cell,) * 10,) * 5 for card, cell in cells.items()}
    if cells.get("kickoff_return") in ("F", 110):
        filled["kickoff-return"] = ((20,) * 10,) * 3 + filled["kickoff-return"][3:]
    edition = name_of(Charts({**charts.cells, **filled}, charts.modifiers))
    return replace(match, board=replace(match.board, edition=edition))


def _gives(stream, dice):
    if dice is None:
        return not is_penalty(stream.below(10) + 1, stream.below(10) + 1)
    return all(stream.below(sides) + 1 == die for sides, die in zip((10, 10, 12, 12), dice, strict=False))


@cache
def _seed_for(turn, dice):
    return next(seed for seed in map(str, count()) if _gives(Stream(seed, "dice", turn), dice))


def rolling(match, dice=None):
    """The match with a seed whose next roll starts with these dice, or else is any that is no penalty."""
    return replace(match, seed=_seed_for(match.board.turn, dice))


def snap(match, offence="dive", defence="43", dice=None, **cells):
    seat = match.board.ball.seat
    match, _ = rolling(with_cells(match, **cells), dice).apply(seat, Call(offence))
    return match.apply(1 - seat, Call(defence))[0]


def decide(match, call, **cells):
    return with_cells(match, **cells).apply(match.board.ball.seat, Call(call))[0]


def kinds(match):
    return [event.kind for event in match.board.last.events]


def standard():
    return charts_named(STANDARD)


@cache
def random_game(seed, plays=8, overtime="one"):
    """Each state of a game of random legal moves, with the events that led to it."""
    rng = Random(seed)
    steps = [GAME.start(Setup("standard", 2, (("overtime", overtime), ("quarter_plays", plays))), 2, str(seed))]
    steps.append(steps[0][0].apply(None, steps[0][0].timer().move))
    while not (match := steps[-1][0]).over:
        assert len(steps) < 5000, "The game does not end"
        seat = rng.choice(match.waiting_on())
        steps.append(match.apply(seat, rng.choice(match.legal_moves(seat))))
    return steps
