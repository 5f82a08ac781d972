"""Zheng Shangyou for the strong player."""

from engine.climbing.strong.model import Model
from engine.shangyou import weights


class ShangyouModel(Model):
    """The first two places score."""

    parts, traits = weights.PARTS, weights.TRAITS
    unit = 1.7
