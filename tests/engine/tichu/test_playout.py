"""The playout state against the match, move for move."""

from random import Random

import pytest

from engine.options import Setup
from engine.tichu import GAME
from engine.tichu.cards import DECK, MAHJONG, sort_hand, without
from engine.tichu.legality import WISHES, offered_plays, safe_plays, wish_binds
from engine.tichu.moves import Pass, Play, Tichu
from engine.tichu.patterns import Sketch
from engine.tichu.playout import Playout
from engine.tichu.state import Match
from engine.tichu.view import SEATS, Phase

FLUSH = ("4g", "5g", "6g", "7g", "8g", "9g")
FOUR = ("Kg", "Kk", "Kb", "Kr")


def dealt(rng):
    """Random options, and often bombs, which a fair deal seldom has."""
    changes = tuple(sorted((option.name, rng.choice(option.choices)) for option in GAME.options))
    match, _ = GAME.start(Setup("standard", 4, changes), 4, str(rng.random()))
    while match.table.phase is not Phase.PLAY:
        match, _ = match.apply(seat := match.waiting_on()[0], match.default(seat))
    match, _ = match.apply(rng.choice(SEATS), Tichu())
    if rng.random() < 0.5:
        return match
    rest = rng.sample(without(DECK, FLUSH + FOUR), 46)
    hands = (*FLUSH, *rest[:8]), (*FOUR, *rest[8:18]), rest[18:32], rest[32:]
    return Match(match.table, match.seed, tuple(map(sort_hand, hands)))


def settled(match):
    while match.table.phase in (Phase.CLOSING, Phase.GIFT):
        seat = match.table.turn
        match, _ = match.apply(seat, match.timer().move if seat is None else match.default(seat))
    return match


@pytest.mark.parametrize("seed", range(60))
def test_a_playout_has_the_moves_and_the_score_of_the_match(seed):
    rng = Random(seed)
    match = dealt(rng)
    playout = Playout(match)
    while match.table.phase is not Phase.OVER:
        playout = rng.choice((playout, playout, playout.copy(), Playout(match)))
        seat = rng.choice(SEATS) if rng.random() < 0.2 else match.table.turn
        view = match.view(seat)
        assert (playout.turn, playout.over) == (view.turn, False)
        if seat != view.turn:
            bombs = {Sketch.of(bomb): bomb for bomb in offered_plays(view)}
            assert set(playout.bombs(seat)) == set(bombs)
            for bomb in list(bombs)[:1]:
                playout.cut_in(seat, bomb)
                match = settled(match.apply(seat, Play.reading(bombs[bomb]))[0])
            continue
        plays = {Sketch.of(combo): combo for combo in safe_plays(view)}
        expected = [*plays, None] if view.trick and not wish_binds(view) else [*plays]
        assert sorted(playout.moves(), key=str) == sorted(expected, key=str)

        sketch = rng.choice(expected)
        wish = rng.choice(WISHES) if sketch and MAHJONG in plays[sketch].cards else None
        playout.play(sketch, wish)
        match = settled(match.apply(seat, Play.reading(plays[sketch], wish) if sketch else Pass())[0])

    assert playout.over
    assert playout.score() == match.table.history[-1].score


def test_playing_on_a_copy_leaves_the_original_alone():
    playout = Playout(dealt(Random(1)))
    before, twin = repr(vars(playout)), playout.copy()

    while not twin.over:
        twin.play(twin.moves()[0])

    assert repr(vars(playout)) == before
