"""What a closed table adds to the records of its people."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from engine.events import Seat
from engine.game import Scoring
from engine.results import Side
from engine.table.career import PEOPLE, SOLO, Entry, Verdict
from engine.table.match import MadeBy, Match
from engine.table.report import final_sides
from engine.table.table import Ending, Player, Table

_UNFINISHED = (Ending.AGREED, Ending.DESERTED, Ending.MODERATOR)


def against(table: Table) -> str:
    if table.has_computers:
        return table.rules.level
    return PEOPLE if len(table.players) > 1 else SOLO


def _points(result: Sequence[Side]) -> Counter[Seat]:
    return Counter({seat: side.points for side in result for seat in side.seats})


def _best(match: Match, seat: Seat, between_deals: Sequence[Sequence[Side]]) -> int | None:
    if match.deals is not None:
        gains = [points.get(seat, 0) for points in match.deals.points.values()]
    else:
        totals = [0, *(_points(result)[seat] for result in (*between_deals, match.state.result()))]
        gains = [after - before for before, after in pairwise(totals)]
    return max((gain for gain in gains if gain > 0), default=None)


def _was_helped(player: Player, makers: Counter[MadeBy]) -> bool:
    """In more than a quarter of the decisions. Matches of old kept hints only within `stood_in`."""
    helped = max(makers[MadeBy.COMPUTER] + makers[MadeBy.TIMEOUT] + player.hints, player.stood_in)
    return player.stands_for is not None or 4 * helped > makers.total() - makers[MadeBy.FORCED]


def _was_given_up(match: Match) -> bool:
    """Walking away from computers. With no set length and every deal paid for, that is simply the match's end."""
    table = match.table
    open_ended = match.game.open_ended(table.rules.setup)
    if table.ending is Ending.DESERTED and table.has_computers:
        return not open_ended or match.game.scoring is not Scoring.POINTS or match.has_deal_to_finish
    return table.ending is Ending.AGREED and table.alone_with_computers and not open_ended


def entries(
    match: Match, makers: Mapping[Seat, Counter[MadeBy]], between_deals: Sequence[Sequence[Side]]
) -> dict[Seat, Entry]:
    """By seat. `makers` counts who made each seat's moves, and `between_deals` has the result after every deal."""
    table, given_up = match.table, _was_given_up(match)
    undecided = table.ending in _UNFINISHED and not match.game.open_ended(table.rules.setup)
    if table.rules.guided or table.ending is Ending.CANCELLED or (undecided and not given_up):
        return {}
    sides = final_sides(table, match.game, match.state.result())
    places, points, found = {seat: side.place for side in sides for seat in side.seats}, _points(sides), {}
    for seat, player in enumerate(table.players):
        lost = given_up and not player.departed
        if not player.owner_id or not (lost or seat in places):
            continue
        helped = _was_helped(player, makers.get(seat, Counter()))
        if lost or places[seat] > 1:
            verdict = Verdict.LOST
        elif helped:
            verdict = Verdict.HELPED
        else:
            verdict = Verdict.WON if max(places.values()) > 1 else Verdict.PLAYED
        found[seat] = Entry(verdict, points[seat], None if helped else _best(match, seat, between_deals))
    return found
