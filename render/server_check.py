"""What `/server check` shows: its trial message, and the list of what worked."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.games import all_games
from render.language import Words
from render.presenter import Scene, presenter_of
from render.screen import Act, Button, Picture, Screen


class Step(StrEnum):
    """What a table relies on, in the order in which it is tried."""

    MENTION = auto()
    CHANNEL_EDIT = auto()
    PICTURE = auto()
    TOKEN_EDIT = auto()
    HISTORY = auto()
    EMOJI = auto()
    DM = auto()
    THREAD = auto()


class Outcome(StrEnum):
    """How a step went."""

    WORKS = auto()
    ARCHIVED = auto()  # It works, and its thread could not be deleted.
    UPLOADING = auto()
    NOT_TRIED = auto()
    NOT_HERE = auto()
    PERMISSIONS = auto()
    NO_ACCESS = auto()
    LOCKED = auto()
    REFUSED = auto()
    NO_EFFECT = auto()
    NO_ANSWER = auto()
    DMS_CLOSED = auto()
    QUARANTINED = auto()


_SIGNS = {
    Outcome.WORKS: "✅",
    Outcome.ARCHIVED: "✅",
    Outcome.UPLOADING: "⏳",
    Outcome.NOT_TRIED: "➖",
    Outcome.NOT_HERE: "➖",
}
_FAILED = "❌"


@dataclass(frozen=True, slots=True)
class Finding:
    """`missing` names permissions, `code` is Discord's for a refusal, and `progress` counts emoji: up, and in all."""

    outcome: Outcome
    missing: tuple[str, ...] = ()
    code: int = 0
    progress: tuple[int, int] = (0, 0)

    @property
    def failed(self) -> bool:
        return self.outcome not in _SIGNS


def sample_picture(game_key: str, words: Words) -> Picture:
    game = all_games()[game_key]
    setup = game.default_setup()
    players = game.players_needed(setup, 1)
    scene = Scene(words, tuple(words("check.player", number=seat + 1) for seat in range(players)))
    picture = presenter_of(game_key).table(game.start(setup, players, "check")[0].view(None), scene).picture
    assert picture is not None
    return picture


def trial_screen(words: Words, picture: Picture | None = None, icon: str = "") -> Screen:
    button = Button("check", words("check.button"), Act("check"), icon=icon, disabled=True)
    return (words("check.trial"), *([picture] if picture else []), (button,))


def _lines(step: Step, finding: Finding, words: Words) -> str:
    line = f"{_SIGNS.get(finding.outcome, _FAILED)} {words(f'check.step.{step}')}"
    if finding.outcome is Outcome.WORKS:
        return line
    permissions = words.listing([words(f"permission.{name}") for name in finding.missing])
    done, total = finding.progress
    key = f"check.outcome.{finding.outcome}"
    advice = words(key, permissions=permissions, code=finding.code, done=done, total=total)
    meanwhile = f" {words(f'check.without.{step}')}" if finding.failed else ""
    return f"{line}\n> {advice}{meanwhile}"


def report_screen(findings: Mapping[Step, Finding], words: Words, picture: Picture | None, *, listed: bool) -> Screen:
    """`listed` is whether the server lets tables open in this channel."""
    failures = sum(finding.failed for finding in findings.values())
    verdict = [words("check.failed", count=failures)] if failures else []
    verdict += [] if listed else [words("check.not_listed")]
    lines = [_lines(step, finding, words) for step, finding in findings.items()]
    heading = "\n".join([words("check.title"), *(verdict or [words("check.passed")])])
    return (heading, "\n".join(lines), *((words("check.sample"), picture) if picture else ()))
