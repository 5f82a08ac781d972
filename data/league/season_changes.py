"""What organisers do to seasons."""

from dataclasses import replace

import msgspec

from data.database import Reader, Transaction
from data.documents import to_json
from data.league import audit
from data.league.reviews import unsettled
from data.league.seasons import seasons_of
from data.league.store import next_revision
from engine.games import all_games
from engine.league.audit import Competition
from engine.league.fixtures.draw import Draw, rules_to_carry_over
from engine.league.league import Actor, League, checked_name
from engine.league.season import Season, SeasonRules
from engine.league.season_changes import MOST_SEASONS, as_closed, check_closable, check_season, season_span
from engine.refusal import Refusal


async def get_season(tx: Transaction, league: League, season_id: int) -> Season:
    season = next((season for season in await seasons_of(tx, league.id) if season.id == season_id), None)
    if season is None:
        raise Refusal("league.season.none")
    return season


async def _save(tx: Transaction, league: League, old: Season, new: Season) -> Season:
    check_season(new, await seasons_of(tx, league.id))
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
    await audit.record(tx, league.id, actor, "season", before=season_span(league, old), after=season_span(league, new))
    return await _save(tx, league, old, new)


async def _rules_after(db: Reader, season: Season) -> tuple[tuple[str, SeasonRules], ...]:
    rows = await db.rows("SELECT document FROM draws WHERE season_id = ? ORDER BY id DESC", (season.id,))
    return rules_to_carry_over(season, [msgspec.json.decode(document, type=Draw) for (document,) in rows])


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
    season = Season(0, checked_name(name), start, end, rules=await _rules_after(tx, previous) if previous else ())
    check_season(season, await seasons_of(tx, league.id))
    season_id = await tx.value(
        "INSERT INTO league_seasons (league_id, name, starts, ends, rules) VALUES (?, ?, ?, ?, ?) RETURNING id",
        (league.id, season.name, start, end, to_json(season.rules)),
    )
    await next_revision(tx, league.id, rebuild=True)
    await audit.record(tx, league.id, actor, "season", after=season_span(league, season))
    return replace(season, id=season_id)


async def set_rules(
    tx: Transaction, league: League, actor: Actor, season_id: int, game: str, rules: SeasonRules
) -> Season:
    actor.require_organiser()
    if rules.setup is not None:
        all_games()[game].check(rules.setup)
    old = await get_season(tx, league, season_id)
    former = old.rules_for(game)
    if rules == former:
        return old
    before, after = (Competition(old.name, game, one).as_subject() for one in (former, rules))
    await audit.record(tx, league.id, actor, "rules", before=before, after=after)
    return await _save(tx, league, old, old.with_rules(game, rules))


async def require_closable(db: Reader, league: League, actor: Actor, season: Season) -> None:
    check_closable(season, await unsettled(db, league.id), actor.at)


async def close_season(tx: Transaction, league: League, actor: Actor, season_id: int) -> Season:
    """End it now, if it has not ended. From then on only organisers can change its results."""
    actor.require_organiser()
    old = await get_season(tx, league, season_id)
    await require_closable(tx, league, actor, old)
    new = as_closed(old, actor.at)
    await audit.record(tx, league.id, actor, "close", after=season_span(league, new))
    return await _save(tx, league, old, new)


async def reopen_season(tx: Transaction, league: League, actor: Actor, season_id: int) -> Season:
    actor.require_organiser()
    old = await get_season(tx, league, season_id)
    if not old.closed:
        raise Refusal("league.season.not_closed", name=old.name)
    await audit.record(tx, league.id, actor, "reopen", after=season_span(league, old))
    return await _save(tx, league, old, replace(old, closed=False))


async def delete_season(tx: Transaction, league: League, actor: Actor, season_id: int) -> None:
    """Its results stay, outside any season. One with fixtures cannot go, since their results belong to it."""
    actor.require_organiser()
    old = await get_season(tx, league, season_id)
    if await tx.value("SELECT 1 FROM league_fixtures WHERE season_id = ? LIMIT 1", (season_id,)):
        raise Refusal("league.season.has_fixtures")
    await tx.run("DELETE FROM league_seasons WHERE id = ?", (season_id,))
    await next_revision(tx, league.id, rebuild=True)
    await audit.record(tx, league.id, actor, "season_deleted", before=season_span(league, old))
