"""What the seven climbing games share. `view`, `plays` and `typed` hold all that a presenter needs."""
