"""The strong player's decisions. The policy proposes, and the search tries its proposals in made-up worlds."""

from random import Random

import numpy as np

from engine.game import Budget
from engine.search.network import Array
from engine.search.refine import refine_in_batches
from engine.tichu import computer, legality
from engine.tichu.cards import MAHJONG, RANK, RANKS, Cards, without
from engine.tichu.combos import Combo, readings
from engine.tichu.moves import Exchange, Grand, Move, Pass, Play, Tichu
from engine.tichu.plays import spare_first
from engine.tichu.scoring import ONE_TWO_POINTS
from engine.tichu.strong import beliefs, calls, catalogue, partnership, prospects, worlds
from engine.tichu.strong.networks import CALL_CHANCE, Options, TichuNetworks, trained
from engine.tichu.strong.rounds import GIFT_ORDER, SIGN, Rounds
from engine.tichu.view import SEATS, Phase, TichuView, partner_of

CANDIDATES = 4
LEAST_LOG_CHANCE = -5.0  # Beside the policy's favourite. A move below it is not tried.
WORLDS_A_STEP = 48
MOST_WORLDS = 20 * WORLDS_A_STEP
TURNS_AHEAD = 18  # The judge is a poor guide to a single move, so it is asked only some tricks later.
ENDGAME_CARDS = 14  # With so few left in all hands, rounds are played to their end.
POLICY_POINTS = 2.0  # What a unit of the policy's log chance is taken to be worth.
LOWEST_OPINION = -20.0  # In points. No endgame move is dropped untried, however little the policy likes it.
POLICY_KEPT = 0.2  # The share of the policy's opinion that no number of playouts removes.
# Resampled worlds repeat, so each counts as half. Hence an error of 10 / √2 points, and 2.5 × √2 standard errors.
POLICY_ERROR, CONFIDENCE = 7.0, 3.5
NOISE = 30.0  # In points.
MATCH_POINTS, MARGIN_KEPT = 200, 0.3  # In an endgame that may end the match: what winning it is worth, and a point.


def choose(view: TichuView, rng: Random, more: Budget) -> Move | None:
    if view.seat not in view.waiting_on:
        # A bomb that was worth playing on this trick was played in turn, unless an opponent would be out by then.
        return None if view.phase is Phase.CLOSING else computer.choose(view)
    if not view.answered[view.me]:
        return Grand(calls.wants_grand(view))
    if view.phase is Phase.GIFT:
        return computer.choose(view)
    networks, draws = trained(), np.random.default_rng(rng.getrandbits(64))
    table = worlds.rounds_at(view, worlds.deal_unseen(view, draws, 1))
    if view.dealing:
        return Exchange(_gifts(networks, view, table))
    combos = partnership.moves_allowed(view)
    moves = np.array([catalogue.PASS if combo is None else catalogue.number_of(combo) for combo in combos])
    logs, chance = weigh(networks, table, moves)
    combo = combos[_searched(networks, view, moves, logs, draws, more)]
    if combo is None:
        return Pass()
    # A call is put off until the first card, by when the most is known.
    may_call = legality.may_call_tichu(view) and not view.calls[partner_of(view.me)]
    if may_call and chance > CALL_CHANCE * calls.caution(view):
        return Tichu()
    return Play.reading(combo, wish_with(view, combo))


def weigh(networks: TichuNetworks, table: Rounds, moves: Array) -> tuple[Array, float]:
    logs, chances = networks.weigh(Options.of(table, np.zeros(1, dtype=int), np.zeros_like(moves), moves))
    return logs - logs.max(), float(chances[0])


def _gifts(networks: TichuNetworks, view: TichuView, table: Rounds) -> Cards:
    hand, given = spare_first(view.hand), dict[int, str]()
    for stage, onward in enumerate(GIFT_ORDER):
        cards = partnership.gifts_allowed(view, without(view.hand, tuple(given.values())), for_partner=onward == 2)
        cards = tuple(sorted(cards, key=hand.index))
        moves = np.array([catalogue.number_of(readings([card])[0]) for card in cards])
        table.gifts[:], table.turn[:] = 4 * stage, view.me
        best = int(weigh(networks, table, moves)[0].argmax())
        table.play(np.zeros(1, dtype=int), moves[best, None])
        given[onward] = cards[best]
    return given[1], given[2], given[3]


def wish_with(view: TichuView, combo: Combo) -> int | None:
    """With the lone Mahjong, the card that we gave the next player, which they must then spend."""
    rank = RANK[view.given[0]] if view.given and combo.cards == (MAHJONG,) else None
    return rank if rank in RANKS else None


def _match_worths(view: TichuView, rounds: Rounds, margins: Array) -> Array:
    """What our margins in finished rounds do for the match. The two scores follow from their sum and their margin."""
    calls_of_both = [sum(prospects.settled_calls(view, first, team) for team in (0, 1)) for first in SEATS]
    one_two = np.count_nonzero(rounds.counts, axis=1) == 2
    sums = np.where(one_two, ONE_TWO_POINTS, prospects.CARD_POINTS) + np.take(calls_of_both, rounds.first)
    chances = [
        prospects.match_chance(view, (both + margin) / 2, (both - margin) / 2)
        for both, margin in zip(sums.tolist(), margins.tolist(), strict=True)
    ]
    worths: Array = MARGIN_KEPT * margins + MATCH_POINTS * np.array(chances)
    return worths


def is_endgame(view: TichuView) -> bool:
    return sum(view.counts) <= ENDGAME_CARDS


def played_on(networks: TichuNetworks, view: TichuView, rounds: Rounds) -> tuple[Array, Array]:
    """Play these rounds on. Gives what each is worth to us, and our margin in it."""
    endgame = is_endgame(view)
    networks.play_on(rounds, 8 * ENDGAME_CARDS if endgame else TURNS_AHEAD)
    margins = SIGN[view.me] * networks.margins(rounds)
    deciding = endgame and calls.plays_for_match(view) and prospects.may_be_last(view)
    return _match_worths(view, rounds, margins) if deciding else margins, margins


def _searched(
    networks: TichuNetworks, view: TichuView, moves: Array, logs: Array, rng: np.random.Generator, more: Budget
) -> int:
    """The place of the best move: the policy's opinion, corrected by as much as the search has earned."""
    endgame = is_endgame(view)
    tried = np.argsort(-logs, kind="stable")[: CANDIDATES * (1 + endgame)]
    tried = tried if endgame else tried[logs[tried] > LEAST_LOG_CHANCE]
    opinions = {int(place): max(POLICY_POINTS * float(logs[place]), LOWEST_OPINION) for place in tried}

    def batch(places: list[int]) -> list[list[float]]:
        owners = beliefs.likely_worlds(networks, view, rng, WORLDS_A_STEP)
        rounds = worlds.rounds_at(view, owners).copies(np.repeat(np.arange(len(owners)), len(places)))
        rounds.play(np.arange(len(rounds.over)), np.tile(moves[places], len(owners)))
        worths = played_on(networks, view, rounds)[0].reshape(len(owners), -1)
        return [(worths[:, at] + POLICY_KEPT * opinions[place]).tolist() for at, place in enumerate(places)]

    return refine_in_batches(
        opinions, batch, more, error=POLICY_ERROR, noise=NOISE, confidence=CONFIDENCE, most_worlds=MOST_WORLDS
    )
