"""Filing the bot's own matches, inside the transaction of their last move."""

import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import msgspec

from data.database import Reader, Transaction
from data.league import players
from data.league.audit import Source
from data.league.leagues import League, default_league, leagues_of, the_bot
from data.league.results import Filed, State, add_result, fixture_result, void_result
from data.league.seasons import seasons_of
from engine.events import Event, Seat
from engine.game import AnyGame
from engine.games import all_games
from engine.league.result import Participant, Party, PlayerId, Result, Status
from engine.league.season import TableRules
from engine.snapshots import decode_state
from engine.table.match import MadeBy
from engine.table.report import MatchReport, ReportedPlayer

_EVENTS = msgspec.json.Decoder(list[Event])


@dataclass(frozen=True, slots=True)
class Fixture:
    """What filing needs of a fixture. `substitutes` maps each to the player they replace."""

    id: int
    league_id: int
    season_id: int
    substitutes: dict[PlayerId, PlayerId] = field(default_factory=dict)

    def plays_for(self, side: tuple[PlayerId, ...]) -> tuple[PlayerId, ...]:
        credited = tuple(self.substitutes.get(player, player) for player in side)
        return () if credited == side else credited


async def load_fixture(db: Reader, fixture_id: int | None) -> Fixture | None:
    row = await db.row("SELECT * FROM league_fixtures WHERE id = ?", (fixture_id,))
    if row is None:
        return None
    substitutes = msgspec.json.decode(row["substitutes"], type=dict[int, int])
    return Fixture(row["id"], row["league_id"], row["season_id"], substitutes)


async def file_match(tx: Transaction, report: MatchReport) -> None:
    """File a finished match in its server's default league, and in each named league that it counts for.

    A restored match is filed as void, for an organiser to count.
    """
    game = all_games()[report.game]
    solo = len(report.sides) == 1
    challenge = report.challenge if solo else ""
    if (report.friendly and not report.restored) or not report.sides or (solo and not challenge):
        return
    await default_league(tx, report.guild_id)
    fixture = await load_fixture(tx, report.fixture_id)
    tallies = await _tallies(tx, game, report.table_id)
    for league in await leagues_of(tx, report.guild_id):
        own = fixture if fixture is not None and fixture.league_id == league.id else None
        counts = await _clear_fixture(tx, own, report) if own else await _counts_for(tx, league, game, report)
        if counts:
            await _file(tx, league, report, own, tallies, challenge)


async def _clear_fixture(tx: Transaction, fixture: Fixture, report: MatchReport) -> bool:
    """A fixture takes one result. The match that the bot saw replaces a report that nobody has confirmed."""
    if report.restored:
        return True
    other = await fixture_result(tx, fixture.id)
    if other is not None and other.state is not State.CONFIRMED:
        bot = the_bot(int(report.finished_at.timestamp()))
        await void_result(tx, fixture.league_id, bot, other.result.number, "", source=Source.BOT)
        return True
    return other is None


async def _counts_for(db: Reader, league: League, game: AnyGame, report: MatchReport) -> bool:
    seated = [player for side in report.sides for player in side.players]
    if league.name and (report.fixture_id is not None or not await _all_joined(db, league, seated)):
        return False
    moment = int(report.finished_at.timestamp())
    season = next((season for season in await seasons_of(db, league.id) if season.holds(moment)), None)
    rules = TableRules() if season is None else season.rules_for(game.key)
    if rules.fixtures_only:
        return False
    if rules.setup is None:
        return True
    count = min(max(len(seated), game.seats[0]), game.seats[-1])
    return game.option_values(rules.setup, count) == game.option_values(report.setup, count)


async def _all_joined(db: Reader, league: League, seated: list[ReportedPlayer]) -> bool:
    sql = "SELECT joined FROM league_players WHERE user_id = ? AND league_id = ?"
    return all([await db.value(sql, (player.user_id, league.id)) for player in seated])


async def _tallies(db: Reader, game: AnyGame, table_id: int) -> dict[Seat, Counter[str]]:
    traits, counted = game.league, list[tuple[Seat, str]]()
    if traits.tally is not None:
        rows = await db.rows("SELECT events FROM moves WHERE table_id = ? ORDER BY number", (table_id,))
        counted += traits.tally([event for row in rows for event in _EVENTS.decode(row["events"])])
    if traits.tally_deal is not None:
        sql = "SELECT version, snapshot FROM moves WHERE table_id = ? AND instr(events, ?)"
        for version, snapshot in await db.rows(sql, (table_id, f'"kind":"{traits.deal_end}"')):
            counted += traits.tally_deal(decode_state(game, zlib.decompress(snapshot), version))
    tallies: dict[Seat, Counter[str]] = defaultdict(Counter)
    for seat, name in counted:
        tallies[seat][name] += 1
    return tallies


async def _played_by_computer(db: Reader, table_id: int) -> set[Seat]:
    """For more than a quarter of their decisions, as marks count them."""
    rows = await db.rows(
        "SELECT seat FROM moves WHERE table_id = ? AND made_by != ? GROUP BY seat"
        " HAVING 4 * sum(made_by IN (?, ?)) > count(*)",
        (table_id, MadeBy.FORCED, MadeBy.COMPUTER, MadeBy.TIMEOUT),
    )
    return {row["seat"] for row in rows}


async def _player(tx: Transaction, league: League, seated: ReportedPlayer) -> PlayerId:
    if seated.user_id is None:
        return await players.add_anonymous(tx, league.id)
    return await players.member(tx, league.id, seated.user_id, seated.name, rename=False)


async def _file(
    tx: Transaction,
    league: League,
    report: MatchReport,
    fixture: Fixture | None,
    tallies: dict[Seat, Counter[str]],
    challenge: str,
) -> None:
    sides, helped = [], await _played_by_computer(tx, report.table_id)
    for side in report.sides:
        members = [
            Participant(
                await _player(tx, league, one),
                Status(one.status),
                tuple(sorted(tallies[one.seat].items())),
                one.seat in helped,
            )
            for one in side.players
        ]
        plays_for = fixture.plays_for(tuple(member.player for member in members)) if fixture else ()
        sides.append(Party(tuple(members), side.points, side.place, plays_for))
    moment = int(report.finished_at.timestamp())
    fixture_id, season_id = (fixture.id, fixture.season_id) if fixture else (None, None)
    result = Result(report.game, moment, tuple(sides), season_id=season_id, challenge=challenge)
    if len(set(result.players)) == len(result.players):  # A substitute's seat may be credited to someone seated.
        state = State.VOID if report.restored else State.CONFIRMED
        filed = Filed(result, state, source=Source.BOT, fixture_id=fixture_id, table_id=report.table_id)
        await add_result(tx, league.id, the_bot(moment), filed)
