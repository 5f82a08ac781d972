"""Long lists, a page at a time."""

from collections.abc import Sequence
from typing import TypeVar

from render.league.controls import packed
from render.screen import Button, act_button

T = TypeVar("T")


def page_count(total: int, size: int) -> int:
    return max(1, -(-total // size))


def page_of(items: Sequence[T], size: int, page: int) -> Sequence[T]:
    page = min(page, page_count(len(items), size) - 1)
    return items[page * size : (page + 1) * size]


def pager(name: str, argument: str, page: int, total: int, size: int) -> tuple[Button, ...]:
    """Buttons whose argument is `argument` and a page. A last part keeps their ids apart."""
    last = page_count(total, size) - 1
    page = min(page, last)
    targets = {"«": 0, "‹": max(page - 1, 0), f"{page + 1}/{last + 1}": page, "›": min(page + 1, last), "»": last}
    buttons = (
        act_button(label, name, packed(argument, target, position), disabled=target == page)
        for position, (label, target) in enumerate(targets.items())
    )
    return tuple(buttons) if last else ()
