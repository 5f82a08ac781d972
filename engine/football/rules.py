"""The options that a table may choose."""

from dataclasses import dataclass

from engine.options import Option

QUARTERS = 4


@dataclass(frozen=True, slots=True)
class FootballRules:
    """The options of one match. Sixteen plays a quarter is the board game's rule."""

    quarter_plays: int = 16
    overtime: str = "one"

    def stops_play(self, quarter: int) -> bool:
        """Whether the possession is gone at the end of this quarter."""
        return quarter in (2, QUARTERS) or (quarter > QUARTERS and self.overtime != "until_won")


OPTIONS = (
    Option("quarter_plays", (4, 8, 12, 16), limits=(2, 32), featured=True),
    Option("overtime", ("one", "none", "until_won"), featured=True),
)
