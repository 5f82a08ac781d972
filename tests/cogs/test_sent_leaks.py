"""What the bot sends to a channel, and when, tells nothing of hidden cards. Only the delayed pass itself may."""

from datetime import UTC, datetime
from random import Random
from unittest import mock

import pytest

from engine.table import timing
from engine.table.clock import Clock
from engine.table.match import Match
from engine.table.settings import PersonalSettings
from engine.table.table import DAY, LIVE, Player, Status, Table, TableOptions
from engine.tichu.orders import Plan, StandingOrder
from engine.tichu.plays import bombs
from tests.cogs.tichu_tables import on_a_single
from tests.engine.playouts import some_states, tables
from tests.engine.tichu.positions import position
from tests.simulator.club import open_club, seen_in

IN_THE_CHANNEL = PersonalSettings(by_dm=False, auto_pass=True, remind_hours=1)


def notices_until_a_move(table, state, turn_seconds):
    """Who is told what and when, with every delayed pass put off until the time is nearly up."""
    clock = mock.Mock(Clock, now=lambda: now, wall=lambda: datetime(2026, 1, 1, tzinfo=UTC))
    clock.to_wall = lambda moment: clock.wall()
    players = [Player(seat + 1, str(seat), seen_at=-1000 * (seat % 2)) for seat in table.seats]
    stored = Table(table.key, table.key, 1, 1, "en", TableOptions(table.setup, turn_seconds), status=Status.PLAYING)
    stored.players, now, told = players, 0, []
    match = Match(stored, state, clock, {player.user_id: IN_THE_CHANNEL for player in players})
    with mock.patch.object(match.rng, "uniform", lambda low, high: turn_seconds - 1):
        while (now := max(now, timing.reschedule(match))) < turn_seconds - 1 and not match.steps:
            timing.keep_appointments(match)
            told.append((now, [(player.notice, player.notices) for player in players]))
    return told


@pytest.mark.parametrize("turn_seconds", [LIVE, DAY])
@pytest.mark.parametrize("table", {table.key: table for table in tables(0)}.values(), ids=str)
def test_notices_are_the_same_whatever_the_hidden_cards(table, turn_seconds):
    rng, rang = Random(str(table)), False
    for state in some_states(table, 12)[:-1]:
        twin = table.game.sample(state.view(None), rng)
        told = notices_until_a_move(table, state, turn_seconds)
        assert told == notices_until_a_move(table, twin, turn_seconds)
        rang |= any(count for _, players in told for _, count in players)
    assert rang


async def channel_after(folder, lead, hand, order, seconds, away=True):
    """Each request that concerns the channel, with its second, while seat 1 answers the lead with this hand."""
    folder.mkdir()
    async with open_club(folder) as club:
        for member in club.members[:4]:
            await member.slash(club.channel, "settings hand", where="channel")
            await member.slash(club.channel, "settings autopass", on=True)
        table_id, seats = await on_a_single(club)
        await club.rig(table_id, position(f"{lead} 2k", hand, "3k 4k", "3b 4r"))
        async with club.changing(table_id) as match:
            if order:
                view = match.state.view(1)
                match.table.players[1].order = str(StandingOrder.given(view, order, bombs(view.hand)[0].cards))
            match.table.players[1].seen_at -= 1000 * away
        seen = []
        with mock.patch.object(club.bot.store.rng, "uniform", lambda low, high: high):
            await seats[0].slash(club.channel, "tichu play", cards=lead)
            for second in range(seconds):
                public = [seen_in(message) for message in club.messages()]
                seen.append((second, len(club.sent(path=f"/channels/{club.channel.id}/")), public))
                await club.wait(1)
        return seen, f"<@{seats[1].id}>"


async def test_the_channel_cannot_tell_who_is_about_to_pass_automatically(tmp_path):
    can, mention = await channel_after(tmp_path / "can", "9g", "Ag 2g", None, 7)
    cannot, _ = await channel_after(tmp_path / "cannot", "9g", "7g 2g", None, 7)
    assert can == cannot
    assert any(mention in text for text in can[1][2])


async def test_the_channel_cannot_tell_that_a_queued_move_was_dropped(tmp_path):
    lead, hand = "9g 9k 9b 9r", "6g 6k 6b 6r 2g"
    dropped, _ = await channel_after(tmp_path / "dropped", lead, hand, Plan.BOMB, 3, away=False)
    plain, _ = await channel_after(tmp_path / "plain", lead, hand, None, 3, away=False)
    assert dropped == plain
