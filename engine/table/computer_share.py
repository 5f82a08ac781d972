"""When a seat's result is the computer's doing more than its player's."""

from collections.abc import Iterable

from engine.table.match import MadeBy


def played_by_computer(makers: Iterable[str]) -> bool:
    """Whether it made over a quarter of the seat's decisions. It also chooses the move of a timeout."""
    decided = [maker for maker in makers if maker != MadeBy.FORCED]
    return 4 * sum(maker in (MadeBy.COMPUTER, MadeBy.TIMEOUT) for maker in decided) > len(decided)
