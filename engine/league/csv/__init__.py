"""Results as CSV: reading files as people save them, comparing them with a league, and writing them."""
