"""Trains the Matgo networks by self-play.

The judge learns by temporal differences. At each turn every play is tried with the same flip, and the policy, which
sees one hand, learns to foretell how the judge, which sees both, will rank the results.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.gostop.strong import masks
from engine.gostop.strong.deals import Deals
from engine.gostop.strong.matgo import features
from engine.gostop.strong.matgo.features import MoverFeatures
from engine.gostop.strong.matgo.networks import SCORE_UNIT, WORTH, MatgoNetworks, as_outcomes, open_plays, outcomes_of
from engine.search.network import Array
from training.descent import Descent, fresh
from training.gostop.dealing import shuffled

BATCH = 1024
_STEPS = 12  # Of descent, for each batch.
_PRESETS = ("classic", "classic", "online")
_RATE = 0.007
_TRACE = 0.6  # The share of the judge's target that comes from later than the next turn.
_PLAIN_RIVALS = 0.5
_SLIPS = 0.05  # Plays made at random, so that the judge knows where bad ones lead.
_GOS = 0.3  # Going out always counts as a Stop, but some deals carry on, so that the networks know what follows a Go.
_GUESSED = 0.05  # The share of turns that the guesser studies.
_FOCUS = 0.1  # A play that is rated this far behind the best counts for about a third as much in the policy's training.


class _Examples(NamedTuple):
    """What each network was given, and what it should have said."""

    positions: Array
    outcomes: Array  # For the mover.
    situations: Array
    play_counts: Array  # Of each situation.
    choices: Array
    worths: Array
    suspects: Array
    held: Array


class _Turn(NamedTuple):
    """One turn of a batch of deals."""

    examples: _Examples
    going_on: Array  # The deals that have a next turn.
    went_out: Array  # Which of those go on only because of a Go.
    foreseen: Array  # What the judge expects in them, for this turn's mover.


def train(batches: int) -> MatgoNetworks:
    rng = np.random.default_rng(0)
    networks = _untrained(rng)
    descents = [Descent(network) for network in (networks.reader, networks.chooser, networks.guesser, networks.judge)]
    for batch in range(batches):
        deals = shuffled(_PRESETS[batch % len(_PRESETS)], BATCH, rng)
        plain = np.flatnonzero(rng.random(len(deals)) < _PLAIN_RIVALS)
        deals.plain[plain % 2, plain] = True
        _learn(descents, _play(networks, deals, rng), rng, _RATE * min((batch + 1) / 4, 1 - batch / batches))
        if (batch + 1) % 100 == 0:
            print(f"Matgo: {batch + 1} of {batches} batches", flush=True)
    return networks


def _untrained(rng: np.random.Generator) -> MatgoNetworks:
    deals = shuffled("classic", 8, rng)
    seen, plays = MoverFeatures(deals), deals.plays()
    return MatgoNetworks(
        reader=fresh(rng, seen.situations().shape[1], 64, 64),
        chooser=fresh(rng, seen.choices(plays).shape[1], 64, 32, 1),
        guesser=fresh(rng, seen.suspects(plays.owners, plays.cards).shape[1], 48, 16, 1),
        judge=fresh(rng, features.positions(deals).shape[1], 128, 48, 2),
    )


def _play(networks: MatgoNetworks, deals: Deals, rng: np.random.Generator) -> _Examples:
    turns = []
    while len(deals) and deals.left[0]:
        turn, deals = _take_turn(networks, deals, rng)
        turns.append(turn)
    for later, turn in pairwise(reversed(turns)):
        surprises = (-later.examples.outcomes - turn.foreseen) * ~turn.went_out[:, None]
        turn.examples.outcomes[turn.going_on] += _TRACE * surprises
    columns = zip(*(turn.examples for turn in turns), strict=True)
    return _Examples(*(np.concatenate([np.ascontiguousarray(part) for part in parts]) for parts in columns))


def _take_turn(networks: MatgoNetworks, deals: Deals, rng: np.random.Generator) -> tuple[_Turn, Deals]:
    seen, plays = MoverFeatures(deals), open_plays(deals)
    situations, choices = seen.situations(), seen.choices(plays)
    scores, after = (
        networks.chooser(choices, networks.reader(situations)[plays.owners])[:, 0],
        deals.copies(plays.owners),
    )
    won, (collected,) = after.play(plays)
    foreseen = -networks.expect(after) * ~won[:, None] * (after.left[0] > 0)
    outcomes = outcomes_of(won, collected) + foreseen

    best, at_random = plays.best(scores), plays.best(rng.random(len(scores)))
    made = np.where(rng.random(len(deals)) < _SLIPS, at_random, best)
    may_go = (after.left[1] > 0) & (after.ppeoks[1, made] < 3) & (rng.random(len(deals)) < _GOS)
    going_on = np.flatnonzero(~won[made] | may_go)
    after, went_out = after.copies(made[going_on]), won[made[going_on]]
    after.gos[1] += went_out
    after.needs[1] = np.where(went_out, after.points(after.piles[1]) + 1, after.needs[1])

    owners, cards = masks.spread(seen.unseen * (~deals.plain[0] & (rng.random(len(deals)) < _GUESSED)))
    examples = _Examples(
        features.positions(deals),
        outcomes[best],
        situations,
        np.bincount(plays.owners),
        choices,
        outcomes @ WORTH,
        seen.suspects(owners, cards),
        cards & deals.hands[1, owners] != 0,
    )
    return _Turn(examples, going_on, went_out, foreseen[made[going_on]]), after


def _learn(descents: list[Descent], examples: _Examples, rng: np.random.Generator, rate: float) -> None:
    reader, chooser, guesser, judge = descents
    for rows in np.array_split(rng.permutation(len(examples.positions)), _STEPS):
        judged = judge.network.activations(examples.positions[rows].astype(np.float32))
        judge.step(judged, (as_outcomes(judged[-1]) - examples.outcomes[rows]) * WORTH, rate)
    for rows in np.array_split(rng.permutation(np.flatnonzero(examples.play_counts > 1)), _STEPS):
        _learn_plays(reader, chooser, examples, rows, rate)
    for rows in np.array_split(rng.permutation(len(examples.suspects)), _STEPS // 2):
        guessed = guesser.network.activations(examples.suspects[rows].astype(np.float32))
        guesser.step(guessed, 0.5 + 0.5 * np.tanh(guessed[-1] / 2) - examples.held[rows, None], rate)


def _learn_plays(reader: Descent, chooser: Descent, examples: _Examples, rows: Array, rate: float) -> None:
    """Only the gaps between a turn's plays matter, and most of all between those that are near the best."""
    counts = examples.play_counts[rows]
    owners, starts = np.arange(len(rows)).repeat(counts), counts.cumsum() - counts
    places = (examples.play_counts.cumsum()[rows] - counts - starts)[owners] + np.arange(len(owners))
    read = reader.network.activations(examples.situations[rows].astype(np.float32))
    chosen = chooser.network.activations(examples.choices[places].astype(np.float32), read[-1][owners])

    scores = chosen[-1][:, 0] * SCORE_UNIT
    weights = np.exp((scores - np.maximum.reduceat(scores, starts)[owners]) / _FOCUS) + 0.05
    misses = scores - examples.worths[places]
    usual = np.add.reduceat(weights * misses, starts) / np.add.reduceat(weights, starts)
    slope = chooser.step(chosen, (weights * (misses - usual[owners]))[:, None], rate)

    summed = slope[starts]
    for later in range(1, counts.max()):  # Several times faster than `reduceat` over rows.
        summed[counts > later] += slope[starts[counts > later] + later]
    reader.step(read, summed, rate)
