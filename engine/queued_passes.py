"""The passes that a seat may queue for the trick on the table, in any game that has a pass."""

from collections.abc import Iterable
from enum import StrEnum

ABOUT_TO_GO_OUT = 2  # Cards in hand.


class PassPlan(StrEnum):
    """How long a seat goes on passing. The members are in the order of their buttons."""

    ONCE = "once"
    UNLESS = "unless"  # Until there is danger, such as an opponent who is about to go out.
    TRICK = "trick"


def any_about_to_go_out(counts: Iterable[int], top_size: int) -> bool:
    """Whether a hand of one of these sizes has very few cards, or just as many as the top play."""
    return any(count <= ABOUT_TO_GO_OUT or count == top_size for count in counts if count)
