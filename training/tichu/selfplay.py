"""Rounds of self-play, from the deal to the score, and what each decision in them turned out to be worth."""

from typing import NamedTuple

import numpy as np

from engine.search.network import Array, best_of_each
from engine.tichu.cards import DECK, RANKS
from engine.tichu.computer.calling import power
from engine.tichu.strong import catalogue, features
from engine.tichu.strong.networks import POINTS_A_UNIT, Options, TichuNetworks, call, open_moves
from engine.tichu.strong.rounds import GIFTS, SIGN, Rounds
from engine.tichu.view import FIRST_DEAL, FULL_HAND

TRACE = 0.8  # How much of a decision's worth is taken from what followed, and not from the judge's next opinion.
CALL_CHANCES = (0.45, 0.75)  # Callers vary in boldness, so that all kinds of call are met.
GRAND_POWERS = (2.6, 4.0)
_POWER = np.array([power((card,)) for card in DECK])


class Examples(NamedTuple):
    """Decisions. Worth is in hundreds of points, for the team that decided."""

    situations: Array
    positions: Array
    counts: Array  # Of each decision's choices.
    picks: Array  # Among its own choices.
    log_chances: Array
    advantages: Array
    worths: Array
    went_first: Array
    choices: Array


def deal(rng: np.random.Generator, count: int) -> Rounds:
    """Rounds in which Grand Tichu has been answered, and the exchange is to come."""
    order = rng.permuted(np.tile(np.arange(len(DECK)), (count, 1)), axis=1)
    rounds = Rounds.holding(order.argsort(axis=1) // FULL_HAND)
    powers = _POWER[order].reshape(count, 4, FULL_HAND)[:, :, :FIRST_DEAL].sum(axis=2)
    grand = powers > rng.uniform(*GRAND_POWERS, (count, 4))
    grand[:, 2:] &= ~grand[:, :2]
    rounds.stakes[:], rounds.gifts[:] = 2 * grand, 0
    rounds.suited[:] = catalogue.suits_allow(np.zeros(len(DECK), dtype=bool))
    return rounds


def draw_suits(rng: np.random.Generator, rounds: Rounds) -> None:
    """The exchange moves ranks only, so the suits are drawn after it."""
    held = rounds.hands[:, None, :] >> 3 * np.array(RANKS)[:, None] & 7
    holders = (held.cumsum(axis=2)[:, :, None, :] <= np.arange(4)[:, None]).sum(axis=3)
    owners = np.pad(rng.permuted(holders, axis=2).reshape(len(held), -1), ((0, 0), (2, 2)))
    rounds.suited[:] = Rounds.holding(owners).suited


def play(networks: TichuNetworks, rng: np.random.Generator, count: int) -> Examples:
    rounds, boldness = deal(rng, count), rng.uniform(*CALL_CHANCES, (count, 4))
    turns, seen = [], []
    for number in range(1000):
        if not (rows := np.flatnonzero(~rounds.over)).size:
            break
        if number == GIFTS:
            draw_suits(rng, rounds)
        moves, deciding, owners, offered = open_moves(rounds, rows)
        if (live := rows[deciding]).size:
            options, positions = Options.of(rounds, live, owners, offered), features.positions(rounds, live)
            scores, chances = networks.weigh(options)
            picks, seats = best_of_each(scores + rng.gumbel(size=len(scores)), owners), rounds.turn[live]
            turns.append((live, seats, rounds.banked[live] / POINTS_A_UNIT, networks.judge(positions)[:, 0]))
            seen.append(
                (
                    options.situations,
                    positions,
                    np.bincount(owners),
                    picks - options.starts,
                    scores[picks],
                    options.choices,
                )
            )
            moves[deciding] = offered[picks]
            call(rounds, live, moves[deciding], chances > boldness[live, seats])
        rounds.play(rows, moves)
    situations, positions, counts, picks, log_chances, choices = map(np.concatenate, zip(*seen, strict=True))
    advantages, worths, went_first = _hindsight(rounds, turns)
    return Examples(situations, positions, counts, picks, log_chances, advantages, worths, went_first, choices)


def _hindsight(rounds: Rounds, turns: list[tuple[Array, Array, Array, Array]]) -> list[Array]:
    outlook, found = rounds.banked / POINTS_A_UNIT, []
    for rows, seats, banked, expected in reversed(turns):
        worths = (outlook[rows] - banked) * SIGN[seats]
        found.append((worths - expected, worths, rounds.first[rows] == seats))
        outlook[rows] = TRACE * outlook[rows] + (1 - TRACE) * (banked + expected * SIGN[seats])
    return [np.concatenate(column).astype(np.float32) for column in zip(*reversed(found), strict=True)]
