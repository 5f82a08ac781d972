"""Daihinmin for the strong player."""

from engine.climbing.strong.model import Model
from engine.daihinmin import weights


class DaihinminModel(Model):
    """Only the first place scores."""

    parts, traits = weights.PARTS, weights.TRAITS
