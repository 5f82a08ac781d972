"""The strong player plays for the match, and its hints say so."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.deals import Deals
from engine.game import Level
from engine.search.budget import steps
from engine.tichu import GAME
from engine.tichu.cards import DECK
from engine.tichu.moves import Grand, Play, Tichu
from engine.tichu.strong import calls, catalogue, player
from engine.tichu.view import RoundScore
from render.tichu import PRESENTER
from tests.engine.tichu.positions import after, combo, dealt, position
from tests.engine.tichu.test_strong import FIRST, true_rounds
from tests.render.tichu.panels import ENGLISH

GREAT = "Ag Ak Ab PHX DRG Kg Kk Kb MAH 2g 3k 4g 5g 6k"
POOR = "2k 2b 3b 4k 5b 7k 7b 8k DOG 9k Tr Jr Jb Qr"
LAST_OF_FOUR = {"rounds": 4, "played": 3}


def deal_with(hand):
    rest = [card for card in DECK if card not in hand.split()]
    return [hand, *(" ".join(rest[start::3]) for start in range(3))]


def standing(match, totals, played=5, **changes):
    history = tuple(RoundScore(number, (), (0, 0), totals) for number in range(1, played + 1))
    rules = replace(match.table.rules, rounds=changes.pop("rounds", 0))
    table = replace(match.table, **{"round": played + 1, **changes}, rules=rules, totals=totals, history=history)
    return replace(match, table=table)


def hint(match, seat=0, budget=0):
    view = match.view(seat)
    move = GAME.think(view, seat, Random(1), Level.STRONG, steps(budget))
    return move, PRESENTER.advice(view, seat, move, ENGLISH).reason


def why(name):
    return ENGLISH.words(f"tichu.why.{name}")


@pytest.mark.parametrize(
    ("hand", "totals", "table", "called", "reason"),
    [
        (GREAT, (300, 300), {}, True, "grand"),
        (POOR, (300, 300), {}, False, "no_grand"),
        (GREAT, (990, 700), {}, False, "call_too_risky"),
        (GREAT, (400, 50), LAST_OF_FOUR, False, "call_gains_nothing"),
        (GREAT, (900, 50), LAST_OF_FOUR, False, "call_gains_nothing"),
        (POOR, (50, 400), LAST_OF_FOUR, True, "only_grand"),
        (POOR, (650, 995), {}, True, "match_needs_call"),
        (POOR, (50, 900), LAST_OF_FOUR, False, "no_grand"),
        # Side by side, round 1 may be the last to end, and round 4 the first.
        (POOR, (50, 400), {**LAST_OF_FOUR, "round": 1}, True, "only_grand"),
        (POOR, (0, 350), {"rounds": 4, "played": 1, "round": 4, "rounds_beside": 2}, False, "no_grand"),
        # A wave is played out even though the target is reached.
        (POOR, (700, 1050), {}, True, "only_grand"),
        (POOR, (700, 1050), {"rounds_beside": 3}, False, "no_grand"),
    ],
)
def test_grand_tichu_follows_the_totals(hand, totals, table, called, reason):
    assert hint(standing(dealt(deal_with(hand)), totals, **table)) == (Grand(called), why(reason))


@pytest.mark.parametrize(
    ("hand", "totals", "table", "calling", "reason"),
    [
        (GREAT, (300, 300), {}, True, "tichu"),
        (GREAT, (400, 150), LAST_OF_FOUR, False, "call_gains_nothing"),
        (GREAT, (400, 150), {"rounds": 4, "played": 1}, True, "tichu"),
        (GREAT, (1025, 700), {}, False, "call_gains_nothing"),
        (GREAT, (1025, 700), {"rounds_beside": 3}, True, "tichu"),
        (POOR, (150, 400), {**LAST_OF_FOUR, "counts": (14, 14, 13, 14)}, True, "only_tichu"),
    ],
)
def test_tichu_follows_the_totals(hand, totals, table, calling, reason):
    hands = deal_with(hand)
    if "counts" in table:
        hands[2] = hands[2].partition(" ")[2]
    move, said = hint(standing(position(*hands), totals, **table))
    assert (isinstance(move, Tichu if calling else Play), said) == (True, why(reason))


def test_a_poor_hand_leaves_the_needed_tichu_to_a_partner_who_can_still_call():
    assert hint(standing(position(*deal_with(POOR)), (150, 400), **LAST_OF_FOUR))[0] != Tichu()


def test_partners_do_not_both_call_the_grand_tichu_that_is_needed():
    match = standing(dealt(deal_with(POOR)), (50, 400), **LAST_OF_FOUR)
    called = after(match, "0 grand yes")
    assert (hint(match, 2)[0], hint(called, 2)[0]) == (Grand(True), Grand(False))
    # The table drops a computer's move whose decision has changed, and asks again.
    assert [called.decision(seat) == match.decision(seat) for seat in (1, 2, 3)] == [True, False, True]


def test_at_nil_all_it_plays_for_points():
    view = position(*deal_with(GREAT), rounds=1, calls=(None, "grand", None, None)).view(0)
    assert calls.caution(view) == 1


def test_each_round_of_a_wave_knows_how_many_others_are_left():
    deals = Deals("tichu", GAME.default_setup(), 4, "seed", 3)
    while deals.due():
        deals = deals.begin().deals
    assert [deal.table.rounds_beside for deal in deals.open.values()] == [2, 2, 2]
    while 2 in deals.open:
        deal = deals.open[2]
        seat = next(iter(deal.waiting_on()), None)
        deals = deals.apply(2, seat, deal.timer().move if seat is None else deal.default(seat)).deals
    assert [deal.table.rounds_beside for deal in deals.open.values()] == [1, 1]


@pytest.mark.parametrize(
    ("totals", "bets", "out", "won"),
    [
        ((990, 940), (None,) * 4, [1, 2], True),  # The round is lost, and the match won.
        ((980, 995), (None,) * 4, [2, 1], False),
        ((980, 995), (None, "tichu", None, None), [2, 1], True),
        ((810, 995), (None,) * 4, [2], True),  # One-two.
    ],
)
def test_the_last_endgame_is_judged_by_who_wins_the_match(totals, bets, out, won):
    hands = ["2g", *("" if seat in out else f"{seat + 2}k" for seat in (1, 2, 3))]
    tricks = ["Kg Kk Kb Kr", "Tg Tk Tb Tr 5g 5b 5r", "", ""]
    match = standing(position(*hands, out=out, calls=bets, won=tricks), totals)
    rounds = true_rounds(match)
    rounds.play(FIRST, np.array([catalogue.number_of(combo("2g"))]))

    (worth,) = player._match_worths(match.view(0), rounds, rounds.banked) - player.MARGIN_KEPT * rounds.banked
    assert after(match, "0 play 2g").table.winner == (not won)
    assert worth == pytest.approx(player.MATCH_POINTS * won)
