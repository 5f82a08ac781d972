"""The preview of an uploaded file, and its approval."""

import asyncio
import io
from dataclasses import dataclass, replace
from typing import Self

import discord

from cogs.kit.app import Click
from cogs.kit.replies import tell
from cogs.league.bookkeeper import bookkeeper_of
from cogs.league.controls import heading, numbers_in, packed
from cogs.league.visit import Visit, visit_of
from data.league.csv import uploads
from data.league.csv.dates import DATE_ORDERS
from data.league.csv.importing import MOST_WARNINGS, Choices, Prepared, import_upload, prepare_import
from data.league.csv.lines import Hints
from data.league.csv.problems import BadFile, Problem
from data.league.csv.uploads import Upload
from engine.refusal import Refusal
from render.language import Words
from render.league.csv.report import game_names, preview_lines, remark_line
from render.league.wording import fitted
from render.plain import one_line, plain
from render.screen import Button, Screen, Style, act_button

_LISTED, _REMARKS = 10, 8


@dataclass(frozen=True, slots=True)
class Draft:
    """What the organiser has chosen so far. Controls carry it. `order` counts from 1, and 0 is none."""

    upload_id: int
    order: int = 0
    correct: bool = False
    keep: bool = False

    @classmethod
    def of(cls, argument: str) -> Self:
        upload_id, order, correct, keep = numbers_in(argument.partition("/")[0], 4)
        return cls(upload_id, min(order, len(DATE_ORDERS)), bool(correct), bool(keep))

    @property
    def choices(self) -> Choices:
        return Choices(self.correct, self.keep)

    def button(self, words: Words, label: str, route: str, style: Style = Style.PLAIN, seen: str = "") -> Button:
        argument = f"{packed(self.upload_id, self.order, int(self.correct), int(self.keep))}/{seen}"
        return act_button(words(f"csv.button.{label}"), f"csv-{route}", argument, style)


async def examine(visit: Visit, upload: Upload, draft: Draft) -> Prepared | BadFile:
    hints = Hints(upload.encoding, (None, *DATE_ORDERS)[draft.order], game_names())
    arguments = visit.app.db.path, visit.league, upload.content, hints, visit.actor.at, draft.choices
    try:
        return await bookkeeper_of(visit.app).workers.run(prepare_import, *arguments)
    except BadFile as bad:
        return bad


def _remark_lines(title: str, remarks: list[Problem], count: int, words: Words) -> list[str]:
    lines = [words(title, count=count), *(f"- {remark_line(one, words, plain)}" for one in remarks[:_REMARKS])]
    if count > _REMARKS:
        lines.append(words("csv.more_remarks", count=count - _REMARKS))
    return lines if remarks else []


def fault_text(bad: BadFile, words: Words) -> str:
    return fitted(_remark_lines("csv.refused", bad.problems, len(bad.problems), words))


def preview_screen(visit: Visit, draft: Draft, found: Prepared | BadFile) -> Screen:
    words, title = visit.words, heading(visit.words("csv.preview.title"), visit.league)
    details, cancel = draft.button(words, "details", "details"), draft.button(words, "cancel", "cancel")
    if isinstance(found, BadFile):
        unordered = any(problem.reason in ("csv.date_order", "csv.other_order") for problem in found.problems)
        orders = [
            replace(draft, order=number).button(words, order, "preview", Style.MAIN)
            for number, order in enumerate(DATE_ORDERS, 1)
        ]
        more = (details, cancel) if len(found.problems) > _REMARKS else (cancel,)
        return title, fault_text(found, words), tuple(orders) if unordered else (), more
    preview = found.preview
    lines = preview_lines(preview, words, plain, correcting=draft.correct, keeping=draft.keep, most=_LISTED)
    lines += _remark_lines("csv.warnings", preview.warnings, preview.warning_count, words)
    switches = []
    if preview.conflicts:
        flipped = replace(draft, correct=not draft.correct)
        switches.append(flipped.button(words, "leave" if draft.correct else "correct", "preview"))
    if preview.duplicates:
        switches.append(replace(draft, keep=not draft.keep).button(words, "skip" if draft.keep else "keep", "preview"))
    longest = max(map(len, (preview.conflicts, preview.duplicates, preview.guests)))
    buttons = [details, cancel] if longest > _LISTED or preview.warning_count > _REMARKS else [cancel]
    if found.steps:
        buttons.insert(0, draft.button(words, "approve", "approve", Style.CONFIRM, found.fingerprint))
    else:
        lines.append(words("csv.nothing_to_import"))
    return title, fitted(lines), tuple(switches), tuple(buttons)


async def _resume(click: Click) -> tuple[Visit, Draft, Upload]:
    visit, draft = await visit_of(click), Draft.of(click.argument)
    visit.actor.require_organiser()
    return visit, draft, await uploads.load(visit.app.db, draft.upload_id, visit.league.id, click.interaction.user.id)


async def preview(click: Click) -> None:
    visit, draft, upload = await _resume(click)
    await visit.redraw(preview_screen(visit, draft, await examine(visit, upload, draft)))


def _full_list(found: Prepared | BadFile, draft: Draft, words: Words) -> bytes:
    if isinstance(found, BadFile):
        lines, remarks, count = [], found.problems, len(found.problems)
    else:
        brief, remarks, count = found.preview, found.preview.warnings, found.preview.warning_count
        lines = preview_lines(brief, words, one_line, correcting=draft.correct, keeping=draft.keep, most=MOST_WARNINGS)
    lines += [remark_line(remark, words, one_line) for remark in remarks[:MOST_WARNINGS]]
    if count > MOST_WARNINGS:
        lines.append(words("csv.more_remarks", count=count - MOST_WARNINGS))
    return "\r\n".join(lines).encode("utf-8-sig")


async def details(click: Click) -> None:
    """Everything that the preview cuts short, as a text file."""
    visit, draft, upload = await _resume(click)
    found, words = await examine(visit, upload, draft), visit.words
    file = discord.File(io.BytesIO(await asyncio.to_thread(_full_list, found, draft, words)), "import.txt")
    await tell(click.interaction, words("csv.button.details"), [file])


async def approve(click: Click) -> None:
    visit, draft, upload = await _resume(click)
    plan = await examine(visit, upload, draft)
    if isinstance(plan, BadFile) or plan.fingerprint != click.argument.partition("/")[2]:
        await visit.redraw(preview_screen(visit, draft, plan))
        raise Refusal("csv.league_changed")
    await import_upload(visit.app.db, visit.league, visit.actor, plan, upload.id)
    await visit.redraw((visit.words("csv.imported", added=plan.added, corrected=plan.corrected),))


async def cancel(click: Click) -> None:
    visit, _, upload = await _resume(click)
    async with visit.app.db.writing() as tx:
        await uploads.drop(tx, upload.id)
    await visit.redraw((visit.words("csv.cancelled"),))


ROUTES = {"csv-preview": preview, "csv-details": details, "csv-approve": approve, "csv-cancel": cancel}
