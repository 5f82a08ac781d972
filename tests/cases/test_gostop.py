from dataclasses import replace

import pytest

from engine.gostop.board import Board, Phase, Player, Stack
from engine.gostop.cards import Role, sort_hand
from engine.gostop.deal import Deal
from engine.gostop.moves import Move, Verb
from engine.gostop.rules import rules_for
from engine.gostop.scoring import PARTS, readings, score_pile
from engine.gostop.settlement import End, settle_draw, settle_fixed, settle_stop
from engine.gostop.sitting import Sitting
from engine.gostop.view import Member
from engine.options import Setup
from engine.refusal import IllegalMove
from tests.cases.loading import cases


def role(name):
    return name and Role(name)


def setup_of(case):
    return Setup(case["preset"], case["players"], tuple(sorted(case["options"].items())))


@pytest.mark.parametrize("case", cases("gostop_piles.jsonl"))
def test_pile(case):
    score = score_pile(case["pile"], role(case["gukjin"]), case["options"].get("rain_chodan", False))

    assert {key: getattr(score, key) for key in (*PARTS, "total", "junk_count", "gukjin")} == case["expect"]


@pytest.mark.parametrize("case", cases("gostop_settlements.jsonl"))
def test_settlement(case):
    rules, seats = rules_for(setup_of(case), case["players"]), range(case["players"])
    end, winner, draws = End(case["end"]), case["winner"], case["nagari"]
    if end is End.NAGARI:
        settled = settle_draw(draws)
    elif end is End.STOP:
        piles = {seat: readings(case["piles"][seat], role(case["gukjin"]), rules.rain_chodan) for seat in seats}
        shakes, bombs = case["shakes"][winner], case["bombs"][winner]
        settled = settle_stop(rules, winner, piles, gos=case["gos"], shakes=shakes, bombs=bombs, draws=draws)
    else:
        settled = settle_fixed(rules, end, winner, seats, draws)

    baks = {share.seat: sorted(share.baks) for share in settled.shares}
    assert {
        "base": settled.base,
        "with_go": settled.with_go,
        "multiplier": settled.multiplier,
        "baks": [baks.get(seat, []) for seat in seats],
        "gobak": settled.gobak,
        "gukjin": settled.gukjin,
        "pays": [settled.pays(seat) for seat in seats],
        "next_nagari": settled.next_draws,
    } == case["expect"]


def sitting_of(case):
    given, setup = case["state"], setup_of(case)
    players = tuple(
        Player(
            seat,
            held=len(given["hands"][seat]),
            pile=tuple(given["piles"][seat]),
            turns=given["turn"] - (seat >= given["seat"]),
            free_flips=given["free_flips"][seat],
            shaken=tuple(given["shaken"][seat]),
            ppeok_turns=tuple(given["ppeok_turns"][seat]),
            go_score=given["go_score"][seat],
        )
        for seat in range(case["players"])
    )
    board = Board(
        rules_for(setup, case["players"]),
        players,
        tuple(given["field"]),
        len(given["stock"]),
        Phase.PLAY,
        given["seat"],
        stacks=tuple(Stack(stack["month"], stack["owner"], tuple(stack["bonus"])) for stack in given["stacks"]),
        gukjin=role(given["gukjin"]),
        gos=tuple(player.seat for player in players if player.go_score),
    )
    deal = Deal(board, tuple(map(sort_hand, given["hands"])), tuple(given["stock"]))
    return Sitting(setup, "case", deal, (Member(),) * len(players))


def whole_turn(state, seat, move):
    for card in move["bonus"]:
        state, _ = state.apply(seat, Move(Verb.PLAY, (card,)))
    play = Move(Verb.PLAY if move["play"] else Verb.FLIP, tuple(move["play"]), move["shake"], move["take"])
    board = state.deal.board
    if play.cards and play.take in board.matches(play.cards[0]) and not board.takes(play.cards[0]):
        play = replace(play, take=None)  # A case names even the choice between two single junk, which is never asked.
    state, _ = state.apply(seat, play)
    if state.deal.board.phase is Phase.TAKE:
        state, _ = state.apply(seat, Move(Verb.TAKE, take=move["flip_take"]))
    return state


def what_follows(board):
    if board.settlement:
        return "auto_stop" if board.settlement.end is End.STOP else board.settlement.end
    return "continue" if board.phase is Phase.PLAY else "go_or_stop"


@pytest.mark.parametrize("case", cases("gostop_turns.jsonl"))
def test_turn(case):
    before, seat, seats = sitting_of(case), case["state"]["seat"], range(case["players"])
    if case["expect"].get("error"):
        with pytest.raises(IllegalMove):
            whole_turn(before, seat, case["move"])
        assert before == sitting_of(case)
        return

    after = whole_turn(before, seat, case["move"])

    board = after.view(None).board
    turn = board.last
    stolen = [sorted(card for victim, card in turn.stolen if victim == other) for other in seats]
    assert {
        "field": list(board.field),
        "stacks": [{"month": stack.month, "owner": stack.owner, "bonus": list(stack.bonus)} for stack in board.stacks],
        "hand": sorted(after.deal.hand(seat)),
        "free_flips": board.player(seat).free_flips,
        "stock_used": len(before.deal.stock) - len(after.deal.stock),
        "captured": sorted(turn.taken),
        "stolen": stolen,
        "events": sorted(turn.calls),
        "instant": [sum(payment.net(other) for payment in board.payments) for other in seats],
        "score": max(score.total for score in replace(board, gukjin=before.deal.board.gukjin).readings(seat)),
        "next": what_follows(board),
    } == case["expect"]
    gained = {*turn.taken, *(card for _, card in turn.stolen)}
    for other, pile in enumerate(case["state"]["piles"]):
        assert set(board.player(other).pile) == (set(pile) | gained if other == seat else set(pile) - gained)
