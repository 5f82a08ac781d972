"""The three networks, and rounds played on by them."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from engine.search.network import Array, Network, NetworkSet, best_of_each
from engine.tichu.strong import features
from engine.tichu.strong.rounds import GIFTS, SIGN, Rounds
from engine.tichu.view import FULL_HAND

WEIGHTS = Path(__file__).with_name("weights.npz")
POINTS_A_UNIT = 100
MOVES_AT_ONCE = 1500
CALL_CHANCE = 0.475  # Of going out first with no call. A caller plays for it, and is helped.


class Options(NamedTuple):
    """The moves of several decisions, end to end, as the policy sees them."""

    situations: Array
    choices: Array
    owners: Array  # Which decision each move belongs to.
    starts: Array  # Where each decision's moves begin.

    @classmethod
    def of(cls, rounds: Rounds, rows: Array, owners: Array, moves: Array) -> Self:
        situations = features.situations(rounds, rows)
        starts = np.searchsorted(owners, np.arange(len(rows)))
        return cls(situations, features.choices(rounds, rows, situations, owners, moves), owners, starts)

    def log_chances(self, scores: Array) -> Array:
        scores = scores - np.maximum.reduceat(scores, self.starts)[self.owners]
        chances: Array = scores - np.log(np.add.reduceat(np.exp(scores), self.starts))[self.owners]
        return chances


@dataclass(frozen=True, slots=True)
class TichuNetworks(NetworkSet):
    """`reader` and `chooser` are the policy, and see one seat's cards. `judge` sees them all."""

    reader: Network  # Gives the chooser its context, and last the log odds of going out first.
    chooser: Network
    judge: Network

    def weigh(self, options: Options) -> tuple[Array, Array]:
        """The log of each move's chance of being chosen, and each decider's chance of going out first."""
        reading = self.reader(options.situations)
        scores = self.chooser(options.choices, reading[:, :-1][options.owners])[:, 0]
        return options.log_chances(scores), 0.5 + 0.5 * np.tanh(reading[:, -1] / 2)

    def weigh_in_parts(self, rounds: Rounds, rows: Array, owners: Array, moves: Array) -> tuple[Array, Array]:
        """The same for very many moves. All the leads of a search at once would take 17 MB."""
        starts = np.searchsorted(owners, np.arange(len(rows) + 1))
        cuts = [*dict.fromkeys(owners[::MOVES_AT_ONCE].tolist()), len(rows)]
        weighed = []
        for first, end in pairwise(cuts):
            part = slice(starts[first], starts[end])
            weighed.append(self.weigh(Options.of(rounds, rows[first:end], owners[part] - first, moves[part])))
        logs, chances = map(np.concatenate, zip(*weighed, strict=True))
        return logs, chances

    def margins(self, rounds: Rounds) -> Array:
        """Team 0's final margin in each round: known, or as the judge expects it."""
        margins, rows = rounds.banked.astype(float), np.flatnonzero(~rounds.over)
        if rows.size:
            margins[rows] += (
                POINTS_A_UNIT * SIGN[rounds.turn[rows]] * self.judge(features.positions(rounds, rows))[:, 0]
            )
        return margins

    def move(self, rounds: Rounds, rows: Array) -> None:
        """Make the policy's first choice in each of these rounds."""
        moves, deciding, owners, offered = open_moves(rounds, rows)
        if deciding.size:
            scores, chances = self.weigh_in_parts(rounds, rows[deciding], owners, offered)
            moves[deciding] = offered[best_of_each(scores, owners)]
            call(rounds, rows[deciding], moves[deciding], chances > CALL_CHANCE)
        rounds.play(rows, moves)

    def play_on(self, rounds: Rounds, turns: int) -> None:
        for _ in range(turns):
            if not (rows := np.flatnonzero(~rounds.over)).size:
                return
            self.move(rounds, rows)


@cache
def trained() -> TichuNetworks:
    return TichuNetworks.load(WEIGHTS)


def open_moves(rounds: Rounds, rows: Array) -> tuple[Array, Array, Array, Array]:
    """Each round's first legal move; the places in `rows` that have a choice; and those choices' owners and moves."""
    owners, moves = rounds.legal(rows)
    counts = np.bincount(owners)
    deciding = np.flatnonzero(counts > 1)
    renumbered = np.repeat(np.arange(len(deciding)), counts[deciding])
    return moves[counts.cumsum() - counts], deciding, renumbered, moves[counts[owners] > 1]


def call(rounds: Rounds, rows: Array, moves: Array, confident: Array) -> None:
    """Confident seats call Tichu with their first card, unless their team has a call."""
    seats = rounds.turn[rows]
    may = (rounds.counts[rows, seats] == FULL_HAND) & (rounds.first[rows] < 0) & (rounds.gifts[rows] == GIFTS)
    calling = confident & may & (moves > 0) & (rounds.stakes[rows, seats] + rounds.stakes[rows, seats ^ 2] == 0)
    rounds.stakes[rows[calling], seats[calling]] = 1
