from dataclasses import replace
from random import Random

from engine.football import GAME
from engine.football.box import Play, Reading
from engine.football.cards import DEFENCES, OFFENCES, Call
from engine.football.computer import snap_payoffs
from engine.game import Level
from engine.search.budget import steps
from tests.engine.football.positions import A, B, position


def calls(match, seat, level, count):
    rng = Random(1)
    return [GAME.think(match.view(seat), seat, rng, level, steps(0)) for _ in range(count)]


def test_easy_picks_any_card_but_still_punts():
    assert set(calls(position("3&15 at 40"), A, Level.EASY, 80)) == set(OFFENCES)
    assert set(calls(position("4&15 at 20"), A, Level.EASY, 10)) == {Call.LONG_PUNT}


def test_strong_does_better_than_normal_against_a_repeated_card_on_either_side():
    match, card, defence = position("2&7 at 40"), Call.DIVE, Call.FOUR_THREE
    last = Play(A, (), (Reading(card, 1, (1, 1), 3, defence),), ())
    match = replace(match, board=replace(match.board, last=last))
    chances = snap_payoffs(match.board)

    def attacking(level):
        return sum(chances[OFFENCES.index(call)][DEFENCES.index(defence)] for call in calls(match, A, level, 100))

    def conceding(level):
        return sum(chances[OFFENCES.index(card)][DEFENCES.index(call)] for call in calls(match, B, level, 100))

    assert attacking(Level.STRONG) > attacking(Level.NORMAL)
    assert conceding(Level.STRONG) < conceding(Level.NORMAL)
