"""What the networks are told. Most of it is counts: of the cards in some group, how many are of some sort."""

import numpy as np

from engine.gostop.cards import ALL_CARDS
from engine.gostop.strong import masks
from engine.gostop.strong.bits import (
    ANIMALS,
    BIRDS,
    BLUE,
    BONUS,
    BRIGHTS,
    CUP,
    DOUBLES,
    GRASS,
    RAIN,
    RED,
    RIBBONS,
    SINGLES,
    mask_of,
)
from engine.gostop.strong.deals import Deals, Plays
from engine.gostop.strong.masks import FIRSTS, count, months, months_with
from engine.gostop.timeout import rank
from engine.search.network import Array

_SETS = np.array([BIRDS, RED, BLUE, GRASS, BRIGHTS])[:, None]
_ROWS = np.array([ANIMALS, RIBBONS, SINGLES, DOUBLES | CUP])[:, None]
_ABOVE_RANK = np.array([mask_of(card for card in ALL_CARDS if rank(card) > value) for value in range(6)])
# Each count of a pile is given as whether it exceeds each of these.
_STEPS = {
    "junk": range(14),
    "brights": range(4),
    "animals": range(7),
    "ribbons": range(1, 7),
    "short": range(1, 7),
    "doublings": range(2),
    "gos": range(2),
    "ppeoks": range(2),
}
_STEP_OWNERS = np.array([place for place, steps in enumerate(_STEPS.values()) for _ in steps])
_STEP_HEIGHTS = np.array([step for steps in _STEPS.values() for step in steps], dtype=np.int8)[:, None, None]
_SHAPES = np.array(
    [
        25 * held + 5 * lying + left - held - lying
        for left in (2, 4)
        for held in range(5)
        for lying in range(left - held + 1)
    ],
    dtype=np.int8,
)[:, None]


class MoverFeatures:
    """What the mover of each deal can see, which is all that the policy and the guesser are told."""

    def __init__(self, deals: Deals) -> None:
        self._deals, self._hand, self._field = deals, deals.hands[0], deals.field
        self.unseen = deals.unseen
        self._sorts = _sorts(deals.piles)
        self._rivals_month = months(deals.played)
        self._passed = months(deals.found) & ~self._rivals_month
        self._made = masks.ranks(masks.better(deals.played)) * (deals.played & deals.found != 0)
        richer = _ABOVE_RANK[self._made]
        self._spurned = self._passed & (richer | months(deals.found & richer))

    def situations(self) -> Array:
        hand, field, unseen = self._hand, self._field, self.unseen
        held, lying, out = months(hand), months(field), months(unseen)
        groups = [hand & lying & out, hand & ~lying & out, hand & ~out, hand & months_with(2, hand)]
        groups += [field & held & out, field & ~held, field & ~out]
        groups += [unseen & held, unseen & lying, unseen, unseen & self._spurned]
        tallies = [held, held & lying, held & ~out, lying & ~held, self._passed & lying, months_with(3, field) & ~held]
        return _inputs(
            _grid(groups, self._sorts),
            count(np.stack(tallies) & FIRSTS),
            _exceeds(self._made, 5),
            *_standing(self._deals),
        )

    def choices(self, plays: Plays) -> Array:
        deals, (owners, cards, taken, _) = self._deals, plays
        month = months(cards)
        held, lying, unseen = self._hand[owners] & month, self._field[owners] & month, self.unseen[owners] & month
        caught = (cards | taken) * (taken != 0)
        # The mover's pile after the play, and the rival's if they got the rest of the month.
        piles = deals.piles.take(owners, axis=1) | np.stack([caught, (cards | lying | unseen) & ~caught])
        short = deals.needs.take(owners, axis=1) - deals.points(piles)
        return _inputs(
            _grid([cards, taken, held ^ cards, lying ^ taken, unseen], self._sorts.take(owners, axis=1)),
            _shape(held, lying, unseen),
            self._signs(owners, unseen),
            *(_exceeds(points, 4) for points in short),
            np.stack([cards == 0, count(cards) > 1, caught & RAIN != 0, caught & CUP != 0]),
        )

    def suspects(self, owners: Array, cards: Array) -> Array:
        """About unseen cards that the rival may hold."""
        deals, month = self._deals, months(cards)
        held, lying, unseen = self._hand[owners] & month, self._field[owners] & month, self.unseen[owners] & month
        played = deals.played[owners]
        return _inputs(
            _grid([cards, held, lying, unseen ^ cards], self._sorts.take(owners, axis=1)),
            _shape(held, lying, unseen),
            self._signs(owners, cards),
            _exceeds(self._made[owners], 5),
            _exceeds(masks.ranks(masks.lowest(played & ~deals.found[owners])), 5),
            _exceeds(masks.ranks(cards), 5),
            _exceeds(count(deals.hands[1])[owners], 10),
            _exceeds(np.full(len(owners), deals.left[1]), 10),
            count(deals.piles.take(owners, axis=1) & month),
            np.stack([cards & BONUS != 0, played == 0]),
        )

    def _signs(self, owners: Array, cards: Array) -> Array:
        """What the rival's last turn says of these cards."""
        return count(np.stack([self._passed, self._spurned, self._rivals_month]).take(owners, axis=1) & cards)


