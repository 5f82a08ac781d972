"""The Review button: a player's costliest decisions, worked out in the time that the tables leave over."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from time import perf_counter

from cogs.kit.app import App, Click
from cogs.kit.replies import as_preferred, explain, redraw, revise, show, show_with_token
from cogs.kit.routing import number_in
from cogs.table.service import TableService, table_of
from data.tables.history import steps_of
from engine.refusal import Refusal
from engine.review import Review, review, run_trial
from engine.table.match import Match
from engine.table.own_choices import own_choices, time_at_table
from engine.table.replay import require_finished
from render.screen import Screen
from render.table.review import review_screen

SECONDS = 60
MOST_AT_ONCE = 6
MOST_KEPT = 200


class Reviews:
    """It keeps the latest for their page buttons. One that is forgotten is worked out again, with the same chance."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.kept: OrderedDict[tuple[int, int], Review] = OrderedDict()
        self._reviewing: set[int] = set()

    @contextmanager
    def place_for(self, user_id: int) -> Iterator[None]:
        if user_id in self._reviewing:
            raise Refusal("review.one_at_a_time")
        if len(self._reviewing) >= MOST_AT_ONCE:
            raise Refusal("review.busy")
        self._reviewing.add(user_id)
        try:
            yield
        finally:
            self._reviewing.discard(user_id)

    async def work_out(self, match: Match, user_id: int) -> Review:
        table, steps = match.table, await steps_of(self.app.db, match)
        choices = await asyncio.to_thread(list, own_choices(match, steps, user_id))
        run = partial(self.app.service(TableService).timers.computers.run_in_spare_time, run_trial, patience=SECONDS)
        started = perf_counter()
        try:
            found = await review(
                table.game, choices, Random(table.id), run, lambda: (perf_counter() - started) / SECONDS
            )
        except TimeoutError:
            raise Refusal("review.busy") from None
        self.kept[table.id, user_id] = found
        if len(self.kept) > MOST_KEPT:
            self.kept.popitem(last=False)
        return found


async def open_review(click: Click) -> None:
    """With no argument it is the button at the match's end. With one, it is a page's button on a review."""
    interaction, words, match = click.interaction, click.words, await table_of(click)
    user_id, reviews, page = interaction.user.id, interaction.client.service(Reviews), number_in(click.argument or "0")
    require_finished(match)
    if match.game.reviewer is None:
        raise Refusal("general.outdated")
    seat, _ = time_at_table(match.table, user_id)

    async def screen_of(found: Review) -> Screen:
        screen = review_screen(match.table, seat, found, page, words, interaction.client.icons)
        return await as_preferred(interaction, screen)

    kept = reviews.kept.get((click.subject, user_id))
    if kept is not None and (click.argument or not kept.cut_short):
        await (redraw if click.argument else show)(interaction, await screen_of(kept), click.subject)
        return
    with reviews.place_for(user_id):
        _, token = await show_with_token(interaction, (words("review.working"),))
        try:
            screen = await screen_of(await reviews.work_out(match, user_id))
        except Refusal as refusal:
            screen = (explain(refusal, words),)
    await revise(interaction, token, screen, click.subject)


ROUTES = {"review": open_review}
