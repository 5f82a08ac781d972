"""A score pad for a real table: one line a deal, adding up to a result."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from engine.game import Scoring
from engine.games import all_games
from engine.league.checks import check_points, check_sizes
from engine.league.result import PlayerId, Result, party, with_places
from engine.league.traits import Mark, Traits
from engine.league.typed import MOST_PLAYERS
from engine.options import Setup
from engine.refusal import Refusal
from engine.separate_deals import Length

MOST_DEALS = 300
MOST_UNDONE = 100  # Further back, Undo takes whole deals.
Marks = tuple[tuple[PlayerId, str], ...]


@dataclass(frozen=True, slots=True)
class PadLine:
    """One deal. `points` is by side and includes the marks; a side that joined later has none."""

    points: tuple[int, ...]
    marks: Marks = ()


@dataclass(frozen=True, slots=True)
class Earlier:
    """What a pad was before one change. Deals are only ever added, so their number is enough."""

    players: tuple[PlayerId, ...]
    deals: int
    marks: Marks


@dataclass(frozen=True, slots=True)
class Pad:
    """`blank` names the game and sides. `marks` are for the deal under way. `step` counts changes of the lines."""

    blank: Result
    lines: tuple[PadLine, ...] = ()
    marks: Marks = ()
    step: int = 0
    earlier: tuple[Earlier, ...] = ()
    season_target: int | None = None
    season_deals: int | None = None

    @property
    def traits(self) -> Traits:
        return all_games()[self.blank.game].league

    @property
    def totals(self) -> tuple[int, ...]:
        sides = range(len(self.blank.sides))
        return tuple(sum(line.points[side] for line in self.lines if side < len(line.points)) for side in sides)

    @property
    def target(self) -> int | None:
        return self.season_target or self.traits.target

    @property
    def target_reached(self) -> bool:
        best = max(self.totals)
        return self.target is not None and best >= self.target and self.totals.count(best) == 1

    @property
    def decided(self) -> bool:
        return self.target_reached or len(self.lines) >= (self.season_deals or MOST_DEALS + 1)

    @property
    def can_undo(self) -> bool:
        return bool(self.earlier or self.lines)

    @property
    def zero_sum(self) -> bool:
        return self.traits.zero_sum or all_games()[self.blank.game].scoring_of(self.blank.sizes) is Scoring.LONE

    def mark(self, name: str) -> Mark:
        return next(mark for mark in self.traits.marks if mark.name == name)

    def _remembered(self) -> Self:
        now = Earlier(self.blank.players, len(self.lines), self.marks)
        return replace(self, earlier=(*self.earlier, now)[-MOST_UNDONE:])

    def toggled(self, player: PlayerId, name: str) -> Self:
        """Give a player their one mark for this deal, or take it away if they have it."""
        if player not in self.blank.players or name not in (mark.name for mark in self.traits.marks):
            raise Refusal("league.pad.stale")
        others = tuple(mark for mark in self.marks if mark[0] != player)
        if (player, name) in self.marks:
            return replace(self._remembered(), marks=others)
        if self.mark(name).sole and any(self.mark(other).sole for _, other in others):
            raise Refusal("league.pad.only_one")
        return replace(self._remembered(), marks=(*others, (player, name)))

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
            balance = 0 if given[0] == traits.sweep else traits.deal_total - given[0]
        return tuple(balance if value is None else value for value in typed)

    def _check_card_points(self, points: tuple[int, ...]) -> None:
        total, usual, sweep = self.traits.deal_total, self.traits.deal_points, self.traits.sweep
        if total is None or sweep is None:
            return
        if sorted(points) == [0, sweep]:
            beaten = self.blank.sides[points.index(0)].players
            if any(player in beaten and self.mark(name).sole for player, name in self.marks):
                raise Refusal("league.pad.swept")
        elif sum(points) != total or not all(value in usual for value in points):
            raise Refusal("league.pad.card_points", least=usual[0], most=usual[-1], total=total, sweep=sweep)

    def with_deal(self, typed: Sequence[int | None]) -> tuple[Self, list[Refusal]]:
        """The pad with one more line, and warnings."""
        if len(self.lines) >= MOST_DEALS:
            raise Refusal("league.pad.full", most=MOST_DEALS)
        if len(typed) != len(self.blank.sides):
            raise Refusal("league.typed.count", count=len(self.blank.sides), given=len(typed))
        points = self._filled(typed)
        warnings = check_points(all_games()[self.blank.game], self.blank.sizes, points)
        self._check_card_points(points)
        points = tuple(
            value + sum(self.mark(name).points for player, name in self.marks if player in side.players)
            for side, value in zip(self.blank.sides, points, strict=True)
        )
        lines = (*self.lines, PadLine(points, self.marks))
        return replace(self._remembered(), lines=lines, marks=(), step=self.step + 1), warnings

    def undone(self) -> Self:
        """Without the last thing done: a deal, a mark, added players, or a guest's turning out to be a member."""
        if not self.can_undo:
            raise Refusal("league.pad.empty")
        was = (
            self.earlier[-1] if self.earlier else Earlier(self.blank.players, len(self.lines) - 1, self.lines[-1].marks)
        )
        sides = tuple(side for side in self.blank.sides if self.blank.players.index(side.players[0]) < len(was.players))
        pad = replace(self, blank=replace(self.blank, sides=sides), lines=self.lines[: was.deals])
        pad = pad._renamed(dict(zip(pad.blank.players, was.players, strict=True)))
        return replace(pad, marks=was.marks, earlier=self.earlier[:-1], step=self.step + 1)

    def _renamed(self, into: Mapping[PlayerId, PlayerId]) -> Self:
        def moved(marks: Marks) -> Marks:
            return tuple((into.get(player, player), name) for player, name in marks)

        lines = tuple(replace(line, marks=moved(line.marks)) for line in self.lines)
        return replace(self, blank=new_pad(self.blank.merged(into)).blank, lines=lines, marks=moved(self.marks))

    def with_members(self, members: Mapping[PlayerId, PlayerId]) -> Self:
        """Put members in the places of guests."""
        return replace(self._remembered()._renamed(members), step=self.step + 1)

    def with_players(self, *players: PlayerId) -> Self:
        game = all_games()[self.blank.game]
        if not game.sitting:
            raise Refusal("league.pad.stale")
        if len(self.blank.players) + len(players) > MOST_PLAYERS:
            raise Refusal("league.too_many", most=MOST_PLAYERS)
        blank = replace(self.blank, sides=(*self.blank.sides, *(party([player], None) for player in players)))
        return replace(self._remembered(), blank=new_pad(blank).blank, step=self.step + 1)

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


def new_pad(blank: Result, setup: Setup | None = None) -> Pad:
    """`setup` has the options that the season fixes."""
    game, count = all_games()[blank.game], len(blank.players)
    if len(set(blank.players)) != len(blank.players):
        raise Refusal("league.check.twice")
    check_sizes(game, blank.sizes)
    if setup is None:
        return Pad(blank)
    count = min(count, game.seats[-1])
    length = (game.separate_deals and game.separate_deals.length(setup, count)) or Length()
    target = length.target or game.option_values(setup, count).get(game.league.target_option)
    return Pad(blank, season_target=int(target) if target and game.league.target else None, season_deals=length.deals)
