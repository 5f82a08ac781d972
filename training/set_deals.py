"""`python -m training.set_deals GAME` prints the numbers for that game's `set_deals`: those that teach the most."""

import argparse
from collections.abc import Callable
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.lessons import Schooling, guided_match, school_many
from engine.game import AnyGame
from engine.games import all_games
from engine.gostop.board import Phase
from engine.gostop.cards import by_month
from engine.tichu.cards import DRAGON, PHOENIX, RANK, sort_hand
from engine.tichu.combos import Kind
from engine.tichu.legality import offered_plays
from render.presenter import presenter_of

CANDIDATES = 240
ROUNDS = ((2, 40), (8, 12), (24, 4))  # How many learners try each deal, and how many deals are kept.
OWN_MOMENT = 4  # In lessons: what it is worth to face the game's big question oneself.


def _tichu_promises(state: Any, seat: int) -> bool:
    """A bomb that even a careless exchange keeps, and a top card."""
    hand = sort_hand(state.hands[seat] + state.undealt[seat])
    ranks = [RANK[card] for card in hand[3:]]
    return any(ranks.count(rank) == 4 for rank in ranks) and bool({DRAGON, PHOENIX} & set(hand))


def _gostop_promises(state: Any, seat: int) -> bool:
    """The first turn, and three of a month to shake or bomb with."""
    return state.waiting_on() == (seat,) and any(len(cards) == 3 for cards in by_month(state.view(seat).hand).values())


PROMISING = {"tichu": _tichu_promises, "gostop": _gostop_promises}
BIG_MOMENT: dict[str, Callable[[Any], bool]] = {
    "tichu": lambda view: any(combo.kind is Kind.BOMB for combo in offered_plays(view)),
    "gostop": lambda view: view.board.phase is Phase.GO_OR_STOP,
}


def _use(game: AnyGame, number: int) -> AnyGame:
    assert game.set_deals is not None
    game.set_deals = replace(game.set_deals, numbers=(number,))
    return game


def _merit(game: str, learner: Schooling) -> float:
    course, taught = presenter_of(game).course, learner.in_play
    lessons = len(taught & set(course.scoring)) + len(taught & set(course.playing)) / 2
    return lessons + OWN_MOMENT * any(map(BIG_MOMENT[game], learner.views))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.set_deals")
    parser.add_argument("game", choices=PROMISING)
    game, rng, numbers, number = all_games()[parser.parse_args().game], Random(0), list[int](), 0
    while len(numbers) < CANDIDATES:
        match = guided_match(_use(game, number := number + 1), rng)
        if PROMISING[game.key](match.state, match.seat_for(1)):
            numbers.append(number)
    for learners, kept in ROUNDS:
        merits = {
            number: fmean(_merit(game.key, one) for one in school_many(_use(game, number), learners, rng))
            for number in numbers
        }
        numbers = sorted(merits, key=lambda number: -merits[number])[:kept]
    print(tuple(sorted(numbers)))


if __name__ == "__main__":
    main()
