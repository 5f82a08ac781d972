"""Builds matches at chosen moments."""

from dataclasses import replace

import pytest

from engine.refusal import IllegalMove
from engine.tichu import GAME
from engine.tichu.cards import DECK, PHOENIX, sort_hand
from engine.tichu.combos import Combo, Kind, readings
from engine.tichu.rules import TichuRules
from engine.tichu.state import TichuMatch
from engine.tichu.view import Call, Phase, TichuView
from engine.tricks import Played


def cards(text):
    return sort_hand(text.split())


def combo(text, phoenix=None, top=None, declared=False):
    if declared and text == PHOENIX:
        return Combo(Kind.SINGLE, (PHOENIX,), phoenix or 14, phoenix or 14)
    return next(found for found in readings(text.split(), top) if phoenix in (None, found.phoenix))


def position(*hands, turn=0, won=None, out=(), calls=(None,) * 4, totals=(0, 0), wish=None, **options):
    """A seat is about to lead. Unless `won` is given, seat 0 has won all the cards that nobody holds."""
    held = tuple(map(cards, hands))
    rest = tuple(card for card in DECK if not any(card in hand for hand in held))
    table = TichuView(
        TichuRules(**options),
        phase=Phase.PLAY,
        totals=tuple(totals),
        counts=tuple(map(len, held)),
        calls=tuple(call and Call(call) for call in calls),
        answered=(True,) * 4,
        turn=turn,
        wish=wish,
        out=tuple(out),
        won=(rest, (), (), ()) if won is None else tuple(map(cards, won)),
    )
    return TichuMatch(table, "seed", held)


def with_trick(match, plays, passes=0):
    """Lay (seat, cards, Phoenix rank) plays on the table, with some passes since the last."""
    table, trick = match.table, []
    for seat, text, phoenix in plays:
        top = trick[-1].combo if trick else None
        trick.append(Played(seat, combo(text, phoenix, top, table.rules.phoenix_is_declared)))
    later = [(trick[-1].seat + step) % 4 for step in (1, 2, 3)] if trick else []
    passed = tuple(seat for seat in later if table.counts[seat])[:passes]
    return replace(match, table=replace(table, trick=tuple(trick), passed=passed))


def dealt(hands, **options):
    """The start of a round. The first eight cards of each hand are the first deal."""
    packs = [hand.split() for hand in hands]
    first, rest = (tuple(sort_hand(pack[part]) for pack in packs) for part in (slice(8), slice(8, None)))
    return TichuMatch(TichuView(TichuRules(**options)), "seed", first, rest)


def step(match, line):
    """Apply "2 play 5g", or a timer's "close"."""
    seat, _, notation = line.partition(" ")
    return match.apply(int(seat), GAME.read_move(notation)) if notation else match.apply(None, GAME.read_move(line))


def after(match, *lines):
    for line in lines:
        match, _ = step(match, line)
    return match


def refusal(match, line):
    """The last part of the key of the reason why this move is refused."""
    with pytest.raises(IllegalMove) as caught:
        step(match, line)
    return caught.value.reason.removeprefix("tichu.refusal.")


HANDS = (
    "2g 3g 4k 5g 6g 7g 8k 9g Tg Jg Qk Kg Ag MAH",
    "2k 3k 4g 5k 6k 7k 8g 9k Tk Jk Qg Kk Ak DOG",
    "2b 3b 4r 5b 6b 7b 8r 9b Tb Jb Qr Kb Ab PHX",
    "2r 3r 4b 5r 6r 7r 8b 9r Tr Jr Qb Kr Ar DRG",
)
DECLINES = tuple(f"{seat} grand no" for seat in range(4))
EXCHANGES = ("0 exchange 2g 3g 4k", "1 exchange 2k 3k 4g", "2 exchange 2b 3b 4r", "3 exchange 2r 3r 4b")
