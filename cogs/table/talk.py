"""The Say button: a reaction or a short line, for the whole table."""

from cogs.kit.app import Click
from cogs.kit.forms import open_form
from cogs.kit.replies import show
from cogs.kit.routing import number_in
from cogs.table.service import TableService, table_of
from engine.refusal import Refusal
from engine.table import talk
from render.forms import Field
from render.plain import one_line
from render.screen import Act
from render.table.talk import REACTIONS, say_screen


async def offer(click: Click) -> None:
    match = await table_of(click)
    match.seat_for(click.interaction.user.id)
    if not talk.can_talk(match.table):
        raise Refusal("talk.off")
    await show(click.interaction, say_screen(click.words), click.subject)


async def _say(click: Click, text: str) -> None:
    interaction = click.interaction
    async with interaction.client.service(TableService).changing(interaction, click.subject) as (match, visitor):
        talk.say(match, visitor, text)
    if interaction.message is not None and interaction.message.flags.ephemeral:
        await interaction.delete_original_response()  # The panel, just above, shows the remark.


async def react(click: Click) -> None:
    if (number := number_in(click.argument)) >= len(REACTIONS):
        raise Refusal("general.outdated")
    await _say(click, REACTIONS[number])


async def ask_remark(click: Click) -> None:
    field = Field(click.words("talk.field"), longest=talk.LONGEST)
    await open_form(click, click.words("talk.say"), Act("remark"), {"text": field})


async def remark(click: Click) -> None:
    await _say(click, one_line(click.fields()["text"], talk.LONGEST + 1))


ROUTES = {"say": offer, "react": react, "remark": remark}
MODAL_ROUTES = {"ask-remark": ask_remark}