def positions(deals: Deals) -> Array:
    """For the judge, which sees both hands but not the order of the stock."""
    hands, field, stock = deals.hands, deals.field, deals.stock
    held, lying, to_come, stacks = months(hands), months(field), months(stock), months_with(3, field)
    contested, alone, pairs = held[0] & held[1], held & ~held[::-1], months_with(2, hands)
    free, sure = ~(held[0] | held[1]), alone & ~to_come
    groups = [*hands & contested & lying, *hands & contested & ~lying, *hands & alone & lying, *hands & alone & ~lying]
    groups += [*(hands | field) & sure, *hands & pairs, *field & alone, field & contested, field & free]
    groups += [*stock & alone, stock & contested, stock & free & lying, stock & free & ~lying]
    whole = months_with(4, hands[0] | hands[1] | field | stock)
    tallies = [*alone & lying, *sure, *alone & ~whole, *pairs & contested, *pairs & lying, *stacks & held]
    tallies += [stacks & free, contested & lying, contested & ~whole, contested & ~to_come, lying & free]
    return _inputs(
        _grid(groups, _sorts(deals.piles)),
        count(np.stack(tallies) & FIRSTS),
        count(np.stack([hands[1], stock]) & BONUS),
        deals.plain,
        *_standing(deals),
    )


def _sorts(piles: Array) -> Array:
    """The sets that can still be made, the rows, and the cards that would build or complete a set for each player."""
    have = count(piles[:, None] & _SETS)
    within_reach = have[::-1] <= count(_SETS) - 3
    alive = _SETS * (within_reach[0] | within_reach[1])
    alive[-1] = BRIGHTS  # Even one saves its holder from gwangbak.
    building, completing = ((_SETS * (within_reach & near)).sum(axis=1) for near in (have == 1, have > 1))
    return np.concatenate([alive, _ROWS.repeat(piles.shape[1], axis=1), building, completing])


def _standing(deals: Deals) -> list[Array]:
    """The piles, the turns left, and what multiplies the score."""
    piles, size = deals.piles, len(deals)
    counts = [
        masks.junk_count(piles, deals.cup_roles[-1]),
        *count(piles & np.array([[[BRIGHTS]], [[ANIMALS]], [[RIBBONS]]])),
    ]
    counts += [deals.needs - deals.points(piles), deals.doublings, deals.gos, deals.ppeoks]
    alike = [deals.left[0] > turns for turns in range(1, 10)]
    alike += [deals.left[0] == deals.left[1], deals.rules.bomb_steal]
    return [
        (np.stack(counts)[_STEP_OWNERS] > _STEP_HEIGHTS).reshape(-1, size),
        count(piles[:, None] & np.concatenate([_SETS[:-1], [[RAIN], [CUP]]])).reshape(-1, size),
        np.array(deals.left, dtype=np.int8)[:, None] - count(deals.hands),
        np.array(alike)[:, None].repeat(size, axis=1),
    ]


def _grid(groups: list[Array], sorts: Array) -> Array:
    return np.concatenate([count(cards & sorts) for cards in groups])


def _shape(held: Array, lying: Array, unseen: Array) -> Array:
    shape: Array = 25 * count(held) + 5 * count(lying) + count(unseen) == _SHAPES
    return shape


def _exceeds(values: Array, steps: int) -> Array:
    return values > np.arange(steps, dtype=np.int8)[:, None]


def _inputs(*blocks: Array) -> Array:
    return np.concatenate(blocks, dtype=np.int8).T
