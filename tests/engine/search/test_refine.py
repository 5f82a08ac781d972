from random import Random

from engine.search.budget import steps
from engine.search.refine import refine, refine_in_batches

TRUTH = {"a": 0.0, "b": 0.3, "c": -0.2}


def pick(opinions, budget, tried):
    rng = Random(1)

    def worth(world, move):
        tried.append(move)
        return world + TRUTH[move] + rng.gauss(0, 0.5)

    return refine(opinions, lambda: rng.gauss(0, 50), worth, steps(budget), error=0.2, noise=0.7)


def test_with_no_budget_the_opinion_stands():
    tried = []

    assert (pick({"a": 0, "b": -0.1, "c": 0.1}, 0, tried), tried) == ("c", [])


def test_playouts_overturn_a_wrong_opinion_and_stop_once_they_are_sure():
    tried = []

    assert pick({"a": 0, "b": -0.1, "c": 0.1}, 10_000, tried) == "b"
    assert len(tried) < 1000


def test_a_hopeless_move_is_never_tried_and_the_budget_is_kept():
    tried = []

    pick({"a": 0, "b": 0, "c": -5}, 7, tried)

    assert tried == [*"abababa"]


def test_a_batch_is_one_step_and_tries_only_the_moves_still_in_contention():
    rng, batches = Random(1), []

    def batch(moves):
        batches.append("".join(moves))
        return [[{"a": 0, "b": 0, "c": -3}[move] + rng.gauss(0, 0.01) for _ in range(20)] for move in moves]

    best = refine_in_batches({"a": 0, "b": 0, "c": 0.1}, batch, steps(3), error=0.2, noise=0.7)

    assert (best in "ab", batches) == (True, ["abc", "ab", "ab"])
