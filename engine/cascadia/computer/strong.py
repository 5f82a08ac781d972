"""The strong player: it takes the normal player's best few turns, and plays each on for some turns more."""

from functools import cache
from random import Random

from engine.cascadia import computer
from engine.cascadia.computer import Candidate, Market
from engine.cascadia.computer.evaluation import Evaluation
from engine.cascadia.computer.turns import Planner
from engine.cascadia.landscape import Landscape
from engine.cascadia.moves import Move
from engine.cascadia.rules import SLOTS, TURNS
from engine.cascadia.tiles import SPECIES, face
from engine.cascadia.view import CascadiaView
from engine.game import Budget
from engine.search.refine import refine

_FINALISTS = 6
_DEPTH = 3  # Turns after the one being chosen.
_TO_THE_END = 4  # With no more turns than this to come, it plays them all and counts the real score.
_CHANCE_LEFT = 0.6  # That one rival leaves a given pair in the market, both its halves.
_ERROR, _NOISE = 0.3, 1.8  # In points.


def search(view: CascadiaView, rng: Random, more: Budget) -> Move:
    if view.round == TURNS:
        return computer.choose(view, rng)
    evaluation = Evaluation(view, TURNS - view.round)
    planner = Planner(view.board.landscape, evaluation)
    if replacement := computer.replacement(view, planner, evaluation.nature, rng):
        return replacement
    shortlist = computer.candidates(view, planner, view.pairs(), evaluation.nature)[: computer.shortlist_length(view)]
    # The normal player's whole work is done whatever the budget, so that with no time left this plays as that does.
    value = computer.outlook(view, rng)
    values = {candidate: value(candidate) for candidate in shortlist}
    finalists = sorted(values, key=values.__getitem__, reverse=True)[:_FINALISTS]
    playouts = _Playouts(view, rng)
    opinions = {candidate: values[candidate] for candidate in finalists}
    return computer.move_of(view, refine(opinions, playouts.draw, playouts.worth, more, error=_ERROR, noise=_NOISE))


class _Playouts:
    """The mover's next turns, each the best-looking of its market. They spend no nature tokens."""

    def __init__(self, view: CascadiaView, rng: Random) -> None:
        self._view, self._rng, left = view, rng, TURNS - view.round
        self._ends = left <= _TO_THE_END
        self._evaluations = [Evaluation(view, left - turn - 1) for turn in range(left if self._ends else _DEPTH)]
        self._tiles, self._bag = view.unseen_tiles(), [SPECIES.index(token) for token in view.bag()]
        self._first = cache(self._after)

    def draw(self) -> tuple[list[Market], list[bool]]:
        """A fresh market for each turn, and which of the present pairs the rivals leave."""
        rng, size, stays = self._rng, len(SLOTS), _CHANCE_LEFT ** (self._view.players - 1)
        draws = [(rng.choices(self._tiles, k=size), rng.sample(self._bag, size)) for _ in self._evaluations]
        return [list(zip(*drawn, strict=True)) for drawn in draws], [rng.random() < stays for _ in SLOTS]

    def _after(self, candidate: Candidate) -> tuple[Landscape, Planner]:
        land = computer.land_after(self._view, self._view.board.landscape, candidate)
        return land, Planner(land, self._evaluations[0])

    def _first_market(self, candidate: Candidate, fresh: Market, left: list[bool]) -> Market:
        view = self._view
        if view.players == 1:
            return computer.next_market(view, *candidate[:2], fresh)
        present = zip(view.tiles, map(SPECIES.index, view.tokens), strict=True)
        pairs = zip(SLOTS, present, fresh, left, strict=True)
        return [old if stays and slot not in candidate[:2] else new for slot, old, new, stays in pairs]

    def worth(self, world: tuple[list[Market], list[bool]], candidate: Candidate) -> float:
        (markets, left), (land, planner), total = world, self._first(candidate), candidate[2].gain
        for turn, evaluation in enumerate(self._evaluations):
            market = markets[turn] if turn else self._first_market(candidate, markets[0], left)
            planner = Planner(land, evaluation) if turn else planner
            offers = [(planner.plans(face(tile), species)[0], tile, species) for tile, species in market]
            plan, tile, species = max(offers, key=lambda offer: offer[0].merit)
            land, total = plan.carried_out(land, face(tile), species), total + plan.gain
        if not self._ends:
            return total + plan.merit - plan.gain + computer.READINESS * evaluation.hope * planner.readiness()
        nature = (land.keystones & sum(land.animals)).bit_count() - (candidate[0] != candidate[1]) * evaluation.nature
        corridors = sum([evaluation.corridor(habitat, size) for habitat, size in enumerate(land.largest)])
        return sum([card.score(land.animals) for card in evaluation.cards]) + corridors + nature
