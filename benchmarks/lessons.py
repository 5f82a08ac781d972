"""What simulated learners are taught in the guided games, and when."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.duels.trial import Player, next_move
from cogs.table.service import carry_out
from engine.game import AnyGame, AnyState, Level
from engine.games import all_games
from engine.search.budget import steps
from engine.table import lobby
from engine.table.clock import Clock
from engine.table.match import MadeBy, Match
from engine.table.table import NO_CLOCK, Status, Table, TableOptions, Visitor
from render.presenter import presenter_of
from render.screen import Submit
from render.table.lessons import closing_pages, lessons_due, letters

LEARNERS, QUICK_LEARNERS = 200, 30
Learner = Callable[[AnyGame, AnyState, int, Random], Any]


def _at_random(game: AnyGame, state: AnyState, seat: int, rng: Random) -> Any:
    return rng.choice([move for move in state.legal_moves(seat) if not game.leaves(state.view(seat), move)])


KINDS: dict[str, Learner] = {
    "hints": lambda game, state, seat, rng: game.search(state.view(seat), rng, steps(0)),
    "random": _at_random,
    "passive": lambda game, state, seat, rng: state.default(seat),
    "sensible": lambda game, state, seat, rng: game.choose(state.view(seat), rng),
}


@dataclass(slots=True)
class Schooling:
    """One learner's game: their view and the lessons at each decision, and the pages at the end."""

    views: list[Any] = field(default_factory=list)
    panels: list[list[str]] = field(default_factory=list)
    pages: list[list[str]] = field(default_factory=list)

    @property
    def in_play(self) -> set[str]:
        return {lesson for panel in self.panels for lesson in panel}


def guided_match(game: AnyGame, rng: Random) -> Match:
    assert game.set_deals is not None
    table = Table(game.key, "", 1, 1, "en", TableOptions(game.set_deals.setup, NO_CLOCK, guided=True))
    table.secret, table.expected = rng.randbytes(32).hex(), [1]
    match = Match(table, None, Clock(lambda: datetime(2000, 1, 1, tzinfo=UTC), 0, 1))
    lobby.join(match, Visitor(1, "Ann", "en", rng.getrandbits(60)))
    return match


def school(game: AnyGame, learner: Learner, rng: Random) -> Schooling:
    match, found = guided_match(game, rng), Schooling()
    me = match.seat_for(1)

    def player(view: Any, seat: int) -> Any:
        state = match.state_of(0)
        if seat != me:
            return game.think(view, seat, rng, Level.EASY, steps(0))
        return learner(game, state, seat, rng) if seat in state.waiting_on() else None

    players: list[Player] = [player] * len(match.table.players)
    while match.table.status is Status.PLAYING:
        seat, move = next_move(match.state_of(0), players, cutting_in=True)
        if seat == me:
            found.views.append(match.state.view(me))
            found.panels.append(lessons_due(match, me))
            carry_out(match, me, 0, Submit(str(move)))
        else:
            match.move(seat, move, MadeBy.COMPUTER)
    found.pages = closing_pages(match, me)
    return found


def school_many(game: AnyGame, count: int, rng: Random, kinds: Sequence[str] = tuple(KINDS)) -> list[Schooling]:
    """The kinds of learner take turns."""
    return [school(game, KINDS[kinds[number % len(kinds)]], rng) for number in range(count)]


def _figures(game: AnyGame, learners: Sequence[Schooling]) -> dict[str, float]:
    course = presenter_of(game.key).course
    scoring, panels = set(course.scoring), [panel for one in learners for panel in one.panels]
    in_play = [len(scoring & one.in_play) for one in learners]
    return {
        "learners": len(learners),
        "taught_all_scoring": sum(scoring <= one.in_play.union(*one.pages) for one in learners),
        "taught_all_scoring_without_paging": sum(scoring <= one.in_play.union(one.pages[0]) for one in learners),
        "scoring_rules": len(scoring),
        "scoring_rules_in_play": fmean(in_play),
        "scoring_rules_in_play.fewest": min(in_play),
        **{f"scoring_rules_in_play.{kind}": fmean(in_play[at :: len(KINDS)]) for at, kind in enumerate(KINDS)},
        "other_rules": len(course.playing),
        "other_rules_in_play": fmean(len(one.in_play & set(course.playing)) for one in learners),
        **{f"in_play.{lesson}": sum(lesson in one.in_play for one in learners) for lesson in course.scoring},
        "panels_with_over_two_lessons": fmean(len(panel) > 2 for panel in panels),
        "most_letters_on_a_panel": max(letters(game.key, panel) for panel in panels),
    }


def measure(games: Sequence[str], seed: int, quick: bool) -> dict[str, float]:
    guided = [game for key, game in all_games().items() if key in games and game.set_deals]
    return {
        f"{game.key}.{name}": value
        for game in guided
        for name, value in _figures(
            game, school_many(game, QUICK_LEARNERS if quick else LEARNERS, Random(seed))
        ).items()
    }
