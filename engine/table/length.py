"""How many deals a table plays at once, and how long its match will take."""

from math import ceil, log2

from engine.deals import MOST_AT_ONCE
from engine.game import AnyGame
from engine.table.table import HOUR, TableOptions

USUAL_WAVE = 4
LIVE_TURN_SECONDS = 8
# Fitted to `./run bench calendar`, where people in three time zones look in four times a day.
SLOW_TURN_SECONDS = 3.5 * HOUR
LONGER_A_DOUBLING = 0.1  # The slowest of more deals takes longer.
SKIPPING = 0.65


def most_at_once(game: AnyGame, rules: TableOptions, players: int) -> int:
    length = game.separate_deals.length(rules.setup, players) if game.separate_deals and rules.slow else None
    return 1 if length is None else min(MOST_AT_ONCE, length.deals or MOST_AT_ONCE)


def at_once(game: AnyGame, rules: TableOptions, players: int) -> int:
    """Unless the lobby chose otherwise, a slow table plays all its deals at once, or waves of four."""
    most = most_at_once(game, rules, players)
    if rules.at_once is not None or most == 1 or game.separate_deals is None:
        return min(most, rules.at_once or 1)
    length = game.separate_deals.length(rules.setup, players)
    return most if length and length.deals else USUAL_WAVE


def in_waves(game: AnyGame, rules: TableOptions, players: int) -> bool:
    """Whether some deals must wait until all those before them have ended."""
    length = game.separate_deals.length(rules.setup, players) if game.separate_deals else None
    return length is not None and length.in_waves and at_once(game, rules, players) != length.deals


def expected_seconds(game: AnyGame, rules: TableOptions, players: int) -> float | None:
    if not (turns := game.expected_turns(rules.setup, players)):
        return None
    seconds = turns * (SLOW_TURN_SECONDS if rules.slow else LIVE_TURN_SECONDS) * (SKIPPING if rules.skip else 1)
    if (together := at_once(game, rules, players)) == 1:
        return seconds
    deals = max(1, round(turns / game.turns_a_deal(players)))
    return seconds / deals * ceil(deals / together) * (1 + LONGER_A_DOUBLING * log2(together))
