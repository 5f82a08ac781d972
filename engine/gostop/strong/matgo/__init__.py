"""The strong player of the game for two: networks trained by self-play, and a search in NumPy."""
