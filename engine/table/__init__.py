"""The rules of a table: its lobby, seats, clocks and agreements. The time and chance are passed in."""
