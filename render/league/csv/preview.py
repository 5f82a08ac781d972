"""The preview of an uploaded file."""

from dataclasses import dataclass, replace

from engine.league.csv.dates import DATE_ORDERS
from engine.league.csv.plan import MOST_WARNINGS, Choices, Prepared
from engine.league.csv.problems import BadFile, Problem, Question
from engine.league.league import League
from render.language import Words
from render.league.controls import heading, packed
from render.league.csv.report import preview_lines, remark_line
from render.league.wording import fitted, game_name
from render.plain import one_line, plain
from render.screen import Button, Menu, Row, Screen, Style, act_button

_LISTED, _REMARKS = 10, 8


@dataclass(frozen=True, slots=True)
class ImportDraft:
    """What the organiser has chosen so far. Controls carry it. `order` counts from 1, and 0 is none."""

    upload_id: int
    order: int = 0
    correct: bool = False
    keep: bool = False

    @property
    def choices(self) -> Choices:
        return Choices(self.correct, self.keep)

    def argument(self, seen: str) -> str:
        return f"{packed(self.upload_id, self.order, int(self.correct), int(self.keep))}/{seen}"

    def button(self, words: Words, label: str, route: str, style: Style = Style.PLAIN, seen: str = "") -> Button:
        return act_button(words(f"csv.button.{label}"), f"csv-{route}", self.argument(seen), style)


def _remark_lines(title: str, remarks: list[Problem], count: int, words: Words) -> list[str]:
    lines = [words(title, count=count), *(f"- {remark_line(one, words, plain)}" for one in remarks[:_REMARKS])]
    if count > _REMARKS:
        lines.append(words("csv.more_remarks", count=count - _REMARKS))
    return lines if remarks else []


def fault_text(bad: BadFile, words: Words) -> str:
    return fitted(_remark_lines("csv.refused", bad.problems, len(bad.problems), words))


def _answers(draft: ImportDraft, question: Question, words: Words) -> tuple[Row, ...]:
    seals = [packed(question.seal, index) for index in range(len(question.options))]
    if question.topic == "game":
        games = zip(question.options, seals, strict=True)
        entries = tuple(act_button(game_name(game, words), "csv-answer", draft.argument(seal)) for game, seal in games)
        return (Menu(words("csv.button.game"), entries),)
    options = zip(question.options, seals, strict=True)
    if question.topic == "year":
        return (tuple(act_button(year, "csv-answer", draft.argument(seal), Style.MAIN) for year, seal in options),)
    return (tuple(draft.button(words, f"answer_{option}", "answer", Style.MAIN, seal) for option, seal in options),)


def preview_screen(
    league: League, draft: ImportDraft, found: Prepared | BadFile, words: Words, *, answered: bool = False
) -> Screen:
    title = heading(words("csv.preview.title"), league)
    details, cancel = draft.button(words, "details", "details"), draft.button(words, "cancel", "cancel")
    leaving = (draft.button(words, "again", "again"), cancel) if answered else (cancel,)
    if isinstance(found, BadFile) and found.question:
        return title, remark_line(found.problems[0], words, plain), *_answers(draft, found.question, words), leaving
    if isinstance(found, BadFile):
        unordered = any(problem.reason in ("csv.date_order", "csv.other_order") for problem in found.problems)
        orders = [
            replace(draft, order=number).button(words, order, "preview", Style.MAIN)
            for number, order in enumerate(DATE_ORDERS, 1)
        ]
        more = (details, *leaving) if len(found.problems) > _REMARKS else leaving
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
    longest = max(len(preview.conflicts), len(preview.duplicates), len(preview.guests))
    buttons = [details, *leaving] if longest > _LISTED or preview.warning_count > _REMARKS else [*leaving]
    if found.steps:
        buttons.insert(0, draft.button(words, "approve", "approve", Style.CONFIRM, found.fingerprint))
    else:
        lines.append(words("csv.nothing_to_import"))
    return title, fitted(lines), tuple(switches), tuple(buttons)


def full_list(found: Prepared | BadFile, draft: ImportDraft, words: Words) -> bytes:
    if isinstance(found, BadFile):
        lines, remarks, count = [], found.problems, len(found.problems)
    else:
        brief, remarks, count = found.preview, found.preview.warnings, found.preview.warning_count
        lines = preview_lines(brief, words, one_line, correcting=draft.correct, keeping=draft.keep, most=MOST_WARNINGS)
    lines += [remark_line(remark, words, one_line) for remark in remarks[:MOST_WARNINGS]]
    if count > MOST_WARNINGS:
        lines.append(words("csv.more_remarks", count=count - MOST_WARNINGS))
    return "\r\n".join(lines).encode("utf-8-sig")
