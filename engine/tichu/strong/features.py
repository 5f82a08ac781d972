"""What the networks are shown. Seats are counted from the one on turn."""

import numpy as np

from engine.search.network import Array
from engine.tichu.combos import Kind
from engine.tichu.strong import catalogue, hands
from engine.tichu.strong.catalogue import CARDS, HEIGHT, KIND, POINTS, SIZE
from engine.tichu.strong.rounds import Rounds

_ONWARD = np.arange(4)
_UP_TO_ACE, _DRAGON_AND_PHOENIX = 0x7FFF, 0x18000  # In a hand's planes.
_COUNT = np.array(
    [[*(count == n for n in (0, 1, 2, 14)), count < 4, count < 5, count < 8, count / 7] for count in range(15)]
).astype(np.float32)
_PLAY = np.column_stack(
    [
        (KIND[:, None] == np.arange(len(Kind))) & (SIZE[:, None] > 0),
        SIZE == 0,
        SIZE / 4,
        HEIGHT / 7,
        HEIGHT[:, None] >= np.array([5, 8, 11, 13, 14, 15]),
        catalogue.WITH_PHOENIX,
        catalogue.IS_MAHJONG,
        POINTS / 15,
    ]
).astype(np.float32)


def _threat_mask(play: int) -> int:
    """The bits, in the planes of the unseen cards, of those that could head a higher play of the same kind."""
    width = int(SIZE[play] if SIZE[play] < 4 else catalogue.NEEDS[play, 1:].max())
    above = int(HEIGHT[play]) + 1
    planes = 1 << 48 if width == 4 else hands.EVERY_PLANE >> 16 * max(0, width - 1) << 16 * max(0, width - 1)
    beaten_by_specials = SIZE[play] == 1 and not catalogue.IS_DRAGON[play]
    return (_UP_TO_ACE >> above << above) * planes | (_DRAGON_AND_PHOENIX if beaten_by_specials else 0)


_THREATS = np.array([_threat_mask(play) for play in range(len(SIZE))])
_TABLE = 4 * _COUNT.shape[1] + _PLAY.shape[1] + 4 * 4 + 7
SITUATION = _TABLE + hands.FEATURES + 48
POSITION = _TABLE + 4 * hands.FEATURES + 8
CHOICE = hands.FEATURES + _PLAY.shape[1] + 10


def _around(rounds: Rounds, rows: Array) -> tuple[Array, Array]:
    return rows[:, None], rounds.turn[rows, None] + _ONWARD & 3


def _threats(unseen: Array, moves: Array) -> Array:
    count: Array = np.bitwise_count(unseen & _THREATS[moves]).astype(np.float32)
    return count


def _unseen(rounds: Rounds, rows: Array) -> Array:
    return hands.planes_of(
        (rounds.hands[rows] + rounds.coming[rows]).sum(axis=1) - rounds.hands[rows, rounds.turn[rows]]
    )


def _table(rounds: Rounds, rows: Array, width: int) -> Array:
    """Rows of this width, that begin with the public facts."""
    around, top = _around(rounds, rows), rounds.top[rows]
    threats = _threats(_unseen(rounds, rows), top)
    features = np.empty((len(rows), width), dtype=np.float32)
    parts = [
        _COUNT[rounds.counts[around]].reshape(len(rows), -1),
        _PLAY[top],
        rounds.stakes[around],
        rounds.won[around] / 30,
        around[1] == rounds.first[rows, None],
        (around[1] == rounds.maker[rows, None]) & (top[:, None] > 0),
        rounds.gifts[rows, None] // 4 == np.arange(3),
        np.column_stack(
            [
                rounds.pot[rows] / 15,
                rounds.wish[rows] > 0,
                rounds.passes_left[rows] * (top > 0) == 1,
                (top > 0) / (1 + threats),
            ]
        ),
    ]
    np.concatenate(parts, axis=1, out=features[:, :_TABLE], casting="unsafe")
    return features


def situations(rounds: Rounds, rows: Array) -> Array:
    """What the seat on turn knows."""
    features = _table(rounds, rows, SITUATION)
    hands.describe(hands.planes_of(rounds.hands[rows, rounds.turn[rows]]), features[:, _TABLE:])
    features[:, -48:] = hands.bits_of(_unseen(rounds, rows))
    return features


def positions(rounds: Rounds, rows: Array) -> Array:
    """The table with every hand open. Only made-up rounds and self-play are ever seen so."""
    features, around = _table(rounds, rows, POSITION), _around(rounds, rows)
    held = (rounds.hands[around] + rounds.coming[around]).ravel()
    described = np.empty((len(held), hands.FEATURES), dtype=np.float32)
    hands.describe(hands.planes_of(held), described)
    features[:, _TABLE:-8] = described.reshape(len(rows), -1)
    plays = catalogue.fitting(held).reshape(len(rows), 4, -1) & rounds.suited[around]
    answers = np.bitwise_count(plays & catalogue.ANSWERS[rounds.top[rows], None]).sum(axis=2)
    features[:, -8:-4] = (answers > 1) & (rounds.top[rows, None] > 0)
    features[:, -4:] = np.bitwise_count(plays[:, :, -2:] & catalogue.BOMBS[-2:]).any(axis=2)
    return features


def choices(rounds: Rounds, rows: Array, situation: Array, owners: Array, moves: Array) -> Array:
    """Each move, and the hand that it leaves. `owners` has each move's place in `rows`."""
    features = np.empty((len(moves), CHOICE), dtype=np.float32)
    left = hands.planes_of(rounds.hands[rows, rounds.turn[rows]][owners] - CARDS[moves])
    hands.describe(left, features)
    features[:, hands.FEATURES : -10] = _PLAY[moves]
    unseen, size = _unseen(rounds, rows), SIZE[moves]
    highest = np.frexp(unseen & _UP_TO_ACE | 2)[1].astype(int) - 1
    masters = (_UP_TO_ACE >> highest << highest) * hands.EVERY_PLANE | _DRAGON_AND_PHOENIX
    threats = _threats(unseen[owners], moves)
    counts = rounds.counts[_around(rounds, rows)].T[:, owners]
    features[:, -10:] = np.array(
        [
            2 * (hands.burden_in(features) - hands.burden_in(situation[:, _TABLE:])[owners]),
            (size > 0) / (1 + threats),
            (size > 0) * np.sqrt(threats) / 3,
            np.bitwise_count(left & masters[owners]) / 2,
            *((counts == size) & (size > 0)),
            np.maximum(counts[1], counts[3]) < size,
            (counts[0] - size) / 7,
        ],
        dtype=np.float32,
    ).T
    return features
