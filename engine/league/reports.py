"""Results from real tables, and corrections: who may do what."""

from collections.abc import Iterable, Mapping, Sequence

from engine.league.cases import Case
from engine.league.checks import check_result
from engine.league.filed import Filed, ResultState
from engine.league.league import Actor, checked_text
from engine.league.result import PlayerId, Result
from engine.league.roster import Roster
from engine.league.season import Season, season_of
from engine.refusal import Refusal

MOST_WAITING = 50  # Unsettled reports of one person.


def own_id(players: Roster, actor: Actor) -> PlayerId | None:
    player = players.of_user(actor.user_id)
    return None if player is None else player.id


def plays_in(players: Roster, actor: Actor, result: Result) -> bool:
    return own_id(players, actor) in result.merged(players.merges).players


def require_part(players: Roster, actor: Actor, result: Result) -> None:
    if not actor.organiser and not plays_in(players, actor, result):
        raise Refusal("league.players_only")


def _require_open(seasons: Sequence[Season], actor: Actor, *results: Result) -> None:
    for result in () if actor.organiser else results:
        if (season := season_of(result, seasons)) and season.closed:
            raise Refusal("league.season.closed", name=season.name)


def required_reason(reason: str) -> str:
    if not checked_text(reason):
        raise Refusal("league.reason_needed")
    return checked_text(reason)


def _opponents(players: Roster, case: Case) -> list[PlayerId]:
    author = case.author and players.current(case.author).id
    sides = case.result.merged(players.merges).sides
    return [player for side in sides if author not in side.players for player in side.players]


def confirmers(players: Roster, case: Case) -> list[PlayerId]:
    """The players on another side than the author's. Reporting a disputed match again needs its disputer's word."""
    opponents, result, merges = _opponents(players, case), case.at_issue, players.merges
    earlier = [one for one in case.earlier if one.player != case.author]
    against = {one.player for one in earlier if one.repeated_by(result, merges)}
    if len(against) > 1:
        return []  # Neither can speak for the other.
    against = against or {one.player for one in earlier if one.player in opponents and one.bears_on(result, merges)}
    return [player for player in opponents if player in against] if against else opponents


def may_confirm(players: Roster, actor: Actor, case: Case) -> bool:
    return actor.organiser or (
        case.state is ResultState.PENDING and own_id(players, actor) in confirmers(players, case)
    )


def _require_distinct(players: Roster, result: Result) -> None:
    if len(set(result.merged(players.merges).players)) != len(result.players):
        raise Refusal("league.check.twice")


def is_final(actor: Actor, filed: Filed) -> bool:
    """An organiser's correction counts at once, unless the result still waits for an opponent's answer."""
    return actor.organiser and filed.state is not ResultState.PENDING


def duplicate_among(near: Iterable[Filed], result: Result, merges: Mapping[PlayerId, PlayerId]) -> Filed | None:
    """A result with the same players and points. One that is unsettled comes first."""

    def content(one: Result) -> set[tuple[frozenset[PlayerId], int | None, int]]:
        return {(frozenset(side.players), side.points, side.place) for side in one.merged(merges).sides}

    same = [filed for filed in near if content(filed.result) == content(result)]
    return min(same, key=lambda filed: (filed.state.settled, -filed.result.number), default=None)


def check_new_report(
    players: Roster, seasons: Sequence[Season], actor: Actor, result: Result, waiting: Iterable[Case]
) -> list[Refusal]:
    """`waiting` are the league's unsettled cases. Returns warnings."""
    warnings = check_result(result.merged(players.merges), actor.at)
    require_part(players, actor, result)
    _require_open(seasons, actor, result)
    own = own_id(players, actor)
    if not actor.organiser and sum(case.author == own for case in waiting) >= MOST_WAITING:
        raise Refusal("league.too_many_waiting", most=MOST_WAITING)
    return warnings


def check_confirmation(players: Roster, seasons: Sequence[Season], actor: Actor, case: Case) -> None:
    if not may_confirm(players, actor, case):
        if case.state is not ResultState.PENDING:
            raise Refusal("league.with_organisers")
        opponent = own_id(players, actor) in _opponents(players, case)
        raise Refusal("league.disputer_confirms" if opponent else "league.opponent_confirms")
    _require_open(seasons, actor, case.result, case.at_issue)
    _require_distinct(players, case.at_issue)


def check_dispute(players: Roster, actor: Actor, case: Case) -> None:
    require_part(players, actor, case.result)
    if own_id(players, actor) in {objection.player for objection in case.objections}:
        raise Refusal("league.disputed_already")


def check_dispute_withdrawal(players: Roster, actor: Actor, case: Case) -> bool:
    """Returns whether theirs is the last dispute that stands."""
    disputers = {objection.player for objection in case.objections}
    if own_id(players, actor) not in disputers:
        raise Refusal("league.disputer_only")
    return len(disputers) == 1


def check_withdrawal(players: Roster, actor: Actor, case: Case, first_reporter: PlayerId | None) -> None:
    own = case.author is not None and players.current(case.author).id == own_id(players, actor)
    if case.state is ResultState.DISPUTED and not actor.organiser:
        raise Refusal("league.with_organisers")
    if not own and not (actor.organiser and case.proposal):
        raise Refusal("league.author_only")
    # Editing makes someone the author, which must not let them erase a loss that an opponent reported.
    if not case.proposal and first_reporter != case.author:
        raise Refusal("league.author_only")


def check_correction(
    players: Roster, seasons: Sequence[Season], actor: Actor, old: Filed, result: Result
) -> list[Refusal]:
    """Returns warnings."""
    require_part(players, actor, old.result)
    _require_open(seasons, actor, old.result, result)
    warnings = check_result(result.merged(players.merges), actor.at)
    if result == old.result:
        raise Refusal("league.no_change")
    if old.fixture_id is not None and result.game != old.result.game:
        raise Refusal("league.fixture_game")
    if not old.state.settled:
        require_part(players, actor, result)
    elif old.state is ResultState.VOID and not is_final(actor, old):
        raise Refusal("league.already_void", number=result.number)
    return warnings


def check_restoration(players: Roster, filed: Filed) -> None:
    if filed.state is not ResultState.VOID:
        raise Refusal("league.not_void", number=filed.result.number)
    _require_distinct(players, filed.result)
