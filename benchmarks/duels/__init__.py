"""One module for each game, named by its key, with `duel(trial: Trial) -> dict[str, Estimate]`."""
