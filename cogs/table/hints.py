"""The Hint button: the strong player's move for this seat, and a button that makes it."""

from cogs.kit.app import Click
from cogs.kit.replies import redraw, show
from cogs.table.service import TableService, carry_out, table_of
from engine.events import Seat
from engine.refusal import Refusal
from engine.table.match import Match
from render.hinting import hint
from render.screen import Screen, Style, Submit, act_button
from render.table import wording
from render.table.seals import seal

HINT_SECONDS = 0.6
LONGEST_NOTATION = 54  # What a custom id has room for.


def _require_hints(match: Match, seat: Seat) -> None:
    match.require_playing()
    if not match.table.has_hints:
        raise Refusal("hint.not_here")
    if seat not in match.state.waiting_on():
        raise Refusal("hint.not_now")


async def give_hint(click: Click) -> None:
    app, words = click.interaction.client, click.words
    match = await table_of(click)
    seat = match.seat_for(click.interaction.user.id)
    _require_hints(match, seat)
    question = match.table.game, match.state.view(seat), seat, wording.scene_of(match.table, words)
    notation, advice = await app.service(TableService).timers.computers.run(hint, *question, seconds=HINT_SECONDS)
    screen: Screen = (words("hint.text", move=advice.move, reason=advice.reason),)
    if len(notation) <= LONGEST_NOTATION:
        argument = f"{seal(seat, match.state.decision(seat))} {notation}"
        screen += ((act_button(words("hint.take"), "take-hint", argument, Style.MAIN),),)
    await show(click.interaction, screen, click.subject)


async def take_hint(click: Click) -> None:
    sealed, _, notation = click.argument.partition(" ")
    async with click.interaction.client.service(TableService).changing(click.interaction, click.subject) as (
        match,
        visitor,
    ):
        seat = match.attend(visitor)
        if fresh := sealed == seal(seat, match.state.decision(seat)):
            _require_hints(match, seat)
            match.table.players[seat].stood_in += 1  # The computer chose it, so it counts against a mark.
            carry_out(match, seat, Submit(notation))
    if fresh:
        await click.interaction.delete_original_response()  # The panel, just above, shows the move.
    else:
        await redraw(click.interaction, (click.words("hint.stale"),))


ROUTES = {"hint": give_hint, "take-hint": take_hint}
