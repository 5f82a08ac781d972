"""Tunes the strong computer players by self-play. Each game's module has a `train(arguments)`."""
