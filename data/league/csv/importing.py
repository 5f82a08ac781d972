"""Storing what is new in a file: all of it or none."""

from pathlib import Path

from data.database import Database, StorageTrouble, Transaction
from data.league.csv import uploads
from data.league.csv.contents import contents_of
from data.league.csv.steps import finish_import, keep_steps, write_step
from data.league.players import acting_player
from data.league.snapshot import reading_league
from data.league.store import is_importing, require_no_import
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import Choices, ImportPlan, Prepared, compare
from engine.league.league import Actor, League
from engine.refusal import Refusal


def plan_import(path: Path, league: League, content: bytes, hints: ImportHints, now: int) -> ImportPlan:
    """Slow for a large file or league, so the bot runs it in a worker."""
    with reading_league(path, league.id) as connection:
        contents = contents_of(connection, league)
    return compare(content, contents, hints, now)


def prepare_import(
    path: Path, league: League, content: bytes, hints: ImportHints, now: int, choices: Choices
) -> Prepared:
    return plan_import(path, league, content, hints, now).prepared(choices)


async def accept(tx: Transaction, league: League, actor: Actor, prepared: Prepared) -> None:
    """Once this commits, the import has happened. `finish_import` writes what is left of it."""
    actor.require_organiser()
    await require_no_import(tx, league.id)
    if await tx.value("SELECT revision FROM leagues WHERE id = ?", (league.id,)) != prepared.revision:
        raise Refusal("csv.league_changed")
    who = await acting_player(tx, league.id, actor)
    await keep_steps(tx, league.id, who, actor.at, prepared.newcomers, prepared.steps)
    await write_step(tx, league.id)


async def import_upload(db: Database, league: League, actor: Actor, prepared: Prepared, upload_id: int) -> None:
    async with db.writing() as tx:
        await accept(tx, league, actor, prepared)
        await uploads.drop(tx, upload_id)
    try:
        await finish_import(db, league.id)
    except StorageTrouble as trouble:
        raise Refusal("csv.held_up") from trouble


async def carry_out(tx: Transaction, league: League, actor: Actor, plan: ImportPlan, choices: Choices) -> None:
    """In one long transaction, for when the bot is stopped."""
    await accept(tx, league, actor, plan.prepared(choices))
    while await is_importing(tx, league.id):
        await write_step(tx, league.id)
