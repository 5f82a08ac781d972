"""Small positions of any climbing game. Cards are written as in the notation, and keywords are options."""

from dataclasses import replace
from importlib import import_module

import pytest

from engine.climbing.cards import SUITS
from engine.daihinmin.rules import reversed_rules
from engine.options import Setup
from engine.refusal import Refusal
from engine.tricks import Played

KEYS = ("shangyou", "zhengfen", "doudizhu", "daihinmin", "dalmuti", "krass", "bigtwo")


def game(key):
    return import_module(f"engine.{key}").GAME


def setup(players, **options):
    return Setup("standard", players, tuple(sorted(options.items())))


def rules(key, players=4, **options):
    return game(key).rules(setup(players, **options), players)


def with_suits(ranks):
    """Cards for ranks written as 3399BR."""
    return " ".join(rank + ("J" if rank in "BR" else SUITS[ranks[:at].count(rank)]) for at, rank in enumerate(ranks))


def combo(key, faces, **options):
    chosen = rules(key, **options)
    return chosen.read(chosen.arrange(faces.split()))


def move(key, text):
    """A move in the notation, where a play needs no verb."""
    return game(key).read_move(text if text[0].islower() else f"play {text}")


def position(key, hands, *, turn=0, reserves=None, pile="", **options):
    """`turn` is about to lead. In Dou Dizhu seat 0 is the landlord, at a bid of 1."""
    players = len(hands)
    table = game(key).state_type.view_type.empty(rules(key, players, **options), players, waiting_on=(turn,))
    if key == "dalmuti":
        table = replace(table, standing=tuple(range(players)))
    if key == "doudizhu":
        table = replace(table, landlord=0, bids=((0, 1),))
    if key == "krass":
        held = tuple(tuple(cards.split()) for cards in reserves or [""] * players)
        table = replace(table, reserves=held, totals=(table.rules.tokens,) * players)
    return game(key).state_type(table, "seed", ()).holding([hand.split() for hand in hands], tuple(pile.split()))


def facing(key, hand, table=None, *, reserve="", **options):
    """Seat 0 is to move, on the last seat's play if there is one."""
    players = {"teams6": 6}.get(options.get("mode"), 3 if key == "doudizhu" else 4)
    filler = "12" if key in ("dalmuti", "krass") else "3D"
    match = position(key, [hand, *[filler] * (players - 1)], reserves=[reserve, *["1"] * (players - 1)], **options)
    if table is None:
        return match
    top = combo(key, table, **options)
    assert top is not None, f"{table} is no combination"
    return match.showing(trick=(Played(players - 1, top),))


def finished(key, totals, order, played=1, **options):
    """The match after round `played` has ended in this order and left these totals."""
    match = position(key, [""] * len(totals), **options).showing(totals=tuple(totals), round=played)
    return match.record(tuple(order), (0,) * len(totals), [])


def dealt(key, hands, order, **options):
    """The second round as it begins with these hands, after a first that ended in this order."""
    dealer = finished(key, [0] * len(hands), order, **options).next_dealer()
    return position(key, hands, **options).showing(round=2, standing=tuple(order), dealer=dealer).begin([])


def after(match, *texts):
    """Make each move for the first seat that is waited on, or for the seat in a pair (seat, move)."""
    for text in texts:
        seat, text = text if isinstance(text, tuple) else (match.waiting_on()[0], text)
        match, _ = match.apply(seat, move(match.table.rules.key, text))
    return match


def refusal(match, *texts):
    """The end of the key of the reason for which the last of these moves is refused."""
    match = after(match, *texts[:-1])
    with pytest.raises(Refusal) as caught:
        after(match, texts[-1])
    return caught.value.reason.rpartition(".")[2]


def kind(key, faces, **options):
    found = combo(key, faces, **options)
    return found and found.kind


def beats(key, faces, table, *, upside_down=False, **options):
    chosen = reversed_rules(rules(key, **options)) if upside_down else rules(key, **options)
    return chosen.beats(combo(key, faces, **options), combo(key, table, **options))


def hands(match):
    return [" ".join(hand) for hand in match.hands]
