"""Runs doudizhu_moves.jsonl and climbing_positions.jsonl."""

from collections import Counter

import pytest

from engine.climbing.cards import card_of
from engine.climbing.events import Happened
from engine.climbing.moves import Give, Pass, Take
from engine.climbing.plays import offered_plays
from engine.climbing.view import Phase, Task
from engine.dalmuti.moves import Revolt
from engine.dalmuti.view import DalmutiPhase
from engine.doudizhu.events import DoudizhuEvent
from engine.doudizhu.moves import Bid
from engine.refusal import IllegalMove, UnreadableMove
from engine.shangyou.view import ShangyouTask
from engine.tricks import Played, Trick
from tests.cases.loading import cases
from tests.engine.climbing.positions import combo, dealt, facing, finished, move, position, with_suits

ONE_LEFT = ("shangyou", "zhengfen", "daihinmin", "dalmuti")


def ranks_of(faces):
    return "".join(sorted((face[0] for face in faces), key="3456789TJQKA2BR".index))


@pytest.mark.parametrize("case", cases("doudizhu_moves.jsonl"))
def test_doudizhu_moves(case):
    table = case["table"] and with_suits(case["table"])
    match = facing("doudizhu", with_suits(case["hand"]), table, **case.get("options", {}))

    moves, offers = match.legal_moves(0), offered_plays(match.view(0))

    assert {ranks_of(legal.faces) for legal in moves if legal != Pass()} == set(case["legal"])
    assert sorted(ranks_of(offer.faces) for offer in offers) == sorted(set(case["legal"]))
    assert (Pass() in moves) == (table is not None)


def hands_of(match):
    return [list(hand) for hand in match.hands]


def by_side(match, points):
    return [points[side[0]] for side in match.table.sides]


def by_seat(values, players):
    return tuple(values[seat % len(values)] for seat in range(players))


def round_facts(key, match):
    table = match.table
    over = table.phase == Phase.OVER
    facts = {"turn": table.turn, "table": table.top and table.top.faces, "out": list(table.out), "over": over}
    facts |= {
        "revolution": key == "daihinmin" and table.upside_down,
        "hands": hands_of(match),
        "points": None,
        "loser": None,
    }
    if over:
        sheet = table.history[-1]
        facts |= {"points": by_side(match, sheet.points), "loser": sheet.order[-1]}
        facts |= {"out": list(sheet.order)} if key in ONE_LEFT else {}
    return facts


def table_facts(given):
    fields = {"upside_down": given.get("revolution"), "opening": given.get("opening")}
    facts = {name: value for name, value in fields.items() if value}
    if "landlord" in given:
        facts |= {"landlord": given["landlord"], "bids": ((given["landlord"], given.get("bid", 1)),)}
    return facts


def run_play(key, options, given):
    reserve = {"reserve": given["reserve"]} if "reserve" in given else {}
    match = facing(key, given["hand"], given["table"], **reserve, **options).showing(**table_facts(given))
    try:
        after, events = match.apply(0, move(key, given["play"]))
    except (IllegalMove, UnreadableMove):
        return {"legal": False}
    assert move(key, given["play"]) in match.legal_moves(0)
    kind = next((event.detail for event in events if event.kind == Happened.PLAYED), None)
    return {"legal": True, "kind": kind, "hand": list(after.hands[0])}


def run_moves(key, options, given):
    extras = {name: given[name] for name in ("reserves", "pile") if name in given}
    match = position(key, given["hands"], turn=given["turn"], **extras, **options).showing(**table_facts(given))
    for text in given["moves"]:
        match, _ = match.apply(match.table.turn, move(key, text))
    return round_facts(key, match)


