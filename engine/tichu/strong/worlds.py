"""Makes up the hidden hands, in ways that fit what one seat has seen."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from engine.events import Seat
from engine.search.network import Array
from engine.tichu.cards import DECK, MAHJONG, RANK, RANKS, Cards, points, without
from engine.tichu.combos import Combo, Kind
from engine.tichu.sampling import known_cards, unseen_cards
from engine.tichu.strong import catalogue
from engine.tichu.strong.rounds import NOBODY, SIGN, Rounds
from engine.tichu.view import FULL_HAND, SEATS, TichuView


class Turn(NamedTuple):
    """What a seat faced, and what it played. None is an empty table, or a pass."""

    seat: Seat
    top: Combo | None
    combo: Combo | None


def places(cards: Cards) -> list[int]:
    return [DECK.index(card) for card in cards]


def deal_unseen(view: TichuView, rng: np.random.Generator, count: int) -> Array:
    """For each of `count` worlds, the seat that holds each card. Cards that we passed stay where they went."""
    owners = np.full((count, len(DECK)), NOBODY)
    known = known_cards(view)
    known[view.me] = set(view.hand)
    for seat in SEATS:
        owners[:, places(tuple(known[seat]))] = seat
    free = without(unseen_cards(view), tuple(chain(*known)))
    room = np.repeat(SEATS, [(FULL_HAND if view.dealing else view.counts[seat]) - len(known[seat]) for seat in SEATS])
    wished = tuple(card for card in free if RANK[card] == view.wish)
    barred = np.isin(room, list(lacking_the_wish(view)))
    if len(wished) > np.count_nonzero(~barred):  # Somebody has ignored the wish, where the table lets them.
        barred[:] = False
    slots = np.hstack([rng.permuted(np.tile(room[~barred], (count, 1)), axis=1), np.tile(room[barred], (count, 1))])
    owners[:, places(wished)] = slots[:, : len(wished)]
    owners[:, places(without(free, wished))] = rng.permuted(slots[:, len(wished) :], axis=1)
    return owners


def lacking_the_wish(view: TichuView) -> set[Seat]:
    """The seats that have led, or met a lower single, since the open wish was made."""
    lacking: set[Seat] = set()
    wish = None
    for seat, top, combo in turns_of(view) if view.wish else ():
        could_have = wish and (top is None or (top.kind is Kind.SINGLE and top.rank < wish))
        if could_have and not (combo and combo.kind is Kind.BOMB):
            lacking.add(seat)
        if combo and MAHJONG in combo.cards:
            wish = view.wish
    return lacking


def rounds_at(view: TichuView, owners: Array) -> Rounds:
    """The table as it stands, with these hands and our seat on turn."""
    rounds = Rounds.holding(owners)
    stakes = np.array([call.stake // 100 if call else 0 for call in view.calls])
    rounds.turn[:], rounds.wish[:], rounds.pot[:] = view.me, view.wish or 0, points(view.trick_cards)
    rounds.won[:] = [points(cards) for cards in view.won]
    if view.given and RANK[view.given[0]] in RANKS:
        rounds.wishes[:, view.me] = RANK[view.given[0]]
    if view.out:
        first = rounds.first[:] = view.out[0]
        rounds.banked[:] = 100 * (2 * stakes[first] * SIGN[first] - stakes @ SIGN)
    else:
        rounds.stakes[:] = stakes
    if view.trick:
        top = view.trick[-1]
        rounds.top[:], rounds.maker[:] = catalogue.number_of(top.combo), top.seat
        rounds.passes_left[:] = sum(map(bool, view.counts)) - bool(view.counts[top.seat]) - len(view.passed)
    return rounds


def turns_of(view: TichuView) -> Iterator[Turn]:
    """The round so far. The passes are the seats that play went by; before a bomb they are not known, and left out."""
    counts = list(view.counts)
    for played in view.plays:
        counts[played.seat] += len(played.combo.cards)
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for at, played in enumerate(plays):
            yield Turn(played.seat, plays[at - 1].combo if at else None, played.combo)
            counts[played.seat] -= len(played.combo.cards)
            passers = [(played.seat + step) % 4 for step in (1, 2, 3) if counts[(played.seat + step) % 4]]
            if at + 1 < len(plays):
                following = plays[at + 1]
                passers = [] if following.combo.kind is Kind.BOMB else passers[: passers.index(following.seat)]
            elif plays is view.trick:
                passers = list(view.passed)
            if played.combo.kind is not Kind.DOG:
                yield from (Turn(seat, played.combo, None) for seat in passers)
