"""The button that pages through the rules which a guided game did not bring up."""

from cogs.kit.app import Click
from cogs.kit.replies import redraw, show
from cogs.kit.routing import number_in
from cogs.table.service import table_of
from engine.refusal import Refusal
from engine.table.replay import require_finished
from render.table.lessons import closing_screen


async def turn_page(click: Click) -> None:
    match, page = await table_of(click), number_in(click.argument)
    require_finished(match)
    if not match.table.rules.guided:
        raise Refusal("general.outdated")
    if (seat := match.table.seat_of(click.interaction.user.id)) is None:
        raise Refusal("table.not_seated")
    # The button for page 1 is on the panel, which must stay.
    await (redraw if page > 1 else show)(
        click.interaction, closing_screen(match, seat, page, click.words), click.subject
    )


ROUTES = {"lessons": turn_page}
