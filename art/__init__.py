"""The card art as SVG, and the script that turns it into the sprites that ship."""
