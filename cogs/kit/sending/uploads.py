"""Pictures that a message shows already. An edit keeps them by their attachment ids, and uploads only the others."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from cogs.kit.app import App
from cogs.kit.layout import Layout, OnShow
from cogs.kit.sending.failures import Failure, failure_of
from engine.table.table import HOUR

log = logging.getLogger(__name__)
REFUSALS_IN_A_ROW = 3
Edit = Callable[[discord.ui.LayoutView, list[Any]], Awaitable[discord.Message]]


def on_show(layout: Layout, message: discord.Message) -> OnShow:
    """Discord leaves a file that a component shows out of the message's `attachments`."""
    galleries = [part for part in message.components if isinstance(part, discord.MediaGalleryComponent)]
    shown = [item.media for gallery in galleries for item in gallery.items]
    ids = {media.url.partition("?")[0].rpartition("/")[2]: media.attachment_id for media in shown}
    return {(name, drawing): found for name, drawing in layout.pictures if (found := ids.get(name))}


class Uploads:
    """One for the whole bot. If Discord keeps refusing kept pictures, each edit would cost two requests."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._refusals = 0
        self._uploads_all_until = 0.0

    async def edit(
        self,
        edit: Edit,
        lay_out: Callable[[OnShow], Awaitable[Layout]],
        shown: OnShow,
        before_retry: Callable[[], Awaitable[None]] | None = None,
    ) -> OnShow:
        """Returns what is on show afterwards."""
        layout = await lay_out({} if self.app.clock.now() < self._uploads_all_until else shown)
        if len(layout.files) == len(layout.pictures):
            return on_show(layout, await edit(layout.view, layout.attachments))
        try:
            after = on_show(layout, await edit(layout.view, layout.attachments))
        except discord.HTTPException as error:
            if failure_of(error) is not Failure.CONTENT_REFUSED:
                raise
        else:
            if len(after) == len(layout.pictures):  # Otherwise Discord took the edit and lost a picture.
                self._refusals = 0
                return after
        if before_retry is not None:
            await before_retry()
        layout = await lay_out({})
        after = on_show(layout, await edit(layout.view, layout.attachments))
        self._refusals += 1
        if self._refusals == REFUSALS_IN_A_ROW:
            log.warning("Discord does not keep pictures through an edit, so all are uploaded for an hour")
            self._refusals, self._uploads_all_until = 0, self.app.clock.now() + HOUR
        return after
