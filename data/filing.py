"""Filing the bot's own matches, inside the transaction of their last move."""

import zlib
from collections import Counter, defaultdict

import msgspec

from data.database import Reader, Transaction
from data.league import players, reports
from data.league.results import add_result, fixture_result, select, void_result
from data.league.seasons import seasons_of
from data.league.store import default_league, leagues_of
from engine.events import Event, Seat
from engine.game import AnyGame
from engine.games import all_games
from engine.league.filed import ResultState, Source
from engine.league.filing import FixtureCredit, as_filed, is_filed, season_admits
from engine.league.league import Actor, League, the_bot
from engine.league.result import PlayerId
from engine.refusal import Refusal
from engine.snapshots import decode_state
from engine.table.computer_share import played_by_computer
from engine.table.report import MatchReport, ReportedPlayer

_EVENTS = msgspec.json.Decoder(list[Event])


async def load_fixture(db: Reader, fixture_id: int | None) -> FixtureCredit | None:
    row = await db.row("SELECT * FROM league_fixtures WHERE id = ?", (fixture_id,))
    if row is None:
        return None
    substitutes = msgspec.json.decode(row["substitutes"], type=dict[int, int])
    return FixtureCredit(row["id"], row["league_id"], row["season_id"], substitutes)


async def file_match(tx: Transaction, report: MatchReport) -> None:
    """File a finished match in its server's default league, and in each named league that it counts for.

    A restored match is filed as void, for an organiser to count.
    """
    game = all_games()[report.game]
    if not is_filed(report):
        return
    await default_league(tx, report.guild_id)
    fixture = await load_fixture(tx, report.fixture_id)
    tallies = await _tallies(tx, game, report.table_id)
    for league in await leagues_of(tx, report.guild_id):
        own = fixture if fixture is not None and fixture.league_id == league.id else None
        counts = await _clear_fixture(tx, own, report) if own else await _counts_for(tx, league, game, report)
        if counts:
            await _file(tx, league, report, own, tallies)


async def _clear_fixture(tx: Transaction, fixture: FixtureCredit, report: MatchReport) -> bool:
    """A fixture takes one result. The match that the bot saw replaces a report that nobody has confirmed."""
    if report.restored:
        return True
    other = await fixture_result(tx, fixture.id)
    if other is not None and other.state is not ResultState.CONFIRMED:
        bot = the_bot(int(report.finished_at.timestamp()))
        await void_result(tx, fixture.league_id, bot, other.result.number, "", source=Source.BOT)
        return True
    return other is None


async def _counts_for(db: Reader, league: League, game: AnyGame, report: MatchReport) -> bool:
    seated = [player for side in report.sides for player in side.players]
    if league.name and (report.fixture_id is not None or not await _all_joined(db, league, seated)):
        return False
    return season_admits(await seasons_of(db, league.id), game, report)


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


async def _seats_played_by_computer(db: Reader, table_id: int) -> set[Seat]:
    makers: dict[Seat, list[str]] = defaultdict(list)
    for seat, made_by in await db.rows("SELECT seat, made_by FROM moves WHERE table_id = ?", (table_id,)):
        makers[seat].append(made_by)
    return {seat for seat, its_makers in makers.items() if played_by_computer(its_makers)}


async def _player(tx: Transaction, league: League, seated: ReportedPlayer) -> PlayerId:
    if seated.user_id is None:
        return await players.add_anonymous(tx, league.id)
    return await players.member(tx, league.id, seated.user_id, seated.name, rename=False)


async def _file(
    tx: Transaction,
    league: League,
    report: MatchReport,
    fixture: FixtureCredit | None,
    tallies: dict[Seat, Counter[str]],
) -> None:
    ids = {one.seat: await _player(tx, league, one) for side in report.sides for one in side.players}
    if filed := as_filed(report, ids, fixture, tallies, await _seats_played_by_computer(tx, report.table_id)):
        await add_result(tx, league.id, the_bot(filed.result.played_at), filed)


async def count_restored_match(tx: Transaction, table_id: int, actors: dict[int, Actor], reason: str) -> None:
    """`actors` has the one who asks, as each of the server's leagues sees them. It counts in those they organise."""
    uncounted = [
        (league_id, actor, filed.result.number)
        for league_id, actor in actors.items()
        for filed in await select(tx, "league_id = ? AND table_id = ? AND state = 'void'", (league_id, table_id))
    ]
    if not uncounted:
        raise Refusal("restored.nothing_to_count")
    if not any(actor.organiser for _, actor, _ in uncounted):
        raise Refusal("league.organisers_only")
    for league_id, actor, number in uncounted:
        if actor.organiser:
            await reports.restore(tx, league_id, actor, number, reason)
