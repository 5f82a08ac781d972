"""A score pad for a real table: one line a deal, adding up to a result."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from engine.game import Scoring
from engine.games import all_games
from engine.league.checks import check_points, check_sizes
from engine.league.result import PlayerId, Result, party, with_places
from engine.league.traits import Mark, Traits
from engine.league.typed import MOST_PLAYERS
from engine.refusal import Refusal

MOST_DEALS = 300
Marks = tuple[tuple[PlayerId, str], ...]


@dataclass(frozen=True, slots=True)
class PadLine:
    """One deal. `points` is by side and includes the marks; a side that joined later has none."""

    points: tuple[int, ...]
    marks: Marks = ()


@dataclass(frozen=True, slots=True)
class Pad:
    """`blank` names the game and sides. `marks` are for the deal under way. `step` counts changes of the lines."""

    blank: Result
    lines: tuple[PadLine, ...] = ()
    marks: Marks = ()
    step: int = 0

    @property
    def traits(self) -> Traits:
        return all_games()[self.blank.game].league

    @property
    def totals(self) -> tuple[int, ...]:
        sides = range(len(self.blank.sides))
        return tuple(sum(line.points[side] for line in self.lines if side < len(line.points)) for side in sides)

    @property
    def decided(self) -> bool:
        best, target = max(self.totals), self.traits.target
        return target is not None and best >= target and self.totals.count(best) == 1

    @property
    def zero_sum(self) -> bool:
        return self.traits.zero_sum or all_games()[self.blank.game].scoring_of(self.blank.sizes) is Scoring.LONE

    def mark(self, name: str) -> Mark:
        return next(mark for mark in self.traits.marks if mark.name == name)

    def toggled(self, player: PlayerId, name: str) -> Self:
        """Give a player their one mark for this deal, or take it away if they have it."""
        if player not in self.blank.players or name not in (mark.name for mark in self.traits.marks):
            raise Refusal("league.pad.stale")
        others = tuple(mark for mark in self.marks if mark[0] != player)
        if (player, name) in self.marks:
            return replace(self, marks=others)
        if self.mark(name).sole and any(self.mark(other).sole for _, other in others):
            raise Refusal("league.pad.only_one")
        return replace(self, marks=(*others, (player, name)))

    def _filled(self, typed: Sequence[int | None]) -> tuple[int, ...]:
        """A single blank takes the balance where the game has one. Other blanks are 0."""
        given, sizes, traits = [value for value in typed if value is not None], self.blank.sizes, self.traits
        if not given:
            raise Refusal("league.check.no_points")
        balance = 0
        if typed.count(None) == 1 and self.zero_sum:
            paid = sum(size * (value or 0) for size, value in zip(sizes, typed, strict=True))
            balance = -paid // sizes[typed.index(None)]
        elif None in typed and traits.deal_total is not None:
            if given[0] not in traits.deal_points:
                raise Refusal("league.check.no_points")
            balance = traits.deal_total - given[0]
        return tuple(balance if value is None else value for value in typed)

    def with_deal(self, typed: Sequence[int | None]) -> tuple[Self, list[Refusal]]:
        """The pad with one more line, and warnings."""
        if len(self.lines) >= MOST_DEALS:
            raise Refusal("league.pad.full", most=MOST_DEALS)
        if len(typed) != len(self.blank.sides):
            raise Refusal("league.typed.count", count=len(self.blank.sides), given=len(typed))
        points = self._filled(typed)
        warnings = check_points(all_games()[self.blank.game], self.blank.sizes, points)
        points = tuple(
            value + sum(self.mark(name).points for player, name in self.marks if player in side.players)
            for side, value in zip(self.blank.sides, points, strict=True)
        )
        return replace(self, lines=(*self.lines, PadLine(points, self.marks)), marks=(), step=self.step + 1), warnings

    def undone(self) -> Self:
        if not self.lines:
            raise Refusal("league.pad.empty")
        return replace(self, lines=self.lines[:-1], marks=self.lines[-1].marks, step=self.step + 1)

    def with_player(self, player: PlayerId) -> Self:
        game = all_games()[self.blank.game]
        if not game.sitting:
            raise Refusal("league.pad.stale")
        if len(self.blank.players) >= MOST_PLAYERS:
            raise Refusal("league.too_many", most=MOST_PLAYERS)
        blank = replace(self.blank, sides=(*self.blank.sides, party([player], None)))
        return replace(self, blank=new_pad(blank).blank, step=self.step + 1)

    def result(self, now: int) -> Result:
        if not self.lines:
            raise Refusal("league.pad.empty")
        tallies: dict[PlayerId, Counter[str]] = {player: Counter() for player in self.blank.players}
        for player, name in (mark for line in self.lines for mark in line.marks):
            tallies[player].update(self.mark(name).tallies)
        dealt = max(len(line.points) for line in self.lines)
        sides = [
            replace(
                side,
                members=tuple(replace(one, tallies=tuple(sorted(tallies[one.player].items()))) for one in side.members),
                points=total,
                place=0,
            )
            for side, total in zip(self.blank.sides[:dealt], self.totals, strict=False)
        ]
        return replace(self.blank, played_at=now, sides=with_places(sides))


def new_pad(blank: Result) -> Pad:
    if len(set(blank.players)) != len(blank.players):
        raise Refusal("league.check.twice")
    check_sizes(all_games()[blank.game], blank.sizes)
    return Pad(blank)
