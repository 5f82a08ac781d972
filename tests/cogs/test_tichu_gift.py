"""The Dragon's trick, given by name."""

from engine.tichu.view import Phase
from tests.cogs.tichu_tables import moves
from tests.engine.tichu.positions import after, position


async def test_the_dragons_trick_is_given_to_the_opponent_who_is_named(club):
    table_id = await club.start(people=4)
    hands = position("DRG 2g", "3g 4g", "5g 6g", "7g 8g", closing_window=False)
    won = after(hands, "0 play DRG", "1 pass", "2 pass", "3 pass")
    assert won.table.phase is Phase.GIFT
    await club.rig(table_id, won)
    giver, players = (await club.seated(table_id))[0], (await club.match(table_id)).table.players

    await giver.slash(club.channel, "tichu gift", to=players[2].name)
    assert await moves(club, table_id) == []
    await giver.slash(club.channel, "tichu gift", to=players[3].name.lower())
    assert [move[:2] for move in await moves(club, table_id)] == [(0, "gift 3")]
