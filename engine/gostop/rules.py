"""The house rules: every option, and the values that the presets give them."""

from dataclasses import dataclass
from typing import Any, Literal

from engine.options import Option, Setup, Value

PRESETS = ("classic", "online", "missions")
_SWITCH = (False, True)

OPTIONS = (
    Option("hands", (0, 1, 3, 5, 10, 20), limits=(0, 100), featured=True),
    Option("bonus_cards", (0, 2, 3), featured=True),
    Option("target", (3, 5, 7, 10), limits=(1, 50)),
    Option("bonus_steal", _SWITCH),
    Option("rain_chodan", _SWITCH),
    Option("gukjin", ("first_out", "free")),
    Option("go_formula", ("plus_two", "plus_all")),
    Option("pibak_max", tuple(range(10))),
    Option("pibak_zero_safe", _SWITCH),
    Option("meong", ("meongbak", "meongtta", "off")),
    Option("meong_godori", _SWITCH),
    Option("matgo_gobak", _SWITCH),
    Option("first_ppeok", (0, 3, 5, 7), limits=(0, 50)),
    Option("ppeok_chain", _SWITCH),
    Option("first_ttadak", (0, 3, 5, 7), limits=(0, 50)),
    Option("three_ppeok", _SWITCH),
    Option("stack_steal", _SWITCH),
    Option("own_stack_double", _SWITCH),
    Option("bomb_steal", _SWITCH),
    Option("two_card_bomb", _SWITCH),
    Option("last_turn", ("final", "own", "none")),
    Option("chongtong", (0, 3, 5, 7, 10), limits=(0, 50)),
    Option("field_four", ("redeal", "nagari")),
    Option("nagari_cap", (1, 2, 4, 8, 16)),
    Option("four_active", _SWITCH, fewest_seats=4),
    Option("sale_points", (0, 1, 2, 3), limits=(0, 50), fewest_seats=4),
    Option("sale_doubles", _SWITCH, fewest_seats=4),
    Option("missions", _SWITCH),
    Option("push", _SWITCH),
)


@dataclass(frozen=True, slots=True)
class GoStopRules:
    """Every option's value in one deal. The defaults are the classic game for three."""

    hands: int = 0
    bonus_cards: int = 0
    target: int = 3
    bonus_steal: bool = False
    rain_chodan: bool = False
    gukjin: Literal["first_out", "free"] = "first_out"
    go_formula: Literal["plus_two", "plus_all"] = "plus_two"
    pibak_max: int = 5
    pibak_zero_safe: bool = True
    meong: Literal["meongbak", "meongtta", "off"] = "meongbak"
    meong_godori: bool = False
    matgo_gobak: bool = True
    first_ppeok: int = 3
    ppeok_chain: bool = False
    first_ttadak: int = 0
    three_ppeok: bool = False
    stack_steal: bool = True
    own_stack_double: bool = False
    bomb_steal: bool = False
    two_card_bomb: bool = False
    last_turn: Literal["final", "own", "none"] = "final"
    chongtong: int = 0
    field_four: Literal["redeal", "nagari"] = "redeal"
    nagari_cap: int = 8
    four_active: bool = False
    sale_points: int = 1
    sale_doubles: bool = False
    missions: bool = False
    push: bool = False


_ONLINE: dict[str, Value] = {
    "bonus_cards": 3,
    "gukjin": "free",
    "go_formula": "plus_all",
    "meong": "meongtta",
    "ppeok_chain": True,
    "first_ttadak": 3,
    "three_ppeok": True,
    "own_stack_double": True,
    "bomb_steal": True,
    "last_turn": "own",
    "chongtong": 10,
    "field_four": "nagari",
    "sale_doubles": True,
}
_FOR_THREE: dict[str, dict[str, Value]] = {"classic": {}, "online": _ONLINE}
_FOR_TWO: dict[str, dict[str, Value]] = {
    "classic": {"target": 7},
    "online": {
        **_ONLINE,
        "target": 7,
        "bonus_cards": 2,
        "bonus_steal": True,
        "pibak_max": 7,
        "first_ppeok": 7,
        "first_ttadak": 7,
        "two_card_bomb": True,
    },
}
for _presets in (_FOR_TWO, _FOR_THREE):
    _presets["missions"] = {**_presets["online"], "missions": True, "push": True}


def rules_for(setup: Setup, players: int) -> GoStopRules:
    values: dict[str, Any] = (_FOR_TWO if players == 2 else _FOR_THREE)[setup.preset] | setup.chosen
    return GoStopRules(**values)
