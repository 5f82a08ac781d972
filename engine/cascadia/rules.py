"""What a table may choose."""

from dataclasses import dataclass

from engine.cascadia.goals import SCENARIOS
from engine.cascadia.tiles import SPECIES_NAMES
from engine.cascadia.wildlife import FAMILY, INTERMEDIATE, LETTERS
from engine.options import Option

RANDOM, FROM_SET = "random", "set"
CARD_SETS = (RANDOM, *LETTERS.lower(), FAMILY, INTERMEDIATE)
TURNS = 20
SLOTS = range(1, 5)


@dataclass(frozen=True, slots=True)
class CascadiaRules:
    """The options of one game. A species' own card overrides `cards`, and a scenario overrides them all."""

    cards: str = RANDOM
    scenario: int = 0
    bear: str = FROM_SET
    elk: str = FROM_SET
    salmon: str = FROM_SET
    hawk: str = FROM_SET
    fox: str = FROM_SET
    bonuses: bool = True

    def card_set(self, drawn: str) -> str:
        """The cards to play with, given five letters drawn at random."""
        if self.scenario:
            return SCENARIOS[self.scenario].cards
        if self.cards in (FAMILY, INTERMEDIATE):
            return self.cards
        base = drawn if self.cards == RANDOM else self.cards * 5
        picked = (self.bear, self.elk, self.salmon, self.hawk, self.fox)
        return "".join(letter if own == FROM_SET else own for letter, own in zip(base, picked, strict=True)).upper()


OPTIONS = (
    Option("cards", CARD_SETS, featured=True),
    Option("scenario", (0, *SCENARIOS), featured=True),
    *(Option(name, (FROM_SET, *LETTERS.lower())) for name in SPECIES_NAMES),
    Option("bonuses", (True, False)),
)
