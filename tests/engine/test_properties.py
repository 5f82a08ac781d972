"""What must hold for every game, on seeded matches at each number of seats, preset and some random options.

A new game needs no edit here. It supplies `tests/engine/<key>/checks.py`, with:

    SHORT                     option changes, as a dict, that keep a match to a few hundred moves
    deck(state)               every card that a match with this state's options is played with
    all_cards(state)          every card, gathered from wherever it lies in this state
    hidden_from(state, seat)  the cards whose place this seat, or with None a spectator, has not been shown
    NO_HANDS                  optional: True if all seats see the same, so a sample differs only in the cards' order
    SLOW_COMPUTER             optional: True if the computer looks ahead, so it is asked in only a few states of a match
"""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from engine.events import Event
from engine.refusal import IllegalMove, UnreadableMove
from engine.shuffle import SHUFFLED, shuffle
from tests.engine.playouts import playout, some_states, tables

pytestmark = pytest.mark.parametrize("table", tables(), ids=str)


def some(moves, rng, count=12):
    return rng.sample(list(moves), min(count, len(moves)))


def states_for_the_computer(table, count):
    return some_states(table, count)[:: 14 if table.slow_computer else 1]


def test_the_match_ends_with_a_result_and_nothing_left_to_do(table):
    end = playout(table)[-1].after

    assert end.over
    assert not end.waiting_on()
    assert end.timer() is None
    assert not any(end.legal_moves(seat) for seat in table.seats)
    assert not end.result() or min(side.place for side in end.result()) == 1


def test_no_card_is_lost_or_doubled(table):
    for step in playout(table):
        assert sorted(table.checks.all_cards(step.after)) == sorted(table.checks.deck(step.after))


def test_every_shuffle_can_be_redone_from_the_seed(table):
    shuffles = [event for step in playout(table) for event in step.events if event.kind == SHUFFLED]

    assert shuffles
    assert len({(event.detail, event.number) for event in shuffles}) == len(shuffles)
    for event in shuffles:
        assert event == shuffle(f"{table} seed", event.detail, event.number, event.cards)


def test_what_is_offered_is_accepted_and_nothing_else_is(table):
    rng = Random(1)
    made = [step.move for step in playout(table)[1:]]
    for state in some_states(table, 25):
        offers = {seat: state.legal_moves(seat) for seat in table.seats}
        offers[None] = [timer.move] if (timer := state.timer()) else []
        tries = some(made, rng) + [move for moves in offers.values() for move in some(moves, rng)]
        for seat, moves in offers.items():
            offered = set(moves)
            assert len(offered) == len(moves)
            for move in tries:
                try:
                    state.apply(seat, move)
                except IllegalMove:
                    assert move not in offered, f"seat {seat} is offered {move}, which is refused"
                else:
                    assert move in offered, f"seat {seat} is not offered {move}, which is accepted"


def test_default_forced_and_computer_moves_are_legal(table):
    for state in some_states(table, 40):
        for seat in state.waiting_on():
            assert state.default(seat) in state.legal_moves(seat)
            assert state.forced(seat) is None or state.forced(seat) in state.legal_moves(seat)
    for state in states_for_the_computer(table, 40):
        for seat in table.seats:
            moves, choice = state.legal_moves(seat), table.game.choose(state.view(seat), Random(1))
            if seat in state.waiting_on():
                assert choice in moves
            else:
                assert choice is None or choice in moves


def test_notation_reads_back_as_the_same_move(table):
    rng = Random(1)
    offered = [
        move for state in some_states(table, 25) for seat in table.seats for move in some(state.legal_moves(seat), rng)
    ]
    for move in offered + [step.move for step in playout(table)[1:]]:
        assert table.game.read_move(str(move)) == move


def test_nonsense_is_unreadable(table):
    for text in ("", "what?", "play", "x" * 100_000):
        with pytest.raises(UnreadableMove):
            table.game.read_move(text)


def test_a_match_goes_on_the_same_after_storing(table):
    for step in playout(table)[1::3]:
        stored = msgspec.json.decode(msgspec.json.encode(step.before), type=table.game.state_type)

        assert stored == step.before
        assert stored.apply(step.seat, step.move) == (step.after, step.events)
        assert msgspec.json.decode(msgspec.json.encode(step.events), type=tuple[Event, ...]) == step.events


def test_a_decision_id_changes_with_the_seats_moves_and_choices_and_never_returns(table):
    for seat in table.seats:
        seen, current, choices = set(), None, None
        for step in playout(table):
            decision, now = step.after.decision(seat), step.after.legal_moves(seat)
            if decision == current:
                assert step.seat != seat
                assert now == choices
            else:
                assert decision not in seen
            seen.add(decision)
            current, choices = decision, now


def test_a_sampled_state_looks_the_same_from_its_seat(table):
    rng, redrawn, asked = Random(1), 0, states_for_the_computer(table, 20)
    for state in some_states(table, 20):
        for seat in table.viewers:
            view = state.view(seat)
            twin = table.game.sample(view, rng)

            assert twin.view(seat) == view
            assert hash(twin.view(seat)) == hash(view)
            assert sorted(table.checks.all_cards(twin)) == sorted(table.checks.deck(state))
            assert (twin.waiting_on(), twin.timer(), twin.over) == (state.waiting_on(), state.timer(), state.over)
            assert twin.result() == state.result()
            assert all(twin.forced(waited) == state.forced(waited) for waited in state.waiting_on())
            if seat is not None:
                assert twin.legal_moves(seat) == state.legal_moves(seat)
            if seat is not None and state in asked:
                assert table.game.choose(twin.view(seat), Random(2)) == table.game.choose(view, Random(2))
            redrawn += any(twin.view(other) != state.view(other) for other in table.seats)
            if getattr(table.checks, "NO_HANDS", False):
                redrawn += table.checks.all_cards(twin) != table.checks.all_cards(state)
    assert redrawn, "No sample differed from the real state, so the views must be giving it away"


def leaks(table, step, seat):
    """The cards named to this seat that are hidden from it both before and after the move."""
    named = {card for event in step.events if event.heard_by(seat) for card in event.cards}
    for state in (step.before, step.after):
        if named and state is not None:
            named &= set(table.checks.hidden_from(state, seat))
    return named


def test_events_name_no_hidden_card(table):
    for step in playout(table):
        for seat in table.viewers:
            assert not leaks(table, step, seat)


def test_the_leak_check_would_notice_a_private_event_made_public(table):
    shouted = [
        replace(step, events=[replace(event, audience=None) for event in step.events]) for step in playout(table)
    ]

    for seat in table.viewers:
        assert any(leaks(table, step, seat) for step in shouted)
