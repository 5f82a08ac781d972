"""How the steps before a move are stored: the name of a step, and then its arguments."""

from dataclasses import replace

from render.screen import Act, Button, Controls, Draft, Effect

_ORIGIN = " | "


def draft(step: str, *arguments: object, lasting: bool = False) -> Draft:
    return Draft(" ".join(map(str, (step, *arguments))), lasting=lasting)


def read_draft(text: str) -> tuple[str, list[str]]:
    step, *arguments = text.partition(_ORIGIN)[0].split() or [""]
    return step, arguments


def asked_from(effect: Effect | Act, origin: str) -> Effect | Act:
    """If the effect is a question, its Back will return to the draft `origin`."""
    return Draft(f"{effect.text}{_ORIGIN}{origin}") if isinstance(effect, Draft) else effect


def leading_back(panel: Controls, text: str) -> Controls:
    """The panel of the draft `text`, with a Back that undoes one step if it was `asked_from` another."""
    if not (origin := text.partition(_ORIGIN)[2]):
        return panel

    def led(button: Button) -> Button:
        return replace(button, effect=Draft(origin) if button.key == "back" else asked_from(button.effect, text))

    return replace(panel, rows=tuple(tuple(map(led, row)) if isinstance(row, tuple) else row for row in panel.rows))
