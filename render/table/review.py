"""A player's costliest decisions, one to a page, each as they saw it at the time."""

from collections.abc import Mapping

from engine.events import Seat
from engine.games import all_games
from engine.review import Review
from engine.table.table import Table
from render.language import Words
from render.presenter import presenter_of
from render.screen import Button, Screen, act_button, joined
from render.table import wording

ROUGH_FROM = 12  # Points. A larger cost is given to the nearest five.


def review_buttons(table: Table, words: Words) -> list[Button]:
    return [act_button(words("review.button"), "review")] if all_games()[table.game].reviewer else []


def _rough(cost: float) -> int:
    return 5 * round(cost / 5) if cost >= ROUGH_FROM else round(cost)


def _coverage(review: Review, words: Words) -> str:
    if review.cut_short:
        return words("review.cut_short", examined=review.examined, count=review.choices)
    return words("review.examined", count=review.choices)


def review_screen(
    table: Table, seat: Seat, review: Review, page: int, words: Words, icons: Mapping[str, str]
) -> Screen:
    heading = f"### {words('review.button')} · {wording.title(table, words)}"
    if not review.choices:
        return (f"{heading}\n{words('review.no_choices')}",)
    if not review.mistakes:
        return (f"{heading}\n{words('review.none')}\n-# {_coverage(review, words)}",)
    page = min(page, len(review.mistakes) - 1)
    mistake, presenter = review.mistakes[page], presenter_of(table.game)
    choice = mistake.choice
    scene = wording.scene_at_move(table, wording.scene_of(table, words, icons), choice.number)
    made, better = (presenter.advice(choice.view, seat, move, scene) for move in (choice.made, mistake.better))
    position = filter(None, [presenter.table(choice.public, scene), presenter.hand(choice.view, scene)])
    verdict = [
        words("review.made", move=made.move),
        presenter.drawback(choice.view, choice.made, mistake.better, scene),
        words("review.better", move=better.move, reason=better.reason),
        words(f"{table.game}.review.cost", count=_rough(mistake.cost)),
        f"-# {_coverage(review, words)}",
    ]
    pages = tuple(
        act_button(words("review.page", number=at + 1, cost=_rough(one.cost)), "review", at, disabled=at == page)
        for at, one in enumerate(review.mistakes)
    )
    shown = (display.block() for display in position)
    return heading, *shown, joined(*verdict), pages if len(pages) > 1 else ()
