"""The Hint button: the strong player's move for this seat, and a button that makes it."""

from collections.abc import Callable

from cogs.kit.app import Click
from cogs.kit.replies import redraw, show
from cogs.table.service import TableService, table_of
from engine.events import Seat
from engine.refusal import Refusal
from engine.table.match import Match
from render.hinting import hint
from render.screen import Effect, Submit
from render.table import wording
from render.table.menu import hint_screen
from render.table.seals import seal

HINT_SECONDS = 0.6


def _require_hints(match: Match, seat: Seat, deal: int) -> None:
    match.require_playing()
    if not match.table.has_hints:
        raise Refusal("hint.not_here")
    if deal not in match.waiting_deals(seat):
        raise Refusal("hint.not_now")


async def give_hint(click: Click) -> None:
    app, words = click.interaction.client, click.words
    match = await table_of(click)
    seat = match.seat_for(click.interaction.user.id)
    _require_hints(match, seat, deal := match.table.players[seat].open_deal)
    question = match.table.game, match.state_of(deal).view(seat), seat, wording.scene_of(match.table, words)
    notation, advice = await app.service(TableService).timers.computers.run(hint, *question, seconds=HINT_SECONDS)
    await show(click.interaction, hint_screen(advice, f"{seal(match, seat, deal)} {notation}", words), click.subject)


async def take_hint(click: Click) -> None:
    interaction, (sealed, _, notation) = click.interaction, click.argument.partition(" ")

    def offers(match: Match, seat: Seat, deal: int) -> dict[str, Callable[[], Effect]]:
        def take() -> Effect:
            _require_hints(match, seat, deal)
            match.table.players[seat].stood_in += 1  # The computer chose it, so it counts against a mark.
            match.table.players[seat].hints += 1
            match.table.hinted_moves.append(match.table.move_number + 1)
            return Submit(notation)

        return {seal(match, seat, deal): take}

    try:
        await interaction.client.service(TableService).play(interaction, click.subject, sealed, offers)
    except Refusal as refusal:
        if refusal.reason != "table.stale":
            raise
        await redraw(interaction, (click.words("hint.stale"),))
    else:
        await interaction.delete_original_response()  # The panel, just above, shows the move.


ROUTES = {"hint": give_hint, "take-hint": take_hint}
