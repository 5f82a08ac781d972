"""From an empty table to the first deal."""

from dataclasses import replace
from itertools import count

from engine.deals import MOST_AT_ONCE
from engine.events import Seat
from engine.game import AnyGame, Level
from engine.options import Setup
from engine.refusal import Refusal
from engine.shuffle import Stream, match_seed
from engine.table import dm, length
from engine.table.match import Match
from engine.table.table import (
    TURN_SECONDS,
    Absence,
    Ending,
    Hints,
    Notice,
    Player,
    Status,
    Table,
    TableOptions,
    Visitor,
)


def _require_lobby(match: Match) -> None:
    if match.table.status is not Status.LOBBY:
        raise Refusal("table.already_begun" if match.table.status is Status.PLAYING else "table.closed")


def require_host(match: Match, user_id: int) -> None:
    _require_lobby(match)
    if match.table.fixture_id is not None:
        raise Refusal("lobby.fixed")
    if user_id != match.table.host_id:
        raise Refusal("lobby.host_only")


def _computers(table: Table) -> list[Player]:
    return [player for player in table.players if player.user_id is None]


def _seat_computer(table: Table) -> None:
    taken = {player.name for player in _computers(table)}
    table.players.append(Player(None, next(name for name in map(str, count(1)) if name not in taken)))


def join(match: Match, visitor: Visitor, team: int | None = None) -> None:
    """Sit down, or change sides. With no team, the side is drawn. A computer gives way to a person."""
    _require_lobby(match)
    table = match.table
    if table.fixture_id is not None:
        if visitor.user_id not in table.expected:
            raise Refusal("lobby.not_in_fixture")
        team = table.fixture_teams.get(visitor.user_id)
    seat = table.seat_of(visitor.user_id)
    if seat is not None and table.players[seat].team == team:
        raise Refusal("lobby.already_seated")
    if team is not None:
        if team not in range(match.teams):
            raise Refusal("table.stale")
        if sum(player.team == team for player in table.players) >= match.capacity // match.teams:
            raise Refusal("lobby.side_full")
    if seat is None:
        if len(table.players) >= match.capacity:
            if not _computers(table):
                raise Refusal("lobby.full")
            table.players.remove(_computers(table)[-1])
        table.players.append(Player(visitor.user_id, visitor.name))
        table.click_ids.append(visitor.click_id)
        table.host_id = table.host_id or visitor.user_id
    table.players[match.greet(visitor)].team = team
    if table.expected and set(table.expected) <= table.member_ids():
        _deal(match)


def leave(match: Match, user_id: int) -> None:
    _require_lobby(match)
    table = match.table
    del table.players[match.seat_for(user_id)]
    if not table.people():
        match.close(Ending.CANCELLED)
    table.pass_hosting_from(user_id)


def add_computer(match: Match, visitor: Visitor) -> None:
    require_host(match, visitor.user_id)
    match.greet(visitor)
    if len(match.table.players) >= match.capacity:
        raise Refusal("lobby.full")
    _seat_computer(match.table)


def remove_computer(match: Match, visitor: Visitor) -> None:
    require_host(match, visitor.user_id)
    match.greet(visitor)
    if not _computers(match.table):
        raise Refusal("lobby.no_computer")
    match.table.players.remove(_computers(match.table)[-1])


def with_pace(game: AnyGame, rules: TableOptions, turn_seconds: int) -> TableOptions:
    """Set the pace. Going slow shortens the match unless its length was chosen, and going back undoes that."""
    if turn_seconds not in TURN_SECONDS:
        raise Refusal("options.bad_value", option="pace", value=turn_seconds)
    paced = replace(rules, turn_seconds=turn_seconds)
    setup, chosen = rules.setup, rules.setup.chosen
    for name, value in game.slow_changes if paced.slow != rules.slow else ():
        if paced.slow and name not in chosen:
            setup = setup.changed(name, value)
        elif rules.slow and chosen.get(name) == value:
            setup = setup.changed(name, None)
    return replace(paced, setup=setup)


