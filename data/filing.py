"""Filing the bot's own matches, inside the transaction of their last move, and telling tables where they count."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from dataclasses import replace

import msgspec

from data.database import Reader, Transaction
from data.documents import to_json
from data.league import omissions, players, reports
from data.league.results import add_result, fixture_result, select, void_result
from data.league.seasons import seasons_of
from data.league.store import default_league, leagues_of
from data.tables import history
from engine.events import Seat
from engine.game import AnyGame
from engine.games import all_games
from engine.league.filed import ResultState, Source
from engine.league.filing import Candidate, FixtureCredit, as_filed, ruling_on, unscored, verdict_of
from engine.league.league import Actor, League, the_bot
from engine.league.result import PlayerId
from engine.league.season import Season, season_at, season_of
from engine.options import Setup
from engine.refusal import Refusal
from engine.table.computer_share import played_by_computer
from engine.table.report import MatchReport, ReportedPlayer
from engine.table.table import Status, Table
from engine.table.verdict import LeftOut, Ruling, Verdict


async def load_fixture(db: Reader, fixture_id: int | None) -> FixtureCredit | None:
    row = await db.row("SELECT * FROM league_fixtures WHERE id = ?", (fixture_id,))
    if row is None:
        return None
    substitutes = msgspec.json.decode(row["substitutes"], type=dict[int, int])
    return FixtureCredit(row["id"], row["league_id"], row["season_id"], substitutes)


async def _rulings(
    db: Reader, leagues: list[League], match: Candidate
) -> AsyncIterator[tuple[League, list[Season], Ruling]]:
    sql = "SELECT user_id FROM json_each(?) JOIN league_players ON user_id = value WHERE league_id = ? AND joined"
    for league in leagues:
        rows = await db.rows(sql, (to_json(list(match.people.values())), league.id)) if league.name else []
        seasons = await seasons_of(db, league.id)
        if ruling := ruling_on(match, league, seasons, [user_id for (user_id,) in rows]):
            yield league, seasons, ruling


async def file_match(tx: Transaction, report: MatchReport) -> None:
    """File a finished match in each of its server's leagues that counts it, and note why any other does not.

    A restored match is filed as void, for an organiser to count.
    """
    game, moment = all_games()[report.game], int(report.finished_at.timestamp())
    if report.friendly and not report.restored:
        return
    usual = await default_league(tx, report.guild_id)
    if why := unscored(report):
        omissions.note(tx, usual.id, report.table_id, moment, Ruling(why))
        return
    people = {one.seat: one.user_id for side in report.sides for one in side.players}
    match = Candidate(game, report.setup, people, moment, await load_fixture(tx, report.fixture_id))
    tallies = await _tallies(tx, game, report.table_id)
    async for league, _, ruling in _rulings(tx, await leagues_of(tx, report.guild_id), match):
        if why := ruling.left_out or await _file(tx, league, report, match.fixture_in(league), tallies):
            omissions.note(tx, league.id, report.table_id, moment, replace(ruling, left_out=why))


async def verdicts_on(db: Reader, table: Table, now: int) -> tuple[Verdict, ...]:
    """What would become of a lobby's match, or what has become of a finished one. The server's own league is first."""
    leagues = await leagues_of(db, table.guild_id)
    if table.status is Status.CLOSED:
        return tuple([verdict for league in leagues if (verdict := await _as_filed(db, league, table.id))])
    people = {seat: player.user_id for seat, player in enumerate(table.players) if player.user_id}
    match = Candidate(all_games()[table.game], table.rules.setup, people, now, await load_fixture(db, table.fixture_id))
    verdicts = []
    # A server's league is stored only once it is needed.
    async for league, seasons, ruling in _rulings(
        db, leagues or [League(0, table.guild_id, "", "UTC", None, None)], match
    ):
        fixture = match.fixture_in(league)
        season = next(one for one in seasons if one.id == fixture.season_id) if fixture else season_at(now, seasons)
        verdicts.append(verdict_of(league, seasons, season, ruling))
    return tuple(verdicts)


async def _as_filed(db: Reader, league: League, table_id: int) -> Verdict | None:
    seasons = await seasons_of(db, league.id)
    for filed in await select(db, "league_id = ? AND table_id = ?", (league.id, table_id)):
        ruling = Ruling(LeftOut.VOID if filed.state is ResultState.VOID else None)
        return verdict_of(league, seasons, season_of(filed.result, seasons), ruling)
    if omission := await omissions.find(db, league.id, table_id):
        return verdict_of(league, seasons, season_at(omission.at, seasons), omission.ruling)
    return None


async def season_setup(db: Reader, table: Table, user_id: int | None, now: int) -> Setup:
    """The options that a new table opens with: those of the server's season, else of one that its opener has joined."""
    setup = table.rules.setup
    match = Candidate(all_games()[table.game], setup, {0: user_id}, now)
    fixed = [ruling.setup async for _, _, ruling in _rulings(db, await leagues_of(db, table.guild_id), match)]
    return next((replace(one, seats=setup.seats) for one in fixed if one is not None), setup)


async def tables_to_restate(db: Reader) -> list[int]:
    """Those whose verdicts a change in a league may have touched. The schema's triggers list them."""
    return [table_id for (table_id,) in await db.rows("SELECT table_id FROM tables_to_restate LIMIT 50")]


async def note_restating(tx: Transaction, table_id: int) -> None:
    await tx.run("DELETE FROM tables_to_restate WHERE table_id = ?", (table_id,))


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


async def _tallies(db: Reader, game: AnyGame, table_id: int) -> dict[Seat, Counter[str]]:
    traits, counted = game.league, list[tuple[Seat, str]]()
    moves = await history.moves_of(db, table_id)
    if traits.tally is not None:
        counted += traits.tally([event for move in moves for event in move.events])
    if traits.tally_deal is not None:
        ends = [move for move in moves if move.has(traits.deal_end)]
        for state in await history.states_after(db, game, table_id, ends):
            counted += traits.tally_deal(state)
    tallies: dict[Seat, Counter[str]] = defaultdict(Counter)
    for seat, name in counted:
        tallies[seat][name] += 1
    return tallies


async def _seats_played_by_computer(db: Reader, table_id: int) -> set[Seat]:
    makers = await history.makers(db, table_id)
    return {seat for seat, counts in makers.items() if played_by_computer(counts.elements())}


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
) -> LeftOut | None:
    if fixture is not None and not await _clear_fixture(tx, fixture, report):
        return LeftOut.FIXTURE_SETTLED
    ids = {one.seat: await _player(tx, league, one) for side in report.sides for one in side.players}
    if filed := as_filed(report, ids, fixture, tallies, await _seats_played_by_computer(tx, report.table_id)):
        await add_result(tx, league.id, the_bot(filed.result.played_at), filed)
    return None if filed else LeftOut.SEATED_TWICE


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
