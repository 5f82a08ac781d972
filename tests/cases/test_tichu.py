import pytest

from engine.refusal import IllegalMove
from engine.tichu.cards import points
from engine.tichu.combos import readings
from engine.tichu.moves import Close, Exchange, Gift, Grand, Pass, Play, Tichu
from engine.tichu.view import Phase
from tests.cases.loading import cases
from tests.engine.tichu.positions import combo, dealt, position, with_trick


def move_of(line):
    match line["do"]:
        case "play":
            return Play.of(line["cards"].split(), line.get("as"), line.get("wish"))
        case "gift":
            return Gift(line["to"])
        case plain:
            return {"pass": Pass(), "tichu": Tichu(), "close": Close()}[plain]


def made(match, seat, move):
    assert seat is None or move in match.legal_moves(seat), f"{move} is not offered to seat {seat}"
    return match.apply(seat, move)[0]


def facts(match):
    table, top = match.table, match.table.top
    return {
        "phase": table.phase,
        "turn": table.turn,
        "top": top and [top.kind, len(top.cards), top.rank],
        "wish": table.wish,
        "out": list(table.out),
        "calls": list(table.calls),
        "points": [points(pile) for pile in table.won],
        "score": list(table.history[-1].score) if table.history else None,
        "totals": list(table.totals),
        "winner": table.winner,
    }


def compare(match, expected):
    found = facts(match)
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("case", cases("tichu_rounds.jsonl"))
def test_a_real_round_replays_to_its_score(case):
    match = dealt(case["deal"], **case.get("options", {}))
    for seat, call in enumerate(case["calls"]):
        match = made(match, seat, Grand(call == "grand"))
        if call == "tichu":
            match = made(match, seat, Tichu())
    for seat, given in enumerate(case["exchange"]):
        match, _ = match.apply(seat, Exchange(tuple(given.split())))
    for line in case["moves"]:
        match = made(match, line.get("seat"), move_of(line))

    assert match.table.phase is Phase.OVER
    compare(match, case["expect"])


@pytest.mark.parametrize("case", cases("tichu_combos.jsonl"))
def test_cards_are_read_and_compared(case):
    if "readings" in case:
        found = [(one.kind, len(one.cards), one.rank, one.phoenix) for one in readings(case["cards"].split())]
        assert found == [(one["type"], one["len"], one["rank"], one.get("as")) for one in case["readings"]]
        return
    top = None
    for line in case["table"]:
        top = combo(line["cards"], line.get("as"), top)
    assert combo(case["cards"], case.get("as"), top).beats(top) == case["beats"]


@pytest.mark.parametrize("case", cases("tichu_positions.jsonl"))
def test_a_position_plays_out(case):
    given = {key: case[key] for key in ("turn", "won", "out", "calls", "totals", "wish")}
    match = position(*case["hands"], **given, **case.get("options", {}))
    match = with_trick(match, [(line["seat"], line["cards"], line.get("as")) for line in case["table"]], case["passes"])
    for step in case["steps"]:
        seat, move = step["move"].get("seat"), move_of(step["move"])
        if step["legal"]:
            match = made(match, seat, move)
        else:
            assert seat is None or move not in match.legal_moves(seat)
            with pytest.raises(IllegalMove):
                match.apply(seat, move)
        compare(match, step.get("then", {}))
