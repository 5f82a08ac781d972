"""A click's token, which edits a message outside the global rate limit."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import discord

from cogs.kit.app import Interaction
from cogs.kit.layout import Layout
from cogs.kit.sending.failures import NETWORK_ERRORS

TOKEN_LIFE = timedelta(minutes=14)


@dataclass(frozen=True, slots=True)
class ClickToken:
    """It is the only way to reach an ephemeral message."""

    interaction: Interaction
    followup_id: int | None = None  # None for the message that was clicked, or the command's own answer.

    @property
    def alive(self) -> bool:
        return discord.utils.utcnow() - self.interaction.created_at < TOKEN_LIFE

    async def edit(self, layout: Layout) -> discord.Message:
        return await self.edit_to(layout.view, layout.files)

    async def edit_to(self, view: discord.ui.LayoutView, attachments: list[Any]) -> discord.Message:
        # discord.py's hints allow no `content` beside such a view, though a plain line must be cleared.
        changes: dict[str, Any] = {"content": None, "view": view, "attachments": attachments}
        if self.followup_id is None:
            return await self.interaction.edit_original_response(**changes)
        return await self.interaction.followup.edit_message(self.followup_id, **changes)

    async def delete(self) -> bool:
        """Returns whether it worked."""
        try:
            if self.followup_id is None:
                await self.interaction.delete_original_response()
            else:
                await self.interaction.followup.delete_message(self.followup_id)
        except NETWORK_ERRORS:
            return False
        return True
