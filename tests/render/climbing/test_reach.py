"""Every legal move can be made by taps, and the usual ones by very few."""

from collections import defaultdict
from random import Random

import pytest

from engine.climbing.cards import card_of
from engine.climbing.moves import Give, Play
from engine.climbing.plays import offered_plays
from render.screen import Draft, Menu, Submit
from tests.engine.climbing.positions import facing, with_suits
from tests.render.climbing.panels import Panel, decisions, presenter, scene, shown
from tests.render.test_presenters import assert_fits_discord
from tests.simulator.routes import shortest_route

# The tables with the largest hands, and matches long enough for an exchange.
MATCHES = {
    "shangyou": (4, {"target": 3}),
    "zhengfen": (3, {"target": 100}),
    "doudizhu": (3, {"rounds": 2}),
    "daihinmin": (3, {"rounds": 2, "jokers": 2, "long_runs": True}),
    "dalmuti": (4, {"rounds": 2}),
    "krass": (3, {"tokens": 2}),
    "bigtwo": (4, {"rounds": 2}),
}
CROWDED = {
    "shangyou": "3D 3C 4D 4C 5D 5H 6D 6S 7D 2D 2C BJ RJ",
    "zhengfen": "3D 3C 4D 4C 5D 5H 6D 6S 7D 7C 8H 9H TD KD 2D 2C BJ RJ",
    "doudizhu": with_suits("333444555666789TJQKA"),
    "daihinmin": "3D 3C 3H 4D 4C 5D 5H 6D 7D 8D 9D 9S TD JD QD KD AD 2D BJ RJ",
    "dalmuti": "1 2 3 4 5 6 7 8 9 9 10 10 11 11 11 12 12 12 12 12 J J",
    "krass": "5 X X 6 7 7 STOP 8 9 DRAW 5 6 1 1 1 12 11 10",
    "bigtwo": "3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2D",
}
MOST_PICKS = 150
every_game = pytest.mark.parametrize("key", MATCHES)


def made(key):
    players, options = MATCHES[key]
    return decisions(key, players, **options)


def crowded(key):
    return facing(key, CROWDED[key], **MATCHES[key][1])


def unreachable(match, seat):
    """The legal moves that no taps make. Of very many ways to pick cards, a sample is tried."""
    listed, by_cards = Panel(match, seat).moves_within(1), defaultdict(set)
    for move in match.legal_moves(seat):
        if str(move) not in listed:
            cards, at = (move.cards, None) if isinstance(move, Give) else (move.faces, move.at)
            by_cards[tuple(sorted(map(card_of, cards))), at].add(str(move))
    missing = set()
    for cards, at in Random(1).sample(list(by_cards), min(len(by_cards), MOST_PICKS)):
        panel = Panel(match, seat)
        if panel.view.on_turn:
            panel.tap("Pick…")
        panel.pick(cards, at)
        effect = panel.tap("Play" if panel.view.on_turn else "Give these")
        assert_fits_discord(panel.controls)
        missing |= by_cards[cards, at] - ({effect.notation} if isinstance(effect, Submit) else {*panel.moves_within(3)})
    return missing


@every_game
def test_the_legal_moves_of_real_positions_are_reached(key):
    choices = made(key)
    plays = [choice for choice in choices if choice[0].view(choice[1]).on_turn]
    others = [choice for choice in choices if not choice[0].view(choice[1]).on_turn]

    for match, seat, _ in [*others[:8], *Random(1).sample(plays, 12)]:
        assert unreachable(match, seat) == set()


@every_game
def test_the_legal_plays_of_a_crowded_hand_are_reached_card_by_card(key):
    assert unreachable(crowded(key), 0) == set()


@every_game
def test_no_play_worth_telling_apart_is_cut_from_the_lists_of_a_crowded_hand(key):
    panel = Panel(crowded(key))

    listed = panel.moves_within(8)

    assert len(listed) == len(offered_plays(panel.view)) > 20


@every_game
def test_the_computers_choices_take_few_taps(key):
    taps = {"lead": [], "follow": [], "other": []}
    for match, seat, move in made(key):
        view = match.view(seat)
        route = shortest_route(presenter(view), view, scene(view), str(move))
        sort = "other" if not isinstance(move, Play) else "lead" if view.top is None else "follow"
        taps[sort].append(sum(price for _, price in route))
    every = [count for counts in taps.values() for count in counts]

    assert set(taps["follow"]) == {1}
    assert max(taps["lead"]) <= 3
    assert sum(every) / len(every) <= 1.6


@every_game
def test_any_offered_lead_of_a_dealt_hand_takes_at_most_three_taps(key):
    leads = [Panel(match, seat) for match, seat, _ in made(key) if match.view(seat).on_turn and not match.table.trick]

    for panel in sorted(leads, key=lambda panel: -len(panel.view.hand))[:4]:
        listed = panel.moves_within(2)
        assert len(listed) >= len(offered_plays(panel.view))
        assert max(listed.values()) <= 3


@every_game
def test_no_two_buttons_of_a_list_look_alike(key):
    for match, seat, _ in [(crowded(key), 0, None), *made(key)]:
        labels = [shown(button) for button in Panel(match, seat).controls.buttons()]
        assert len(set(labels)) == len(labels)


def test_hundreds_of_plays_of_one_rank_are_paged_and_the_pages_go_round():
    panel = Panel(crowded("doudizhu"))
    panel.tap("Plane+singles…", "6…")
    first = panel.rows

    assert all(isinstance(row, Menu) for row in panel.controls.rows[:4])
    pages = 0
    while not pages or panel.rows != first:
        assert isinstance(panel.tap(panel.rows[-2][-1]), Draft)
        pages += 1
    assert first[3][-1] == f"Page 2 of {pages}…"
