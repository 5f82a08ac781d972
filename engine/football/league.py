"""Playbook Football as a league sees it."""

from collections import Counter
from collections.abc import Iterator

from engine.events import Seat
from engine.football.box import Ending
from engine.football.events import Happened
from engine.football.state import Match
from engine.league.traits import Rate, Traits


def _tally(match: Match) -> Iterator[tuple[Seat, str]]:
    for seat, stats in enumerate(match.board.stats):
        endings = Counter(drive.ending for drive in match.board.drives if drive.seat == seat and drive.plays)
        counts = Counter(
            drives=endings.total(),
            touchdowns=endings[Ending.TOUCHDOWN],
            giveaways=endings[Ending.INTERCEPTION] + endings[Ending.FUMBLE],
            field_goals=endings[Ending.FIELD_GOAL] + endings[Ending.MISS],
            field_goals_made=endings[Ending.FIELD_GOAL],
            attempts=stats.attempts,
            completions=stats.completions,
            third_downs=stats.third_downs,
            third_downs_made=stats.third_downs_made,
        )
        yield from ((seat, name) for name in counts.elements())


TRAITS = Traits(
    aliases=("playbook", "playbook football", "풋볼", "플레이북 풋볼", "미식축구"),
    partners=False,
    rates=(
        Rate("touchdowns", "drives"),
        Rate("giveaways", "drives"),
        Rate("third_downs_made", "third_downs"),
        Rate("completions", "attempts"),
        Rate("field_goals_made", "field_goals"),
    ),
    deal_end=Happened.ENDED,
    tally_deal=_tally,
)
