"""Favours the made-up hands that explain what the others did: their calls, their plays and their passes."""

import numpy as np

from engine.search.network import Array
from engine.tichu.combos import Kind
from engine.tichu.strong import catalogue, features, worlds
from engine.tichu.strong.catalogue import PASS
from engine.tichu.strong.networks import TichuNetworks, open_moves
from engine.tichu.strong.rounds import Rounds
from engine.tichu.view import FULL_HAND, Call, TichuView, others_of, partner_of

DEALT_FOR_CALLS, DEALT_FOR_TURNS = 8, 3  # For each world that is kept.
TURNS_RECALLED = 8
WHIM = 0.15  # People do not play as the policy does, so any legal move keeps this much of a chance.


def likely_worlds(networks: TichuNetworks, view: TichuView, rng: np.random.Generator, count: int) -> Array:
    owners = worlds.deal_unseen(view, rng, count * (DEALT_FOR_CALLS if any(view.calls) else DEALT_FOR_TURNS))
    owners = _resampled(owners, _fit_to_calls(networks, view, owners), rng, count * DEALT_FOR_TURNS)
    return _resampled(owners, _fit_to_turns(networks, view, owners), rng, count)


def _resampled(owners: Array, weights: Array, rng: np.random.Generator, count: int) -> Array:
    totals = np.cumsum(weights + 1e-30)
    kept: Array = owners[np.searchsorted(totals, (np.arange(count) + rng.random()) / count * totals[-1])]
    return kept


def _opening(view: TichuView, owners: Array) -> Rounds:
    """The rounds as they stood after the exchange."""
    owners = owners.copy()
    for played in view.plays:
        owners[:, worlds.places(played.combo.cards)] = played.seat
    return Rounds.holding(owners)


def _fit_to_calls(networks: TichuNetworks, view: TichuView, owners: Array) -> Array:
    rounds, rows, weights = _opening(view, owners), np.arange(len(owners)), np.ones(len(owners))
    for seat in others_of(view.me):
        declined = view.counts[seat] < FULL_HAND and not view.calls[partner_of(seat)]
        if view.calls[seat] or declined:
            rounds.turn[:] = seat
            log_odds = networks.reader(features.situations(rounds, rows))[:, -1]
            tempted = 0.5 + 0.5 * np.tanh(log_odds - 0.4)
            weights *= tempted + 0.005 if view.calls[seat] else 1 - 0.8 * tempted
    return weights


def _fit_to_turns(networks: TichuNetworks, view: TichuView, owners: Array) -> Array:
    rounds, rows, weights = _opening(view, owners), np.arange(len(owners)), np.ones(len(owners))
    rounds.stakes[:] = [2 * (call is Call.GRAND) for call in view.calls]
    rounds.wishes[:] = view.wish or 0
    turns = list(worlds.turns_of(view))
    recalled = [at for at, turn in enumerate(turns) if turn.seat != view.me][-TURNS_RECALLED:]
    for at, (seat, top, combo) in enumerate(turns):
        move = PASS if combo is None else catalogue.number_of(combo)
        if top is None and rounds.top[0] != PASS:
            rounds.close(rows)
        rounds.turn[:] = seat
        if combo and view.calls[seat] is Call.TICHU and rounds.first[0] < 0:
            rounds.stakes[:, seat] = 1
        if at in recalled and not (combo and combo.kind is Kind.BOMB):
            weights *= _chance_of(networks, rounds, rows, move)
        if combo or at in recalled:
            rounds.play(rows, np.full(len(rows), move))
        else:
            rounds.passes_left -= 1
    return weights


def _chance_of(networks: TichuNetworks, rounds: Rounds, rows: Array, move: int) -> Array:
    only, deciding, owners, offered = open_moves(rounds, rows)
    chances = np.where(only == move, 1.0, 1e-6)
    if deciding.size:
        logs, _ = networks.weigh_in_parts(rounds, deciding, owners, offered)
        chances[deciding] = 1e-6 + np.bincount(owners, (offered == move) * (WHIM + (1 - WHIM) * np.exp(logs)))
    return chances
