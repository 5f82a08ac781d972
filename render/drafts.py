"""How the steps before a move are stored: the name of a step, and then its arguments."""

from render.screen import Draft


def draft(step: str, *arguments: object, lasting: bool = False) -> Draft:
    return Draft(" ".join(map(str, (step, *arguments))), lasting=lasting)


def read_draft(text: str) -> tuple[str, list[str]]:
    step, *arguments = text.split() or [""]
    return step, arguments