def change_rules(
    match: Match,
    visitor: Visitor,
    *,
    setup: Setup | None = None,
    turn_seconds: int | None = None,
    absence: Absence | None = None,
    level: Level | None = None,
    hints: Hints | None = None,
    at_once: int | None = None,
    skip: bool | None = None,
    computers: int | None = None,
) -> None:
    require_host(match, visitor.user_id)
    match.greet(visitor)
    rules = match.table.rules
    rules = replace(rules, setup=setup or rules.setup, absence=absence or rules.absence)
    rules = replace(rules, level=level or rules.level, hints=hints or rules.hints)
    rules = replace(rules, at_once=at_once or rules.at_once, skip=rules.skip if skip is None else skip)
    rules = replace(rules, computers=computers or rules.computers)
    if at_once is not None and not 1 <= at_once <= MOST_AT_ONCE:
        raise Refusal("options.bad_value", option="options.at_once", value=at_once)
    match.game.check(rules.setup)
    if (room := match.game.most_players(rules.setup)) < len(match.table.players):
        raise Refusal("lobby.too_many_seated", count=room)
    if match.game.team_count(rules.setup) != match.teams:
        for player in match.table.players:
            player.team = None
    paced = rules if turn_seconds is None else with_pace(match.game, rules, turn_seconds)
    length_is_fixed = any(verdict.on_season_options for verdict in match.verdicts)
    match.table.rules = replace(paced, setup=rules.setup) if length_is_fixed else paced


def computers_needed(match: Match) -> int:
    table, seated = match.table, len(match.table.players)
    wanted = min(match.capacity, 1 + table.rules.computers) if table.in_dm else seated
    return match.game.players_needed(table.rules.setup, wanted) - seated


def begin(match: Match, visitor: Visitor) -> None:
    """The host may begin at any time, and anyone seated once every seat is taken."""
    _require_lobby(match)
    match.greet(visitor)
    if len(match.table.players) < match.capacity:
        require_host(match, visitor.user_id)
    match.table.click_ids.append(visitor.click_id)
    _deal(match)


def _deal(match: Match) -> None:
    table = match.table
    for _ in range(computers_needed(match)):
        _seat_computer(table)
    if table.challenge_id is not None:
        table.click_ids.clear()  # Everyone must get the same deal.
    if table.rules.guided and match.game.set_deals is not None:
        table.secret, table.click_ids = match.game.set_deals.secret(table.secret), []
    seed = match_seed(table.secret, table.click_ids)
    table.players = _seated(Stream(seed, "seats").shuffled(table.players), match.teams)
    match.start(seed, length.at_once(match.game, table.rules, len(table.players)))


def _seated(drawn: list[Player], teams: int) -> list[Player]:
    """Give those who chose a side its seats, and the others what is left, in the order drawn."""
    if not teams:
        return drawn
    sides = [[player for player in drawn if player.team == team][: len(drawn) // teams] for team in range(teams)]
    undecided = iter([player for player in drawn if not any(player in side for side in sides)])
    return [sides[seat % teams].pop(0) if sides[seat % teams] else next(undecided) for seat in range(len(drawn))]


def rematch_of(old: Table, asker: Visitor, level: Level | None = None) -> Table:
    """A lobby with the same rules and computers, whose secret the finished table has already committed to."""
    rules = dm.coming_rules(old)
    rules = replace(rules, level=level) if level is not None and old.alone_with_computers else rules
    table = Table(old.game, old.opener, old.guild_id, old.channel_id, old.language, rules)
    table.secret = old.rematch_secret
    table.lobby_minutes, table.timeouts_allowed = old.lobby_minutes, old.timeouts_allowed
    table.players = [Player(None, player.name) for player in _computers(old) if not (player.erased or old.in_dm)]
    table.expected = sorted({asker.user_id, *(player.user_id for player in old.people() if player.user_id)})
    return table


def note_rematch(old: Match, seat: Seat) -> None:
    """A player of a finished match has asked for another, or accepted. The others hear of the first to ask."""
    table = old.table
    if not table.rematch_by:
        for other, player in enumerate(table.players):
            if other != seat and player.present and not old.is_here(player):
                old.notify(player, Notice.REMATCH)
    table.players[seat].notice = None
    table.rematch_by += [seat] * (seat not in table.rematch_by)
