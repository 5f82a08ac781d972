"""Trains Krass Kariert's evaluation: at each turn it plays the likeliest candidates out, and fits the differences."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from engine.krass import GAME, weights
from engine.krass.computer import COST
from engine.krass.evaluation import terms
from engine.krass.playout import Playout
from engine.options import Setup
from training.fitting import Examples, deals_asked_for, write_weights

_CANDIDATES = 5
_DEALS = 600


def _learn(playout: Playout, examples: Examples, rng: Random) -> None:
    while playout.loser is None and (chosen := playout.choose()):
        me, others = playout.turn, [turn for turn in playout.turns() if turn != chosen]
        if others and chosen.hand:
            counts, tried = list(map(len, playout.hands)), []
            for turn in (chosen, *rng.sample(others, min(_CANDIDATES - 1, len(others)))):
                trial = playout.dealt(playout.hands, playout.stock)
                trial.play(turn)
                tried.append((terms(playout, playout.hands[me], counts, turn), -float(trial.loses(me))))
            examples.add(tried)
        playout.play(chosen)


def train(arguments: Sequence[str]) -> None:
    examples, rng = Examples(), Random("training")
    for number in range(deals_asked_for(GAME.key, _DEALS, arguments)):
        players = (4, 3, 4, 5)[number % 4]
        match, _ = GAME.start(Setup(GAME.presets[0], players), players, f"training:{number}")
        _learn(Playout(match.table).dealt(match.hands, match.stock), examples, rng)
    costs = {str(kind): cost for kind, cost in COST.items()}
    guesses = {name: 0.5 - costs.get(name.removeprefix("played ").split()[0], -0.5) for name in examples.traits}
    parts, traits = examples.weights(guesses, part_ridge=60, trait_ridge=0.2)
    write_weights(Path(weights.__file__), GAME.key, PARTS=parts, TRAITS=traits)
