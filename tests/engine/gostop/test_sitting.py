from collections import Counter
from random import Random

import pytest

from engine.gostop import GAME
from engine.gostop.board import Phase
from engine.gostop.cards import BRIGHTS, by_month, is_bonus
from engine.gostop.legal import four_of_a_month
from engine.gostop.moves import JOIN, Verb
from engine.gostop.settlement import End
from engine.options import Setup
from engine.refusal import IllegalMove, Refusal
from tests.engine.gostop import checks
from tests.engine.gostop.positions import finish_deal, make, next_deal, position, start


def first_start(wanted, players, preset="classic", **options):
    """The first seeded start whose state and events are as wanted."""
    setup = Setup(preset, players, tuple(options.items()))
    starts = (GAME.start(setup, players, str(seed)) for seed in range(20_000))
    return next((state, events) for state, events in starts if wanted(state, [event.kind for event in events]))


@pytest.mark.parametrize(
    ("players", "options", "sizes"), [(2, {}, (10, 8, 20)), (3, {}, (7, 6, 21)), (4, {"four_active": True}, (5, 8, 20))]
)
def test_the_deal(players, options, sizes):
    deal = start(players, **options).deal

    assert {(len(hand), len(deal.board.field), len(deal.stock)) for hand in deal.hands} == {sizes}
    assert (deal.board.phase, deal.board.mover) == (Phase.PLAY, deal.board.dealer)


def test_the_first_dealer_is_drawn():
    assert {start(3, str(seed)).deal.board.dealer for seed in range(20)} == {0, 1, 2}


def test_more_players_than_seats_are_refused():
    with pytest.raises(Refusal):
        start(3, seats=2)


def test_bonus_cards_on_the_field_go_to_the_dealer():
    board = first_start(lambda _, kinds: "dealer_bonus" in kinds, 2, "online")[0].deal.board

    assert board.players[0].pile
    assert all(map(is_bonus, board.players[0].pile))
    assert len(board.field) == 8
    assert not any(map(is_bonus, board.field))


def test_three_dealt_to_the_field_are_nobodys_stack():
    board = first_start(lambda state, _: state.deal.board.stacks, 2)[0].deal.board

    assert [(len(by_month(board.field)[stack.month]), stack.owner) for stack in board.stacks] == [(3, None)]


def test_four_on_the_field_are_dealt_again_or_a_draw():
    redealt, _ = first_start(lambda _, kinds: "redeal" in kinds, 2)
    drawn = start(2, redealt.seed, field_four="nagari")

    assert (redealt.number, four_of_a_month(redealt.deal.board.field)) == (1, ())
    assert drawn.settled.settlement.end is End.NAGARI
    again = next_deal(drawn).deal.board
    assert (again.dealer, again.draw_factor) == (drawn.deal.board.dealer, 2)


def test_two_chongtongs_are_a_draw():
    state, _ = first_start(lambda state, _: all(map(four_of_a_month, state.deal.hands)), 2, "online")

    assert (state.settled.settlement.end, len(state.settled.settlement.shown)) == (End.NAGARI, 8)


@pytest.mark.parametrize(("doubles", "price"), [(False, 1), (True, 3)])
def test_a_player_who_is_forced_out_sells_to_the_two_who_are_not_dealing(doubles, price):
    state, _ = first_start(
        lambda state, _: {"11D", "01B"} <= set(state.deal.hands[3]), 4, sale_doubles=doubles, sale_points=price
    )
    saleable = {*BRIGHTS, *(("09A", "11D", "12D") if doubles else ())}
    each = price * len(saleable.intersection(state.deal.hands[3]))
    playing = make(state, "in", "in")

    assert [playing.members[seat].total for seat in state.deal.board.seats] == [0, -each, -each, 2 * each]
    assert sorted(side.points for side in playing.result()) == [-each, -each, 2 * each]
    assert (len(playing.deal.stock), playing.view(state.deal.board.seats[3]).hand) == (21, ())


def test_when_only_three_are_left_they_play_unasked_and_nobody_sells():
    state = start(5)
    first, _, _, *last = state.deal.board.seats
    board = make(state, "out", "out").deal.board

    assert (board.seats, board.phase, board.payments) == ((first, *last), Phase.PLAY, ())


def test_nobody_may_sit_out_twice_running():
    for seed in "abcdef":
        state = start(6, seed)
        rested = state.waiting_on()[0]
        state = next_deal(finish_deal(make(state, "out")))
        while state.deal.board.phase is Phase.IN_OR_OUT:
            assert state.waiting_on() != (rested,)
            state = make(state, "out")
        assert rested in state.deal.board.seats


def test_everyone_is_waited_on_between_deals_and_the_winner_deals():
    ended = finish_deal(start(3))
    half_ready = make(ended, "next", seat=1)

    assert (ended.waiting_on(), half_ready.waiting_on()) == ((0, 1, 2), (0, 2))
    assert next_deal(ended).deal.board.dealer == ended.settled.settlement.winner
    assert next_deal(ended).view(None).settled == ended.deal.board


def test_a_sitting_lasts_its_number_of_deals():
    state = start(2, hands=2)
    once = finish_deal(state)

    assert [GAME.expected_turns(setup, 2) for setup in (state.setup, Setup("classic", 2))] == [40, None]
    assert (state.result(), once.over, finish_deal(next_deal(once)).over) == ((), False, True)


