"""Which of Tichu's decisions a review judges. The playouts are in `strong/review.py`."""

from collections.abc import Sequence
from random import Random

from engine.reviewer import Outcomes, Reviewer
from engine.tichu import legality
from engine.tichu.moves import Exchange, Grand, Move, Pass, Play, Tichu
from engine.tichu.view import Phase, TichuView


class TichuReviewer(Reviewer[Move, TichuView]):
    """Points are those of the round's margin. Playouts know no bomb out of turn, no forfeit and no choice of gift."""

    least_cost = 15
    world_weight = 0.5

    def can_judge(self, view: TichuView, made: Move) -> bool:
        match made:
            case Grand() | Exchange():
                return True
            case Tichu():
                return view.dealing or view.phase is Phase.PLAY
            case Play() if legality.on_turn(view):
                free = not legality.wish_binds(view)
                choice = len(legality.safe_plays(view)) > 1 or (free and bool(view.trick))
                return choice and not legality.ignores_wish(view, legality.checked_play(view, made))
            case Pass():
                return bool(legality.offered_plays(view)) and not legality.wish_binds(view)
        return False

    def alternatives(self, view: TichuView, made: Move, rng: Random) -> list[Move | None]:
        from engine.tichu.strong import review  # Late, so that only the workers load NumPy and the tables.

        return review.alternatives(view, made, rng)

    def try_out(self, view: TichuView, moves: Sequence[Move | None], rng: Random) -> list[Outcomes]:
        from engine.tichu.strong import review

        return review.try_out(view, moves, rng)
