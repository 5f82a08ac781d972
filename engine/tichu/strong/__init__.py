"""The strong player: networks tuned by self-play, and a search that plays many made-up rounds at once with them."""
