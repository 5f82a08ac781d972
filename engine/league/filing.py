"""Which of the bot's own matches a league counts, and the result that each becomes."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from engine.events import Seat
from engine.game import AnyGame
from engine.league.filed import Filed, ResultState, Source
from engine.league.league import League
from engine.league.result import Attendance, Participant, Party, PlayerId, Result
from engine.league.season import Season, SeasonRules, season_at
from engine.options import Setup
from engine.table.report import MatchReport
from engine.table.verdict import LeftOut, Ruling, Verdict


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


@dataclass(frozen=True, slots=True)
class Candidate:
    """A lobby or a finished match, as far as it decides where it counts. `people` has None for an erased one."""

    game: AnyGame
    setup: Setup
    people: Mapping[Seat, int | None]
    moment: int
    fixture: FixtureCredit | None = None

    def fixture_in(self, league: League) -> FixtureCredit | None:
        return self.fixture if self.fixture is not None and self.fixture.league_id == league.id else None


def unscored(report: MatchReport) -> LeftOut | None:
    """Why no league could count it. Solo play counts in a challenge alone."""
    if not report.sides:
        return LeftOut.UNSCORED
    return LeftOut.ALONE if len(report.sides) == 1 and not report.challenge else None


def ruling_on(match: Candidate, league: League, seasons: Sequence[Season], joined: Collection[int]) -> Ruling | None:
    """The one decision behind both a lobby's forecast and filing. None if the match is no concern of this league."""
    if match.fixture_in(league):
        return Ruling()
    outsiders = tuple(seat for seat, user_id in match.people.items() if league.name and user_id not in joined)
    if league.name and (match.fixture is not None or len(outsiders) == len(match.people)):
        return None
    game, season = match.game, season_at(match.moment, seasons)
    rules = SeasonRules() if season is None else season.rules_for(game.key)
    if rules.fixtures_only:
        return Ruling(LeftOut.FIXTURES_ONLY)
    count = min(max(game.players_needed(match.setup, len(match.people)), game.seats[0]), game.seats[-1])
    played, asked = (game.option_values(setup, count) for setup in (match.setup, rules.setup or match.setup))
    changed = tuple(name for name in asked if asked[name] != played[name])
    left_out = LeftOut.NOT_JOINED if outsiders else LeftOut.OPTIONS if changed else None
    return Ruling(left_out, rules.setup, changed, outsiders)


def verdict_of(league: League, seasons: Sequence[Season], season: Season | None, ruling: Ruling) -> Verdict:
    return Verdict(league.id, league.name, season.name if season else None if seasons else "", ruling)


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
