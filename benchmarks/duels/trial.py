"""What every duel needs: fresh deals, timed players, and a match played to its end."""

import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean
from time import monotonic, process_time
from typing import Any

from engine.events import Seat
from engine.game import AnyGame, AnyState, Level
from engine.options import Setup

Player = Callable[[Any, Seat], Any]  # From a seat's view to its move, or off turn to None.

FULL_SECONDS = 18 * 60
QUICK_SECONDS = 24  # For all the games of a run together.
QUICK_THOUGHT = 0.005
FEWEST_DEALS = 2


class Trial:
    """One game's part of a run."""

    def __init__(self, game: AnyGame, seed: int, quick: bool, games_in_run: int = 1) -> None:
        self.game, self.seed, self.quick = game, seed, quick
        self.rng = Random(f"strength:{game.key}:{seed}")
        self._seconds = QUICK_SECONDS / games_in_run if quick else FULL_SECONDS
        self._thoughts: list[float] = []
        self._dealt = 0

    def deals(self, most: int) -> Iterator[str]:
        """Match seeds, until time runs out. Training never uses a seed that begins with `strength`."""
        started = shown = monotonic()
        for number in range(most):
            spent = monotonic() - started
            if number >= FEWEST_DEALS and spent + spent / number > self._seconds:
                break
            if not number or monotonic() - shown > 10:
                shown = monotonic()
                print(f"{self.game.key}: {number} of at most {most} deals, {spent:.0f} s", file=sys.stderr, flush=True)
            self._dealt += 1
            yield f"strength:{self.seed}:{number}"

    def strong(self, seconds: float) -> Player:
        """The strong player, with this much process time for each decision. The product allows it up to two seconds."""
        allowed = min(seconds, QUICK_THOUGHT) if self.quick else seconds

        def player(view: Any, seat: Seat) -> Any:
            started = process_time()
            move = self.game.think(view, seat, self.rng, Level.STRONG, lambda: process_time() - started < allowed)
            if move is not None:
                self._thoughts.append(process_time() - started)
            return move

        return player

    def normal(self, view: Any, seat: Seat) -> Any:
        return self.game.choose(view, self.rng)

    def play(self, setup: Setup, deal: str, players: Sequence[Player], *, cutting_in: bool = False) -> AnyState:
        """Play a match out. With `cutting_in`, seats that are not waited on are asked first, as at a table."""
        state, _ = self.game.start(setup, len(players), deal)
        while not state.over:
            state, _ = state.apply(*next_move(state, players, cutting_in=cutting_in))
        return state

    def costs(self) -> dict[str, float]:
        thoughts = self._thoughts or [0]
        return {"deals": self._dealt, "think_ms": 1000 * fmean(thoughts), "think_max_ms": 1000 * max(thoughts)}


def next_move(state: AnyState, players: Sequence[Player], *, cutting_in: bool) -> tuple[Seat | None, Any]:
    waiting = state.waiting_on()
    for seat in range(len(players)) if cutting_in else ():
        if seat not in waiting and (move := players[seat](state.view(seat), seat)) is not None:
            return seat, move
    if waiting:
        seat, forced = waiting[0], state.forced(waiting[0])
        return seat, players[seat](state.view(seat), seat) if forced is None else forced
    if (timer := state.timer()) is None:
        raise RuntimeError("The match is not over, but waits for nothing")
    return None, timer.move