def test_leaving_is_booked_until_the_deal_ends_and_can_be_taken_back():
    booked = make(start(3), "leave", seat=1)
    ended = finish_deal(booked)

    assert (GAME.departed(booked.view(None)), GAME.departed(ended.view(None))) == ((), (1,))
    assert GAME.departed(finish_deal(make(booked, "stay", seat=1)).view(None)) == ()
    assert next_deal(ended).deal.board.rules.target == 7
    assert make(ended, "leave", seat=0).over


def test_a_newcomer_plays_from_the_next_deal_and_a_returner_keeps_their_total():
    state = make(start(2, seats=3), "join", seat=2)
    ended = finish_deal(state)
    total = ended.members[0].total
    returned = next_deal(make(ended, "leave", "join", seat=0))

    assert (state.view(2).hand, ended.waiting_on(), len(ended.result())) == ((), (0, 1), 2)
    assert (sorted(returned.deal.board.seats), returned.deal.board.rules.target) == ([0, 1, 2], 3)
    assert returned.members[0].total == total != 0


def test_joining_needs_room_and_the_next_seat_number():
    state = start(2, seats=3)
    for seat in range(2, 12):
        state = make(state, "join", "leave", seat=seat)

    for full, seat in ((start(2), 2), (start(2, seats=4), 3), (state, 12)):
        with pytest.raises(IllegalMove, match="full"):
            full.apply(seat, GAME.entry(full.view(None), seat))
    assert state.legal_moves(5) == (JOIN,)


def test_others_coming_and_going_leave_a_decision_alone():
    playing = start(4, seats=6, four_active=True)
    ended = finish_deal(playing)
    for state, steps in ((playing, ["leave", "stay"]), (ended, ["next", "leave"])):
        watched = [seat for seat in range(4) if seat != 1]
        changed = make(make(state, *steps, seat=1), "join", seat=4)

        assert [changed.decision(seat) for seat in watched] == [state.decision(seat) for seat in watched]


@pytest.mark.parametrize("preset", GAME.presets)
@pytest.mark.parametrize("players", GAME.seats)
def test_seeded_sittings_with_people_coming_and_going(players, preset):
    rng = Random(f"{players} {preset}")
    state = start(players, str(rng.random()), preset, seats=6, hands=12)
    for _ in range(2000):
        seat, view = rng.choice(state.waiting_on()), state.view(None)
        moves = [move for move in state.legal_moves(seat) if move.verb is not Verb.LEAVE]
        anyone, present = rng.randrange(len(state.members) + 1), len(state.members) - len(GAME.departed(view))
        if rng.random() < 0.02 and present > 2 and not any(member.leaving for member in state.members):
            seat, moves = anyone, state.legal_moves(anyone) or None
        elif rng.random() < 0.01 and JOIN in state.legal_moves(anyone):
            seat, moves = anyone, [JOIN]
        if not moves:
            continue
        if rng.random() < 0.1:
            twin = GAME.sample(state.view(seat), rng)
            assert (twin.view(seat), twin.view(None)) == (state.view(seat), view)
            assert finish_deal(twin).view(None).between_deals
        state, _ = state.apply(seat, rng.choice(moves))

        assert sorted(checks.all_cards(state)) == sorted(checks.deck(state))
        assert sum(side.points for side in state.result()) == 0
        assert [player.held for player in state.deal.board.players] == list(map(len, state.deal.hands))
        if state.over:
            break
    assert (state.over, state.number) == (True, 12)


def choice(sitting):
    return str(GAME.choose(sitting.view(0), Random(1)))


def test_the_computer_blocks_a_set_bombs_and_keeps_a_sure_capture_for_later():
    assert choice(position("03J1 05J1", "03R 05A", "06A", piles=("", "01R 02R"))) == "play 03J1"
    assert choice(position("01B 01R 01J1 05J1", "01J2 05A", "06A")) == "play 01B 01J1 01R bomb"
    assert choice(position("01J1 05J1", "01B 05A", "06A", piles=("", "01R 01J2"))) == "play 05J1"


def test_the_computer_goes_when_it_is_safe_and_stops_when_it_is_not():
    def out_against(pile):
        piles = ("01R 02R 06R 09R 10R 01J1 01J2 02J1 02J2 04J1 04J2 11D", pile)
        return make(position("03R 05J1 06J1 07J1", "03J1 05A", "12A", piles=piles), "play 03R")

    assert choice(out_against("")) == "go"
    assert choice(out_against("01B 03B 08B 02A 04A 05J2 06J2 07J2 08J1 08J2 09J1 09J2 11J1 11J2 12D 03J2")) == "stop"


def test_the_computer_beats_random_play():
    wins = Counter()
    for seed in range(60):
        state, rng = start(2, str(seed), hands=1), Random(seed)
        while not state.over:
            seat = state.waiting_on()[0]
            moves = [move for move in state.legal_moves(seat) if move.verb is not Verb.LEAVE]
            state, _ = state.apply(seat, rng.choice(moves) if seat else GAME.choose(state.view(0), rng))
        wins[state.settled.settlement.winner] += 1

    assert wins[0] > 2 * wins[1]
