"""The move generators against brute force: every part of a small hand, with every stand-in for its wild cards."""

from itertools import combinations, product
from random import Random

import pytest

from engine.climbing.grouping import natural_combinations
from engine.climbing.plays import legal_plays, offered_plays, playable_readings, readings
from engine.climbing.typed import read_moves
from engine.tricks import Played
from tests.engine.climbing.positions import facing, rules

VARIANTS = [
    ("shangyou", {}),
    ("shangyou", {"multi_run_min": 2, "sets_of_twos": True, "pure_first": True}),
    ("zhengfen", {}),
    ("zhengfen", {"multi_run_min": 2, "sets_of_twos": True}),
    ("zhengfen", {"specials": False}),
    ("doudizhu", {}),
    ("doudizhu", {"kickers": "distinct"}),
    ("doudizhu", {"four_with_two": False}),
    ("doudizhu", {"kickers": "none"}),
    ("daihinmin", {}),
    ("daihinmin", {"jokers": 2, "long_runs": True}),
    ("dalmuti", {}),
    ("bigtwo", {}),
    ("bigtwo", {"straights": "two_high", "flush_order": "rank"}),
    ("krass", {}),
]
pytestmark = pytest.mark.parametrize(("key", "options"), VARIANTS, ids=str)


def small_hand(chosen, rng):
    """A few neighbouring ranks or two suits, so that there is much to find, and up to three wild cards."""
    rank = chosen.deck.rank
    plain = [card for card in chosen.pack if card not in chosen.wilds]
    ranks = sorted({rank[card] for card in plain})
    start = rng.randrange(len(ranks))
    near = rng.choice([(ranks * 2)[start : start + width] for width in (3, 4, 6)] + [[5, 10, 11, 12, 13]])
    pool = [card for card in plain if rank[card] in near and (len(near) < 6 or card[-1] not in "DC")]
    wilds = [card for card in chosen.pack if card in chosen.wilds]
    wilds = rng.sample(wilds, min(len(wilds), rng.choice((0, 1, 2, 2, 3))))
    hand = rng.sample(pool, min(len(pool), (9, 7, 5, 2)[len(wilds)])) + wilds
    return chosen.arrange(rng.sample(hand, len(hand)))


def brute_force(chosen, hand):
    sizes = range(1, len(hand) + 1)
    if chosen.keeps_order:
        parts = {(at, hand[at : at + size]) for size in sizes[:4] for at in range(len(hand))}
    else:
        parts = {(None, part) for size in sizes for part in combinations(hand, size)}
    faces_of = {card: [card] for card in hand}
    for face in chosen.deck.rank:
        if "=" in face and (card := face.partition("=")[0]) in set(hand) & set(chosen.wilds):
            faces_of[card].append(face)
    spelled = [(at, chosen.arrange(faces)) for at, part in parts for faces in product(*map(faces_of.get, part))]
    return {(faces, at): combo for at, faces in spelled if (combo := chosen.read(faces))}


def views(key, options, count):
    """Leads, and the same hands facing plays of other hands."""
    rng, chosen = Random(f"{key} {options}"), rules(key, **options)
    for _ in range(count):
        hand = small_hand(chosen, rng)
        lead = facing(key, " ".join(hand), **options)
        if key == "daihinmin":
            lead = lead.showing(upside_down=rng.random() < 0.5)
        others = legal_plays(facing(key, " ".join(small_hand(chosen, rng)), **options).view(0))
        tops = {top.kind: top for top in rng.sample(others, len(others)) if top.power}.values()
        yield hand, [lead.view(0), *[lead.showing(trick=(Played(1, top),)).view(0) for top in tops]]


def test_legal_plays_are_those_that_brute_force_finds_and_the_offers_lose_nothing(key, options):
    for hand, positions in views(key, options, 14):
        everything = brute_force(positions[0].rules, hand)
        for view in positions:
            legal, offers, chosen = legal_plays(view), offered_plays(view), view.ranking
            expected = [p for p, c in everything.items() if view.top is None or chosen.beats(c, view.top)]

            assert sorted((combo.faces, combo.at) for combo in legal) == sorted(expected)
            assert set(offers) <= set(legal)
            best = {offer.form: chosen.strength(offer) for offer in offers}
            assert all(best[combo.form] >= chosen.strength(combo) for combo in legal)


def test_every_legal_play_is_reached_by_picking_its_cards_and_by_typing_it(key, options):
    rng = Random(1)
    for _, positions in views(key, options, 4):
        for view in positions:
            legal = legal_plays(view)
            for combo in rng.sample(legal, min(6, len(legal))):
                same_cards = {other for other in legal if sorted(other.cards) == sorted(combo.cards)}

                assert set(playable_readings(view, combo.cards)) == same_cards
                assert same_cards <= set(readings(view, combo.cards))
                assert combo.move in read_moves(view, str(combo.move).lower())


def test_natural_combinations_use_each_card_once_and_can_be_led(key, options):
    for hand, (lead, *_) in views(key, options, 6):
        groups = natural_combinations(lead)

        assert sorted(card for group in groups for card in group.cards) == sorted(hand)
        assert set(groups) <= set(legal_plays(lead))
