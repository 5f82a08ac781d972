"""Each game's deck and colours. The art and the pictures both read them from here."""

from dataclasses import dataclass, replace

from render.drawing import Colour

MIST, RED, CORAL, MINT = "#c9c6cf", "#d42a35", "#ff8f80", "#6fd6a2"


@dataclass(frozen=True, slots=True)
class Theme:
    """`name` is that of its emblem, its card back and its scenery. `tally` is what the totals count."""

    name: str
    deck: str
    night: Colour
    plate: Colour
    felt: Colour
    tally: str = "points"


THEMES = {
    theme.name: theme
    for theme in (
        Theme("shangyou", "standard", "#0a1e29", "#1a3a4a", "#125c73"),
        Theme("zhengfen", "standard", "#141d0e", "#2c3b20", "#3a6127"),
        Theme("doudizhu", "standard", "#230d0d", "#46201d", "#7d1f1f"),
        Theme("daihinmin", "standard", "#0f132b", "#242b52", "#283b86", "wins"),
        Theme("dalmuti", "dalmuti", "#1c1026", "#38244a", "#542d75", "wins"),
        Theme("krass", "krass", "#1f1711", "#3e2f23", "#6e4625", "tokens"),
        Theme("bigtwo", "standard", "#101216", "#292d36", "#0f5548"),
    )
}
UPSIDE_DOWN = replace(THEMES["daihinmin"], name="revolution", felt="#8c2140")
