"""The rules of every game: pure Python, with no I/O and no clock."""
