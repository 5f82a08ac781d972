"""The rules of every game: pure Python, with no clock, and no I/O but the reading of charts and weights."""
