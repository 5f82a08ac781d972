"""Pictures that a message shows already. An edit keeps them by their attachment ids, and uploads only the others."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord

from cogs.kit.app import App
from cogs.kit.layout import Layout
from cogs.kit.sending.failures import Failure, failure_of
from engine.table.table import HOUR

log = logging.getLogger(__name__)
REFUSALS_IN_A_ROW = 3
OnShow = dict[tuple[str, int], int]  # Attachment ids, by `Layout.file_keys`.
Edit = Callable[[discord.ui.LayoutView, list[Any]], Awaitable[discord.Message]]


@dataclass(frozen=True, slots=True)
class _Kept:
    """Stands for a `discord.Attachment`, which would also send fields that an edit does not take."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


def on_show(keys: list[tuple[str, int]], message: discord.Message) -> OnShow:
    """Discord leaves a file that a component shows out of the message's `attachments`."""
    galleries = [part for part in message.components if isinstance(part, discord.MediaGalleryComponent)]
    shown = [item.media for gallery in galleries for item in gallery.items]
    ids = {media.url.partition("?")[0].rpartition("/")[2]: media.attachment_id for media in shown}
    return {key: found for key in keys if (found := ids.get(key[0]))}


class Uploads:
    """One for the whole bot. If Discord keeps refusing kept pictures, each edit would cost two requests."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._refusals = 0
        self._uploads_all_until = 0.0

    async def edit(
        self,
        edit: Edit,
        layout: Layout,
        shown: OnShow,
        before_retry: Callable[[], Awaitable[Layout]],
    ) -> OnShow:
        """Returns what is on show afterwards. `before_retry` gives the layout afresh, since its files were spent."""
        keys = layout.file_keys
        if self.app.clock.now() < self._uploads_all_until or not shown.keys() & keys:
            return on_show(keys, await edit(layout.view, layout.files))
        files = zip(keys, layout.files, strict=True)
        attachments = [_Kept(shown[key], key[0]) if key in shown else file for key, file in files]
        try:
            after = on_show(keys, await edit(layout.view, attachments))
        except discord.HTTPException as error:
            if failure_of(error) is not Failure.CONTENT_REFUSED:
                raise
        else:
            if len(after) == len(keys):  # Otherwise Discord took the edit and lost a picture.
                self._refusals = 0
                return after
        layout = await before_retry()
        after = on_show(layout.file_keys, await edit(layout.view, layout.files))
        self._refusals += 1
        if self._refusals == REFUSALS_IN_A_ROW:
            log.warning("Discord does not keep pictures through an edit, so all are uploaded for an hour")
            self._refusals, self._uploads_all_until = 0, self.app.clock.now() + HOUR
        return after
