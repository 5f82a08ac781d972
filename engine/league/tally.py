"""The running totals behind one row of the standings."""

from msgspec import Struct, field

from engine.game import Scoring
from engine.league.outcome import EntrantOutcome, MatchVerdict
from engine.league.result import Attendance, Entrant, Participant, Result
from engine.league.season import Partners, SeasonRules, TieBreak

SOLO_SCORES = 5
# Looking up an enum's member is slow, and a recount does it millions of times.
_WON, _LOST, _SOLO, _LONE, _STANDIN = (
    MatchVerdict.WON,
    MatchVerdict.LOST,
    Scoring.SOLO,
    Scoring.LONE,
    Attendance.STANDIN,
)


def _in_row(member: Participant, outcome: EntrantOutcome) -> bool:
    return member.player in outcome.entrant or len(outcome.entrant) > 1


class Tally(Struct, array_like=True):
    """`met` holds, for each opponent, the matches against them and the match points won in those."""

    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    match_points: int = 0
    net: int = 0
    place_units: int = 0
    lone_played: int = 0
    lone_won: int = 0
    best: int | None = None  # For the standings.
    record: int | None = None  # The best score of their own play.
    biggest_win: tuple[int, int] | None = None  # The net, and the result's number.
    counts: dict[str, int] = field(default_factory=dict)
    solo_scores: tuple[int, ...] = ()
    challenges: set[str] = field(default_factory=set)
    met: dict[Entrant, tuple[int, int]] = field(default_factory=dict)

    def add(self, result: Result, kind: Scoring, outcome: EntrantOutcome) -> None:
        side, won = outcome.side, outcome.verdict is _WON
        helped = [one for one in side.members if (one.by_computer or one.status is _STANDIN) and _in_row(one, outcome)]
        if kind is _SOLO:
            self._add_solo(result.challenge, outcome.net, own_play=not helped)
            return
        self.played += 1
        if won:
            self.won += 1
        elif outcome.verdict is _LOST:
            self.lost += 1
        else:
            self.drawn += 1
        self.match_points += outcome.match_points
        self.net += outcome.net
        self.place_units += outcome.place_units
        if kind is _LONE and len(side.members) == 1:
            self.lone_played += 1
            self.lone_won += won
        if side.points is not None and not result.bye:
            if (self.best is None or side.points > self.best) and not any(one.status is _STANDIN for one in helped):
                self.best = side.points
            if not helped and (self.record is None or side.points > self.record):
                self.record = side.points
        if won and not helped and outcome.net > (self.biggest_win[0] if self.biggest_win else 0):
            self.biggest_win = outcome.net, result.number
        for member in side.members:
            if member.tallies and member not in helped and _in_row(member, outcome):
                for name, count in member.tallies:
                    self.counts[name] = self.counts.get(name, 0) + count

    def _add_solo(self, challenge: str, score: int, *, own_play: bool) -> None:
        if challenge in self.challenges:
            return
        if challenge:
            self.challenges.add(challenge)
        self.played += 1
        self.solo_scores = tuple(sorted((*self.solo_scores, score), reverse=True)[:SOLO_SCORES])
        self.best, self.net = self.solo_scores[0], sum(self.solo_scores)
        if own_play and (self.record is None or score > self.record):
            self.record = score

    def meet(self, opponent: Entrant, match_points: int) -> None:
        matches, points = self.met.get(opponent, (0, 0))
        self.met[opponent] = matches + 1, points + match_points


def tie_breaks(kind: Scoring, rules: SeasonRules) -> tuple[TieBreak, ...]:
    if rules.tie_breaks is not None:
        return rules.tie_breaks
    if kind is Scoring.SOLO:
        return (TieBreak.BEST,)
    if kind is not Scoring.TEAM:
        return (TieBreak.WINS,)
    if rules.partners is Partners.FIXED:
        return TieBreak.OPPONENTS if rules.swiss else TieBreak.HEAD_TO_HEAD, TieBreak.NET, TieBreak.WINS
    return TieBreak.NET, TieBreak.WINS
