"""Tables in the bot's DM: one person, no lobby, and one message, which answers their own command or click."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from cogs.kit.app import Interaction
from cogs.kit.replies import acknowledge, make_way, note_answer, tell, visitor_of, words_for
from cogs.kit.sending.tokens import ClickToken
from cogs.table.delivery import Answer
from cogs.table.publisher import Publisher
from data.messages import Post
from engine.game import AnyGame, Level
from engine.refusal import Refusal
from engine.table import dm
from engine.table.match import Match
from engine.table.table import NO_CLOCK, NO_SERVER, Table, TableOptions
from render.plain import one_line


class DmTables:
    """An answer gets through also when Discord refuses the bot's own DMs."""

    def __init__(self, publisher: Publisher) -> None:
        self._publisher, self._store = publisher, publisher.app.store

    @asynccontextmanager
    async def _answer(self, interaction: Interaction) -> AsyncIterator[Answer]:
        """A new message for a table to take over. It is removed if none does."""
        await acknowledge(interaction, private=False)
        note_answer(interaction)
        channel_id = interaction.channel_id or 0
        if (post := self._publisher.take_answer(interaction, channel_id)) is not None:
            token = ClickToken(interaction)
            answer = Answer(post, token)
        else:
            await make_way(interaction)
            message = await interaction.followup.send("…", silent=True, wait=True)
            token = ClickToken(interaction, message.id)
            answer = Answer(Post(channel_id, message.id, 0), token)
        try:
            yield answer
        except Refusal:
            if post is not None:
                await interaction.edit_original_response(content="…")  # Or the refusal would take its place.
            await token.delete()
            raise

    async def _deal(self, interaction: Interaction, table: Table, answer: Answer | None) -> Match:
        user = interaction.user
        visitor = replace(await visitor_of(interaction), name=one_line(user.display_name) or user.name)
        table.expected = [user.id]
        return await self._store.create(table, visitor, None, partial(self._publisher.take_over, answer=answer))

    async def begin(self, interaction: Interaction, game: AnyGame, opener: str, rules: TableOptions) -> None:
        """Deal at once, or bring back the match that is under way with these rules."""
        words, user_id = await words_for(interaction), interaction.user.id
        await acknowledge(interaction, private=False)
        rules = replace(rules, turn_seconds=NO_CLOCK)
        game.check(rules.setup)
        for match in await self._store.open_tables_of(user_id):
            table = match.table
            if table.in_dm and table.opener == opener and rules in (table.rules, table.next_rules):
                await self.bring_back(interaction, table.id)
                if not dm.is_untouched(match) and await self._publisher.wait_until_shown(table.id):
                    await tell(interaction, words("dm.under_way"))
                return
        await self._store.require_room(user_id)
        table = Table(game.key, opener, NO_SERVER, interaction.channel_id or 0, words.language, rules)
        async with self._answer(interaction) as answer:
            await self._deal(interaction, table, answer)

    async def bring_back(self, interaction: Interaction, table_id: int) -> None:
        """Move a table's message to the bottom."""
        async with self._answer(interaction) as answer:
            visitor = await visitor_of(interaction)
            async with self._store.changing(table_id) as match:
                match.greet(visitor)
            self._publisher.take_over(match, answer)
            self._publisher.publish(match)

    async def rematch(self, interaction: Interaction, old: Match, level: Level | None) -> None:
        table = old.table
        if table.rematch_id is not None or dm.was_dealt_again(table):
            rules = dm.coming_rules(table)
            await self.begin(interaction, old.game, table.opener, replace(rules, level=level or rules.level))
            return
        await self._store.require_room(interaction.user.id)
        async with self._answer(interaction) as answer:
            take_over = partial(self._publisher.take_over, answer=answer)
            await self._store.rematch(table.id, await visitor_of(interaction), level, take_over)

    async def deal_again(self, interaction: Interaction, old: Table) -> Match:
        """Begin the match that a cancelled one has given way to, in the same message."""
        table = Table(old.game, old.opener, NO_SERVER, old.channel_id, old.language, dm.coming_rules(old))
        return await self._deal(interaction, table, await self._publisher.release(old.id, interaction.user.id))