def run_score(key, options, given):
    if key == "doudizhu":
        bomb = Played(0, combo(key, "3D 3C 3H 3S"))
        match = position(key, ["" if seat == given["winner"] else "4D" for seat in range(3)], **options)
        match = match.showing(**table_facts(given), out=(given["winner"],), trick=(bomb,) * given["bombs"])
    elif key == "bigtwo":
        match = position(key, [with_suits("3456789TJQKA2"[:left]) for left in given["left"]], **options)
        match = match.showing(out=(given["left"].index(0),))
    else:
        *out, last = order = given["order"]
        lone = "12" if key == "dalmuti" else "3D"
        match = position(key, given.get("hands") or [lone * (seat == last) for seat in range(len(order))], **options)
        won = [(seat, card) for seat, cards in enumerate(given.get("won", ())) for card in cards.split()]
        tricks = tuple(Trick((Played(seat, combo(key, card_of(card))),), seat) for seat, card in won)
        match = match.showing(out=tuple(out), tricks=tricks)
    after = match.end_round([])
    return {"points": by_side(after, after.table.history[-1].points), "dealer": after.next_dealer()}


def run_exchange(key, options, given):
    match = dealt(key, given["hands"], given["order"], **options)
    order, choices = given["order"], list(given["choices"])
    try:
        if given.get("revolt") is not None:
            match, _ = match.apply(given["revolt"], Revolt())
        while match.table.phase == DalmutiPhase.REVOLUTION:
            match, _ = match.apply(match.waiting_on()[0], Pass())
        while match.table.duties:
            duty = min(match.table.duties, key=lambda duty: (duty.task != Task.GIVE_HIGHEST, order.index(duty.seat)))
            if duty.task == Task.GIVE_HIGHEST:
                chosen = match.default(duty.seat)
            else:
                cards = match.table.rules.arrange(choices.pop(0).split())
                chosen = Take(*cards) if duty.task == ShangyouTask.TAKE else Give(cards)
            match, _ = match.apply(duty.seat, chosen)
    except IllegalMove:
        return {"legal": False}
    return {"legal": not choices, **round_facts(key, match), "order": list(match.table.seating)}


def run_bid(key, options, given):
    match = position(key, ["3D", "4D", "5D"], pile="6D 7D 8D", **options)
    match = match.showing(dealer=given["turn"], landlord=None, bids=()).begin([])
    *earlier, last = [Bid(stake) if stake else Pass() for stake in given["bids"]]
    for bid in earlier:
        match, _ = match.apply(match.table.turn, bid)
    try:
        match, events = match.apply(match.table.turn, last)
    except IllegalMove:
        return {"legal": False}
    table, redeal = match.table, any(event.kind == DoudizhuEvent.REDEAL for event in events)
    return {"legal": True, "landlord": table.landlord, "bid": table.bid, "redeal": redeal, "turn": table.turn}


def run_match(key, options, given):
    if key == "krass":
        match = position(key, ["1"] * len(given["tokens"]), **options).showing(totals=tuple(given["tokens"]))
        match = match.lose(given["loser"], [])
    else:
        order = given.get("order") or range(len(given["totals"]))
        match = finished(key, by_seat(given["totals"], len(order)), order, given.get("played", 1), **options)
    winners = [at for at, side in enumerate(match.table.sides) if side[0] in match.table.winners]
    return {"over": match.over, "winners": winners, "tokens": list(match.table.totals)}


RUNNERS = {
    "play": run_play,
    "moves": run_moves,
    "score": run_score,
    "exchange": run_exchange,
    "bid": run_bid,
    "match": run_match,
}


def comparable(key, field, value):
    """Cards are multisets, but for a hand of Krass Kariert."""
    if field == "hands":
        return [comparable(key, "hand", hand) for hand in value]
    if field not in ("hand", "table") or value is None:
        return sorted(value) if field == "winners" else value
    cards = value.split() if isinstance(value, str) else list(value)
    return cards if (key, field) == ("krass", "hand") else Counter(cards)


@pytest.mark.parametrize("case", cases("climbing_positions.jsonl"))
def test_position(case):
    key = case["game"]

    found = RUNNERS[case["type"]](key, case.get("options", {}), case["given"])

    for field, expected in case["expect"].items():
        assert field in found, f"{field} is expected, but the outcome is {found}"
        assert comparable(key, field, found[field]) == comparable(key, field, expected), field
