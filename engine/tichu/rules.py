"""The house rules that a table may choose."""

from dataclasses import dataclass

from engine.options import Option


@dataclass(frozen=True, slots=True)
class TichuRules:
    """The options of one match. The defaults are the publisher's rules."""

    target_score: int = 1000
    rounds: int = 0
    grand_deal: str = "each"
    wish_scope: str = "round"
    phoenix_single: str = "half"
    phoenix_fulfils_wish: bool = False
    wish_enforcement: str = "block"
    last_trick_dragon: str = "gift"
    wish_bomb_escape: bool = True
    closing_window: bool = True
    out_of_turn_bombs: bool = True

    @property
    def has_closing_phase(self) -> bool:
        return self.closing_window and self.out_of_turn_bombs

    @property
    def phoenix_is_declared(self) -> bool:
        return self.phoenix_single == "declared"


OPTIONS = (
    Option("target_score", (300, 500, 1000, 2000), limits=(1, 10_000), featured=True),
    Option("rounds", (0, 1, 2, 4, 8), limits=(0, 100), featured=True),
    Option("grand_deal", ("each", "together")),
    Option("wish_scope", ("round", "trick")),
    Option("phoenix_single", ("half", "declared")),
    Option("phoenix_fulfils_wish", (False, True)),
    Option("wish_enforcement", ("block", "forfeit")),
    Option("last_trick_dragon", ("gift", "keep")),
    Option("wish_bomb_escape", (True, False)),
    Option("closing_window", (True, False)),
    Option("out_of_turn_bombs", (True, False)),
)
