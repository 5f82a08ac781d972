"""The colours that the art and the pictures share."""

NIGHT, PANEL, RAISED = "#16211e", "#22322d", "#354a42"
CREAM, MIST, INK, GOLD, WHITE = "#fbf3df", "#a9bdb3", "#1d1a17", "#ffd23f", "#ffffff"
HABITAT_COLOURS = ("#8d93a5", "#2c7546", "#efc94c", "#a3cf7c", "#3d96dc")
SPECIES_COLOURS = ("#4b2e20", "#8f7426", "#d93a68", "#4452c4", "#e8630f")
