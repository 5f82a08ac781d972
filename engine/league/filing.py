"""Which of the bot's own matches a league counts, and the result that each becomes."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from engine.events import Seat
from engine.game import AnyGame
from engine.league.filed import Filed, ResultState, Source
from engine.league.result import Attendance, Participant, Party, PlayerId, Result
from engine.league.season import Season, SeasonRules
from engine.table.report import MatchReport


@dataclass(frozen=True, slots=True)
class FixtureCredit:
    """What filing needs of a fixture. `substitutes` maps each to the player they replace."""

    id: int
    league_id: int
    season_id: int
    substitutes: dict[PlayerId, PlayerId] = field(default_factory=dict)

    def plays_for(self, side: tuple[PlayerId, ...]) -> tuple[PlayerId, ...]:
        credited = tuple(self.substitutes.get(player, player) for player in side)
        return () if credited == side else credited


def is_filed(report: MatchReport) -> bool:
    """A friendly is not, unless it is one only for having been restored. Nor is solo play outside a challenge."""
    counts = not report.friendly or report.restored
    return counts and (len(report.sides) > 1 or (len(report.sides) == 1 and bool(report.challenge)))


def season_admits(seasons: Sequence[Season], game: AnyGame, report: MatchReport) -> bool:
    """Whether a match that is no fixture was played as its season's rules ask."""
    moment = int(report.finished_at.timestamp())
    season = next((season for season in seasons if season.holds(moment)), None)
    rules = SeasonRules() if season is None else season.rules_for(game.key)
    if rules.fixtures_only:
        return False
    if rules.setup is None:
        return True
    count = min(max(sum(len(side.players) for side in report.sides), game.seats[0]), game.seats[-1])
    return game.option_values(rules.setup, count) == game.option_values(report.setup, count)


def as_filed(
    report: MatchReport,
    ids: Mapping[Seat, PlayerId],
    fixture: FixtureCredit | None,
    tallies: Mapping[Seat, Counter[str]],
    by_computer: Collection[Seat],
) -> Filed | None:
    """None if one player would be in it twice: a substitute's seat may be credited to someone who is seated."""
    sides = []
    for side in report.sides:
        members = tuple(
            Participant(
                ids[one.seat], Attendance(one.status), tuple(sorted(tallies[one.seat].items())), one.seat in by_computer
            )
            for one in side.players
        )
        plays_for = fixture.plays_for(tuple(member.player for member in members)) if fixture else ()
        sides.append(Party(members, side.points, side.place, plays_for))
    moment, challenge = int(report.finished_at.timestamp()), report.challenge if len(sides) == 1 else ""
    fixture_id, season_id = (fixture.id, fixture.season_id) if fixture else (None, None)
    result = Result(report.game, moment, tuple(sides), season_id=season_id, challenge=challenge)
    if len(set(result.players)) < len(result.players):
        return None
    state = ResultState.VOID if report.restored else ResultState.CONFIRMED
    return Filed(result, state, source=Source.BOT, fixture_id=fixture_id, table_id=report.table_id)
