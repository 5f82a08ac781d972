"""The preview of an uploaded file, and its approval."""

import asyncio
import io

import discord

from cogs.kit.app import Click
from cogs.kit.replies import tell
from cogs.league.arguments import numbers_in
from cogs.league.context import LeagueContext, click_context
from cogs.league.service import LeagueService
from data.league.csv import uploads
from data.league.csv.importing import import_upload, prepare_import
from data.league.csv.uploads import Upload
from engine.league.csv.dates import DATE_ORDERS
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import Prepared
from engine.league.csv.problems import BadFile
from engine.refusal import Refusal
from render.league.csv.preview import (
    ImportDraft,
    full_list,
    preview_screen,
)
from render.league.csv.report import game_names, outside_seasons
from render.screen import Screen

_TYPED = {"date", "sheet"}  # No question brings these back, so they outlast "Change my answers".


async def examine(here: LeagueContext, upload: Upload, draft: ImportDraft) -> Prepared | BadFile:
    hints = ImportHints(upload.encoding, (None, *DATE_ORDERS)[draft.order], game_names(), upload.answers)
    arguments = here.app.db.path, here.league, upload.content, hints, here.actor.at, draft.choices
    try:
        return await here.app.service(LeagueService).workers.run(prepare_import, *arguments)
    except BadFile as bad:
        return bad


def _draft_in(argument: str) -> ImportDraft:
    upload_id, order, correct, keep = numbers_in(argument.partition("/")[0], 4)
    return ImportDraft(upload_id, min(order, len(DATE_ORDERS)), bool(correct), bool(keep))


async def _resume(click: Click) -> tuple[LeagueContext, ImportDraft, Upload]:
    here, draft = await click_context(click), _draft_in(click.argument)
    here.actor.require_organiser()
    return here, draft, await uploads.load(here.app.db, draft.upload_id, here.league.id, click.interaction.user.id)


def screen_of(here: LeagueContext, upload: Upload, draft: ImportDraft, found: Prepared | BadFile) -> Screen:
    answered = bool(draft.order or upload.answers.keys() - _TYPED)
    return preview_screen(here.league, draft, found, here.words, answered=answered)


async def _show(here: LeagueContext, upload: Upload, draft: ImportDraft) -> None:
    await here.redraw(screen_of(here, upload, draft, await examine(here, upload, draft)))


async def preview(click: Click) -> None:
    here, draft, upload = await _resume(click)
    await _show(here, upload, draft)


async def answer(click: Click) -> None:
    """A second click on an answer finds another question, or none, and only shows it."""
    here, draft, upload = await _resume(click)
    seal, option = numbers_in(click.argument.partition("/")[2], 2)
    found = await examine(here, upload, draft)
    question = found.question if isinstance(found, BadFile) else None
    if question and question.seal == seal and option < len(question.options):
        upload = await uploads.set_answers(
            here.app.db, upload, {**upload.answers, question.key: question.options[option]}
        )
    await _show(here, upload, draft)


async def ask_again(click: Click) -> None:
    here, draft, upload = await _resume(click)
    typed = {key: value for key, value in upload.answers.items() if key in _TYPED}
    await _show(here, await uploads.set_answers(here.app.db, upload, typed), ImportDraft(draft.upload_id))


async def details(click: Click) -> None:
    """Everything that the preview cuts short, as a text file."""
    here, draft, upload = await _resume(click)
    found, words = await examine(here, upload, draft), here.words
    file = discord.File(io.BytesIO(await asyncio.to_thread(full_list, found, draft, words)), "import.txt")
    await tell(click.interaction, words("csv.button.details"), [file])


async def approve(click: Click) -> None:
    here, draft, upload = await _resume(click)
    plan = await examine(here, upload, draft)
    if isinstance(plan, BadFile) or plan.fingerprint != click.argument.partition("/")[2]:
        await here.redraw(screen_of(here, upload, draft, plan))
        raise Refusal("csv.league_changed")
    await import_upload(here.app.db, here.league, here.actor, plan, upload.id)
    done = here.words("csv.imported", added=plan.added, corrected=plan.corrected)
    await here.redraw(("\n".join([done, *outside_seasons(plan.preview, here.words)]),))


async def cancel(click: Click) -> None:
    here, _, upload = await _resume(click)
    async with here.app.db.writing() as tx:
        await uploads.drop(tx, upload.id)
    await here.redraw((here.words("csv.cancelled"),))


ROUTES = {
    "csv-preview": preview,
    "csv-answer": answer,
    "csv-again": ask_again,
    "csv-details": details,
    "csv-approve": approve,
    "csv-cancel": cancel,
}
