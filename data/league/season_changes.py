"""What organisers do to seasons."""

from dataclasses import replace
from datetime import datetime

from data.database import Reader, Transaction
from data.documents import to_json
from data.league import audit
from data.league.fixtures.store import rules_to_carry_over
from data.league.leagues import Actor, League, checked_name, next_revision
from data.league.moments import midnight, read_day
from data.league.reviews import unsettled
from data.league.seasons import seasons_of
from engine.games import all_games
from engine.league.names import name_key
from engine.league.season import Season, TableRules, season_of
from engine.refusal import Refusal

MOST_SEASONS = 200


def _described(league: League, season: Season) -> str:
    def moment(seconds: int | None) -> str:
        return "" if seconds is None else f"{datetime.fromtimestamp(seconds, league.timezone):%Y-%m-%d %H:%M}"

    return f"{season.name}: {moment(season.start)} – {moment(season.end)}".strip()


def _check(season: Season, others: list[Season]) -> None:
    if season.end is not None and season.end <= season.start:
        raise Refusal("league.season.backwards")
    for other in others:
        if other.id != season.id and name_key(other.name) == name_key(season.name):
            raise Refusal("league.name_taken", name=season.name)
        if other.id != season.id and (other.holds(season.start) or season.holds(other.start)):
            raise Refusal("league.season.overlap", name=other.name)


async def get_season(tx: Transaction, league: League, season_id: int) -> Season:
    season = next((season for season in await seasons_of(tx, league.id) if season.id == season_id), None)
    if season is None:
        raise Refusal("league.season.none")
    return season


async def _save(tx: Transaction, league: League, old: Season, new: Season) -> Season:
    _check(new, await seasons_of(tx, league.id))
    await tx.run(
        "UPDATE league_seasons SET name = ?, starts = ?, ends = ?, closed = ?, rules = ? WHERE id = ?",
        (new.name, new.start, new.end, new.closed, to_json(new.rules), new.id),
    )
    await next_revision(tx, league.id, rebuild=(old.start, old.end, old.rules) != (new.start, new.end, new.rules))
    return new


async def change_season(
    tx: Transaction,
    league: League,
    actor: Actor,
    season_id: int,
    *,
    name: str | None = None,
    start: int | None = None,
    end: int | None = None,
) -> Season:
    actor.require_organiser()
    old = await get_season(tx, league, season_id)
    new = replace(
        old,
        name=old.name if name is None else checked_name(name),
        start=old.start if start is None else start,
        end=old.end if end is None else end,
    )
    await audit.record(tx, league.id, actor, "season", before=_described(league, old), after=_described(league, new))
    return await _save(tx, league, old, new)


async def usual_start(db: Reader, league: League, now: int) -> int:
    """This morning, so that tonight's earlier matches count; or, if a season has run today, when that one ends."""
    morning = midnight(league, read_day(league, "today", now))
    ends = [now + 1 if one.end is None else one.end for one in await seasons_of(db, league.id) if one.start <= now + 1]
    return max([morning, *ends])


async def add_season(
    tx: Transaction, league: League, actor: Actor, name: str, start: int, end: int | None = None
) -> Season:
    """An earlier season with no end of its own ends where this one starts, and its rules carry over."""
    actor.require_organiser()
    seasons = await seasons_of(tx, league.id)
    if len(seasons) >= MOST_SEASONS:
        raise Refusal("league.too_many", most=MOST_SEASONS)
    previous = next((season for season in reversed(seasons) if season.start < start), None)
    if previous is not None and previous.end is None:
        await change_season(tx, league, actor, previous.id, end=start)
    season = Season(
        0, checked_name(name), start, end, rules=await rules_to_carry_over(tx, previous) if previous else ()
    )
    _check(season, await seasons_of(tx, league.id))
    season_id = await tx.value(
        "INSERT INTO league_seasons (league_id, name, starts, ends, rules) VALUES (?, ?, ?, ?, ?) RETURNING id",
        (league.id, season.name, start, end, to_json(season.rules)),
    )
    await next_revision(tx, league.id, rebuild=True)
    await audit.record(tx, league.id, actor, "season", after=_described(league, season))
    return replace(season, id=season_id)


async def set_rules(
    tx: Transaction, league: League, actor: Actor, season_id: int, game: str, rules: TableRules
) -> Season:
    actor.require_organiser()
    if rules.setup is not None:
        all_games()[game].check(rules.setup)
    old = await get_season(tx, league, season_id)
    former = old.rules_for(game)
    if rules == former:
        return old
    before, after = (audit.Competition(old.name, game, one).as_subject() for one in (former, rules))
    await audit.record(tx, league.id, actor, "rules", before=before, after=after)
    return await _save(tx, league, old, replace(old, rules=tuple((dict(old.rules) | {game: rules}).items())))


async def require_closable(db: Reader, league: League, actor: Actor, season: Season) -> None:
    if season.closed:
        raise Refusal("league.season.already_closed", name=season.name)
    if season.start > actor.at:
        raise Refusal("league.season.not_begun", name=season.name)
    if waiting := [one for one in await unsettled(db, league.id) if season_of(one.result, [season])]:
        raise Refusal("league.season.unsettled", count=len(waiting))


async def close_season(tx: Transaction, league: League, actor: Actor, season_id: int) -> Season:
    """End it now, if it has not ended. From then on only organisers can change its results."""
    actor.require_organiser()
    old = await get_season(tx, league, season_id)
    await require_closable(tx, league, actor, old)
    new = replace(old, closed=True, end=actor.at + 1 if old.holds(actor.at) else old.end)
    await audit.record(tx, league.id, actor, "close", after=_described(league, new))
    return await _save(tx, league, old, new)


async def reopen_season(tx: Transaction, league: League, actor: Actor, season_id: int) -> Season:
    actor.require_organiser()
    old = await get_season(tx, league, season_id)
    if not old.closed:
        raise Refusal("league.season.not_closed", name=old.name)
    await audit.record(tx, league.id, actor, "reopen", after=_described(league, old))
    return await _save(tx, league, old, replace(old, closed=False))


async def delete_season(tx: Transaction, league: League, actor: Actor, season_id: int) -> None:
    """Its results stay, outside any season. One with fixtures cannot go, since their results belong to it."""
    actor.require_organiser()
    old = await get_season(tx, league, season_id)
    if await tx.value("SELECT 1 FROM league_fixtures WHERE season_id = ? LIMIT 1", (season_id,)):
        raise Refusal("league.season.has_fixtures")
    await tx.run("DELETE FROM league_seasons WHERE id = ?", (season_id,))
    await next_revision(tx, league.id, rebuild=True)
    await audit.record(tx, league.id, actor, "season_deleted", before=_described(league, old))
