"""The colours of the pictures and of the art in them."""

NIGHT, SLATE, STEEL = "#101823", "#223044", "#3a4d68"
PAPER, MIST, GOLD, SKY = "#fffaf0", "#aebdd0", "#ffd23f", "#8fc7ff"
GRASS, MOWN, CHALK = "#1f7040", "#257c48", "#8cc4a0"
RED, BLUE, PURPLE, LEATHER = "#d9333a", "#2f6be0", "#7d45d6", "#8a4420"
GAIN, LONG_GAIN, LOSS = "#1d4a3a", "#1f7040", "#5a2730"
TEAMS = ("#ff9a3d", "#4fdccb")
