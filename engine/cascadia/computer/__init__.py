"""The computer player: it shortlists turns by what they gain, then weighs each by the turn that could follow it."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from statistics import fmean

from engine.cascadia.computer.evaluation import Evaluation
from engine.cascadia.computer.turns import Plan, Planner
from engine.cascadia.landscape import Landscape
from engine.cascadia.legal import replacements
from engine.cascadia.moves import Move, Replace, Take
from engine.cascadia.rules import SLOTS, TURNS
from engine.cascadia.tiles import ELK, SPECIES, face
from engine.cascadia.view import CascadiaView

_SHORTLIST = 60
_MANY_ELK = 10
READINESS = 0.12
_MARKETS = 48
_REDRAWS = 40
_WORTH_REPLACING = 0.2

Candidate = tuple[int, int, Plan]
Market = list[tuple[str, int]]


def plain_turn(view: CascadiaView, slots: Sequence[int] = SLOTS) -> Take:
    """A sound turn with one of these pairs, which spends nothing and is found at once."""
    planner = Planner(view.board.landscape, Evaluation(view, TURNS - view.round))
    return move_of(view, candidates(view, planner, [(slot, slot) for slot in slots], 0)[0])


def careless_turn(view: CascadiaView, rng: Random) -> Take:
    """The easy player's lapse: any pair of the market, though sensibly laid."""
    return plain_turn(view, [rng.choice(SLOTS)])


def choose(view: CascadiaView, rng: Random) -> Move:
    evaluation = Evaluation(view, TURNS - view.round)
    planner = Planner(view.board.landscape, evaluation)
    if redraw := replacement(view, planner, evaluation.nature, rng):
        return redraw
    ranked = candidates(view, planner, view.pairs(), evaluation.nature)
    if view.round == TURNS:
        return move_of(view, ranked[0])
    return move_of(view, max(ranked[: shortlist_length(view)], key=outlook(view, rng)))


def shortlist_length(view: CascadiaView) -> int:
    """Many elk take long to split into rings, so fewer turns are then weighed."""
    crowding = view.board.landscape.animals[ELK].bit_count() - _MANY_ELK if view.cards[ELK] == "D" else 0
    return max(3, _SHORTLIST // max(1, 2 * crowding))


def move_of(view: CascadiaView, candidate: Candidate) -> Take:
    (tile, token, plan), numbers = candidate, view.board.numbers()
    return Take(tile, token, numbers[plan.cell], plan.rotation, None if plan.home is None else numbers[plan.home])


def land_after(view: CascadiaView, land: Landscape, candidate: Candidate) -> Landscape:
    tile, token, plan = candidate
    return plan.carried_out(land, face(view.tiles[tile - 1]), SPECIES.index(view.tokens[token - 1]))


def candidates(view: CascadiaView, planner: Planner, pairs: list[tuple[int, int]], price: float) -> list[Candidate]:
    found, seen = [], set()
    for tile, token in pairs:
        taken = view.tiles[tile - 1], view.tokens[token - 1]
        if taken not in seen:
            seen.add(taken)
            cost = price * (tile != token)
            for plan in planner.plans(face(taken[0]), SPECIES.index(taken[1])):
                found.append((tile, token, plan._replace(merit=plan.merit - cost, gain=plan.gain - cost)))
    return sorted(found, key=lambda candidate: -candidate[2].merit)


def replacement(view: CascadiaView, planner: Planner, price: float, rng: Random) -> Replace | None:
    """The replacement after which the best turn is, on average, better than the best one now."""
    moves = replacements(view)
    if not moves:
        return None
    merits = [{token: planner.plans(face(tile), n)[0].merit for n, token in enumerate(SPECIES)} for tile in view.tiles]
    anywhere = {token: max(merit[token] for merit in merits) - price for token in SPECIES}
    bag = view.bag()
    draws = [rng.sample(bag, len(SLOTS)) for _ in range(_REDRAWS)]

    def best(tokens: list[str], nature: int) -> float:
        paired = max([merit[token] for merit, token in zip(merits, tokens, strict=True)])
        return max(paired, *[anywhere[token] for token in tokens]) if nature else paired

    def expected(move: Replace) -> float:
        slots, paid = view.slots_replaced(move), bool(move.slots)
        markets = ([drawn[n - 1] if n in slots else view.tokens[n - 1] for n in SLOTS] for drawn in draws)
        return fmean(best(tokens, view.board.nature - paid) for tokens in markets) - price * paid

    value, move = max((expected(move), move) for move in moves)
    return move if value > best(list(view.tokens), view.board.nature) + _WORTH_REPLACING else None


def next_market(view: CascadiaView, tile: int, token: int, fresh: Market) -> Market:
    """Solo, two pairs are known to slide along. Otherwise the rivals are taken to leave little of this market."""
    if view.players > 1:
        return fresh
    tiles = [each for slot, each in enumerate(view.tiles, 1) if slot != tile]
    tokens = [SPECIES.index(each) for slot, each in enumerate(view.tokens, 1) if slot != token]
    return [*fresh[:2], *zip(tiles[:2], tokens[:2], strict=True)]


def outlook(view: CascadiaView, rng: Random) -> Callable[[Candidate], float]:
    """Values a turn together with the best one that could follow it."""
    land, tiles, bag = view.board.landscape, view.unseen_tiles(), [SPECIES.index(token) for token in view.bag()]
    markets = [list(zip(rng.choices(tiles, k=4), rng.sample(bag, 4), strict=True)) for _ in range(_MARKETS)]
    evaluation = Evaluation(view, TURNS - view.round - 1)

    def value(candidate: Candidate) -> float:
        tile, token, plan = candidate
        planner = Planner(land_after(view, land, candidate), evaluation)
        gain = cache(lambda pair: planner.best_gain(face(pair[0]), pair[1]))
        following = fmean(max(map(gain, next_market(view, tile, token, fresh))) for fresh in markets)
        return plan.gain + following + READINESS * evaluation.hope * planner.readiness()

    return value
