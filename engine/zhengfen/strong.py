"""Zheng Fen for the strong player."""

from collections.abc import Sequence

from engine.climbing.strong.model import Model
from engine.climbing.strong.playout import Playout
from engine.zhengfen import weights


class ZhengfenModel(Model):
    """Tricks count, and the last player's go to the first."""

    parts, traits = weights.PARTS, weights.TRAITS
    unit = 45

    def points(self, ended: Playout) -> Sequence[int]:
        points, order = ended.won[:], ended.order
        points[order[-2]] += ended.pot
        points[order[0]] += points[order[-1]] + sum([group.points for group in ended.hands[order[-1]].groups])
        points[order[-1]] = 0
        return points
