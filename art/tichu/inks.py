"""The deck's few colours. Keeping them few leaves the pictures' palette room for smooth edges."""

INK = "#22202b"
PAPER = "#fffaf0"
GOLD, PALE_GOLD, ORANGE = "#f7c548", "#fdeab0", "#ee8a2f"
SKIN, BROWN = "#f9d9b8", "#8a4a26"
CRIMSON, VIOLET, SKY = "#9c1b2a", "#40246b", "#8fd0f0"
