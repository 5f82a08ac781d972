"""Trains a pass-loop game's evaluation: at each turn it plays every candidate out, and fits the differences."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from random import Random

from engine.climbing.game import ClimbingGame
from engine.climbing.strong.evaluation import Evaluation, shortlist
from engine.climbing.strong.model import Model
from engine.climbing.view import Phase
from engine.options import Setup
from training.fitting import Examples, deals_asked_for, write_weights

_CANDIDATES = 5
_WANDERING = 0.12  # How often a move is picked at random, so that the examples cover more than one way to play.


def _learn(game: ClimbingGame, players: int, seed: str, examples: Examples, rng: Random) -> None:
    match, _ = game.start(Setup(game.presets[0], players), players, seed)
    while match.table.phase != Phase.PLAY:
        seat = match.waiting_on()[0]
        match, _ = match.apply(seat, game.decide(match.view(seat)))
    model: Model = game.model_type(match.table, game.state_type)
    sorter = model.sorter
    playout, undealt = model.table.dealt(list(map(sorter.hand, match.hands))), list(map(sorter.height, match.stock))
    while len(playout.out) < playout.last_out:
        me, hands = playout.turn, playout.hands
        plays = shortlist(playout, hands[me], sorter.plays(hands[me], playout.top), _CANDIDATES)
        moves = [*plays, *([None] if playout.top else [])]
        if len(moves) > 1 and all(play.size < hands[me].size for play in plays):
            others = [group for seat, hand in enumerate(hands) if seat != me for group in hand.groups]
            unseen = [*undealt, *[sorter.height(card) for group in others for card in group.cards]]
            evaluation, tried = Evaluation(playout, hands[me], [hand.size for hand in hands], unseen), []
            for move in moves:
                trial = playout.dealt(hands)
                trial.play(move)
                tried.append((evaluation.terms(move), model.worth(trial.finish(), me)))
            examples.add(tried)
        playout.play(rng.choice(moves) if rng.random() < _WANDERING else playout.choose())


def _first_guess(trait: str) -> float:
    """The fit needs somewhere to start: the less exposed a combination is, the better."""
    number = trait.replace(":", " ").split()[-1]
    return 1.0 if trait == "always" else -int(number) / 3 if trait.startswith("burden") else 1 - int(number) / 5


def train_game(game: ClimbingGame, arguments: Sequence[str], *, players: Sequence[int], deals: int) -> None:
    """`players` are the sizes of table to deal for, in turn. `arguments` may ask for another number of `deals`."""
    examples, rng = Examples(), Random("training")
    for number in range(deals_asked_for(game.key, deals, arguments)):
        _learn(game, players[number % len(players)], f"training:{number}", examples, rng)
    guesses = {name: _first_guess(name) for name in examples.traits}
    parts, traits = examples.weights(guesses, part_ridge=120, trait_ridge=1.5)
    weights = import_module(f"engine.{game.key}.weights")
    write_weights(Path(str(weights.__file__)), game.key, PARTS=parts, TRAITS=traits)
