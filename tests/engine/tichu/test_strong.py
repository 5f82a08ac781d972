"""The strong player: its own rounds against the match, its made-up hands, and its conduct as a partner."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.game import Level
from engine.options import Setup
from engine.search.budget import steps
from engine.tichu import GAME
from engine.tichu.cards import DECK, MAHJONG, RANK, RANKS, sort_hand, without
from engine.tichu.legality import safe_plays, wish_binds
from engine.tichu.moves import Pass, Play, Tichu
from engine.tichu.state import TichuMatch
from engine.tichu.strong import beliefs, catalogue, worlds
from engine.tichu.strong.networks import trained
from engine.tichu.view import SEATS, Call, Phase
from tests.engine.tichu.positions import DECLINES, EXCHANGES, HANDS, after, dealt, position

FIRST = np.zeros(1, dtype=int)
FLUSH = ("4g", "5g", "6g", "7g", "8g", "9g")
FOUR = ("Kg", "Kk", "Kb", "Kr")


def dealt_with_bombs(rng):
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
    return TichuMatch(match.table, match.seed, tuple(map(sort_hand, hands)))


def settled(match):
    while match.table.phase in (Phase.CLOSING, Phase.GIFT):
        seat = match.table.turn
        match, _ = match.apply(seat, match.timer().move if seat is None else match.default(seat))
    return match


def strong(match, seat, budget=3, seed=1):
    return GAME.think(match.view(seat), seat, Random(seed), Level.STRONG, steps(budget))


def true_rounds(match):
    owners = [next((seat for seat in SEATS if card in match.hands[seat]), -1) for card in DECK]
    return worlds.rounds_at(match.view(match.table.turn), np.array([owners]))


@pytest.mark.parametrize("seed", range(24))
def test_its_rounds_have_the_moves_and_the_score_of_the_match(seed):
    rng = Random(seed)
    match = dealt_with_bombs(rng)
    match = replace(match, table=replace(match.table, rules=type(match.table.rules)(wish_bomb_escape=False)))
    rounds = true_rounds(match)
    while match.table.phase is not Phase.OVER:
        view = match.view(match.table.turn)
        rounds = rng.choice((rounds, rounds, true_rounds(match)))
        assert (rounds.turn[0], rounds.over[0]) == (view.seat, False)
        moves = {catalogue.number_of(combo): combo for combo in safe_plays(view)}
        moves |= {catalogue.PASS: None} if view.trick and not wish_binds(view) else {}
        offered = set(rounds.legal(FIRST)[1])
        # Without suits, a straight flush can also be read as a straight, and outlives the card that broke it.
        assert set(moves) <= offered or any(catalogue.IS_BOMB[list(offered)])
        assert all(catalogue.SIZE[extra] >= 5 for extra in offered - set(moves))
        assert offered == set(moves) or any(catalogue.IS_BOMB[list(offered)])

        number = rng.choice(sorted(moves))
        combo = moves[number]
        wish = rng.choice(RANKS) if combo and combo.cards == (MAHJONG,) else None
        rounds.wishes[:] = wish or 0
        rounds.play(FIRST, np.array([number]))
        match = settled(match.apply(view.seat, Play.reading(combo, wish) if combo else Pass())[0])

    score = match.table.history[-1].score
    assert (rounds.over[0], rounds.banked[0]) == (True, score[0] - score[1])


@pytest.mark.parametrize("seed", range(5))
def test_it_plays_a_round_legally_under_any_house_rules(seed):
    rng = Random(seed)
    setup = Setup("standard", 4, tuple(sorted((option.name, rng.choice(option.choices)) for option in GAME.options)))
    match, _ = GAME.start(setup, 4, str(seed))
    while match.table.phase is not Phase.OVER:
        for seat in sorted(SEATS, key=lambda seat: seat in match.waiting_on()):
            level = Level.STRONG if seat % 2 else Level.EASY
            if (move := GAME.think(match.view(seat), seat, rng, level, steps(rng.random() < 0.3))) is not None:
                break
        else:
            assert not match.waiting_on()
            seat, move = None, match.timer().move
        match, _ = match.apply(seat, move)
    assert match.table.history[-1].offender is None


def holders(owners, card):
    return set(owners[:, DECK.index(card)])


def test_made_up_hands_keep_the_cards_that_it_passed():
    view = after(dealt(HANDS), *DECLINES, *EXCHANGES).view(0)
    owners = beliefs.likely_worlds(trained(), view, np.random.default_rng(1), 30)
    assert [holders(owners, card) for card in view.given] == [{1}, {2}, {3}]
    assert holders(owners, "9k") == {1, 2, 3}
    assert all(list(np.bincount(world)) == [14] * 4 for world in owners)


def test_whoever_did_not_meet_a_wish_is_dealt_none_of_its_rank():
    match = position("MAH 3g 4g 5g", "2k 3k 4k Jk", "8b 8r 8g 8k", "2r 3r 4r 5r")
    view = after(match, "0 play MAH wish 8", "1 play 3k").view(0)
    owners = worlds.deal_unseen(view, np.random.default_rng(1), 60)
    assert holders(owners, "8b") == {2, 3}
    assert holders(owners, "Jk") == {1, 2, 3}


def test_a_caller_is_dealt_better_cards():
    match = after(dealt(HANDS), *DECLINES, *EXCHANGES, "1 tichu")
    owners = beliefs.likely_worlds(trained(), match.view(0), np.random.default_rng(1), 200)
    best = owners[:, [at for at, card in enumerate(DECK) if RANK[card] >= 14 or card == "PHX"]]
    assert (best == 1).sum() > 1.3 * (best == 3).sum()


@pytest.mark.parametrize(("seat", "best"), [(0, "Ag"), (2, "PHX"), (3, "DRG")])
def test_it_passes_its_best_card_to_a_caller(seat, best):
    match = after(dealt(HANDS), *DECLINES, f"{(seat + 2) % 4} tichu")
    assert strong(match, seat).cards[1] == best


def test_it_does_not_overtake_a_winning_partner():
    match = position("2g 4g 7g 9g DRG", "3k 5k 8k 9k Jk", "3b 6b 8b Tb Ab", "2r 5r 7r Qr Jr", turn=2)
    assert strong(after(match, "2 play Ab", "3 pass"), 0) == Pass()


def test_it_overtakes_a_partner_to_make_its_own_call():
    match = position("Ag", "Qk", "3b 6b 9b", "2r 5r 7r", turn=2, calls=("tichu", None, None, None))
    assert strong(after(match, "2 play 6b", "3 pass"), 0) == Play.of(["Ag"])


def test_it_does_not_go_out_ahead_of_a_calling_partner():
    hands = "Kg Kk", "3k 5k 8k", "3b Ab DRG", "5r 5b 7r 9r"
    calling = position(*hands, turn=3, calls=(None, None, "tichu", None))
    assert strong(after(calling, "3 play 5r 5b"), 0) == Pass()
    assert strong(after(position(*hands, turn=3), "3 play 5r 5b"), 0) == Play.of(["Kg", "Kk"])
    assert len(strong(position(*hands, calls=(None, None, "tichu", None)), 0).cards) == 1


@pytest.mark.parametrize("call", ["tichu", None])
def test_it_plays_the_dog_to_a_partner_who_has_called_or_can_go_out(call):
    match = position("DOG 3g 5g 8g Tg", "3k 5k 9k Ak", "2b", "4r 7r Qr Kr", calls=(None, None, call, None))
    assert strong(match, 0) == Play.of(["DOG"])


def test_it_bombs_a_calling_opponent_who_would_lead_their_last_card():
    match = position(
        "3g 4k 9g 9k 9b 9r", "2k 5k 8k Jk Qk", "3b 6b 8b Tb Jb", "DRG 4r", turn=3, calls=(None, None, None, "tichu")
    )
    assert strong(after(match, "3 play DRG"), 0) == Play.of(["9g", "9k", "9b", "9r"])


def test_it_does_not_lead_a_low_single_to_a_calling_opponent_with_one_card():
    match = position("3g 6g 6k 9g 9k", "Jk", "3b 4b 8b Tb", "2r 5r 7r Qr", calls=(None, Call.TICHU, None, None))
    assert len(strong(match, 0).cards) == 2


def test_it_calls_tichu_on_a_great_hand_and_not_on_a_poor_one():
    great, poor = "MAH 2g 3k 4g 5g 6k Kg Kk Kb Ag Ak Ab PHX DRG", "DOG 2k 2b 3b 4k 5b 7k 7b 8k 9k Tr Jr Jb Qr"
    rest = [card for card in DECK if card not in f"{great} {poor}".split()]
    hands = great, poor, " ".join(rest[::2]), " ".join(rest[1::2])
    assert strong(position(*hands), 0) == Tichu()
    assert strong(position(*hands, turn=1), 1) != Tichu()


def test_off_turn_it_never_asks_for_time():
    match = after(dealt(HANDS), *DECLINES, *EXCHANGES, "0 play 5g")
    assert GAME.think(match.view(3), 3, Random(1), Level.STRONG, lambda: 1 / 0) is None
