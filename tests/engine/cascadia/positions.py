"""Boards and games for tests."""

from dataclasses import replace
from functools import cache
from random import Random

from engine.cascadia import GAME
from engine.cascadia.board import Board, Laid
from engine.cascadia.tiles import SPECIES
from engine.cascadia.wildlife import CARDS
from engine.options import Setup


def drawn(picture):
    """Rows of cells two characters wide, each row half a cell further right. A letter is a token, "." a bare tile."""
    rows = picture.split("/")
    marks = [(x, r, mark) for r, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "]
    assert len({(x - r) % 2 for x, r, _ in marks}) == 1, "the rows are not staggered"
    return Board(tuple(Laid((x - r) // 2, r, "M.beshf", 0, mark.strip(".")) for x, r, mark in marks))


def points(card, picture):
    return CARDS[SPECIES.index(card[0]), card[1:]].score(drawn(picture).landscape.animals)


def started(players=2, seed="seed", **options):
    return GAME.start(Setup("standard", players, tuple(sorted(options.items()))), players, seed)[0]


def staged(match, *, nature=None, bag=None, **table):
    """The match with another market, other first tokens in the bag, or nature tokens for the mover."""
    view = replace(match.table, **{name: tuple(value) for name, value in table.items()})
    if nature is not None:
        view = replace(view, boards=view.boards_with(replace(view.board, nature=nature)))
    return replace(match, table=view, bag=(*(bag or ()), *match.bag))


def play(match, notation):
    return match.apply(match.table.mover, GAME.read_move(notation))


@cache
def random_game(players, seed):
    rng, states = Random(seed), [started(players, str(seed))]
    while not (match := states[-1]).over:
        states.append(match.apply(match.table.mover, rng.choice(match.legal_moves(match.table.mover)))[0])
    return states


def in_a_row(count):
    """The board with the most open cells: a starter, and tiles in one line."""
    board = Board.starting(1)
    for q in range(1, count + 1):
        board = board.with_tile(board.number((q, 1)), "MF.bh", 0)
    return board
