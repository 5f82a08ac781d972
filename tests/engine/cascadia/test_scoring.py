from itertools import combinations
from random import Random

import pytest

from engine.cascadia.board import Board, Laid
from engine.cascadia.grid import DIRECTIONS
from engine.cascadia.scoring import Score, corridor_bonus, score_sheet, solo_rating, standings
from engine.cascadia.tiles import ELK, HABITATS, SPECIES, TILES, face
from engine.cascadia.wildlife import CARDS
from tests.engine.cascadia.positions import points, random_game

CARD_SETS = ("AAAAA", "BBBBB", "CCCCC", "DDDDD", "family", "intermediate")


def test_the_box_has_the_printed_counts():
    faces = [face(tile) for tile in TILES]

    assert [sum(len(each.slots) == slots for each in faces) for slots in (1, 2, 3)] == [25, 45, 15]
    assert {sum(habitat in each.habitats for each in faces) for habitat in range(len(HABITATS))} == {29}
    assert {sum(species in each.slots for each in faces) for species in range(len(SPECIES))} == {32}


@pytest.mark.parametrize(
    ("card", "picture", "expected"),
    [
        ("bA", "b b . b b . b b b", 11),
        ("bA", "b b . b b . b b . b b . b b", 27),
        ("bB", "b b b . b b b b . b b", 10),
        ("bC", "b . b b . b b b", 18),
        ("bC", "b . b . b b b b", 4),
        ("bD", "b b b b . b . b b b b b", 13),
        ("eA", "e e e e e", 15),
        ("eA", "e e e e e e", 18),
        ("eA", "e e/ e", 7),
        ("eB", "e e/ e e", 13),
        ("eB", "e e e", 7),
        ("eC", "e e e e e e e e e", 30),
        ("eD", "e . e", 5),
        ("eD", " e e/e e e/ e e", 23),
        ("sA", "s s s s s s s s . s", 27),
        ("sA", "s s/ s", 8),
        ("sA", "s s s/ s", 0),
        ("sB", " s s/s . s/ s s", 17),
        ("sC", "s s . s s s", 10),
        ("sD", "b s s s/   f e", 6),
        ("sD", "b s s e", 0),
        ("hA", "h h . h . h", 5),
        ("hB", "h . h h", 0),
        ("hB", "h b h . h", 9),
        ("hC", "h   h . h h", 6),
        ("hD", "h b h b e h s h", 8),
        ("hD", "h b e s f h", 9),
        ("hD", "h . h", 0),
        ("fA", " b e/s f h/ f b", 8),
        ("fB", " b e/b f e/ b s", 5),
        ("fC", " b e/b f e/ b s", 3),
        ("fD", " b b e/s f f e", 7),
        ("fD", "  b/ f f/  .", 0),
        ("bfamily", "b . b b . b b b b", 16),
        ("hintermediate", "h . h h . h h h h h", 17),
    ],
)
def test_a_card_scores_by_its_rule(card, picture, expected):
    assert points(card, picture) == expected


def is_piece(letter, cells):
    near = [{(q + dq, r + dr) for dq, dr in DIRECTIONS} for q, r in cells]
    touching = sum(cell in ring for cell in cells for ring in near) // 2
    if letter == "A":
        q, r = min(cells)
        return any({(q + dq * n, r + dr * n) for n in range(len(cells))} == set(cells) for dq, dr in DIRECTIONS)
    if letter == "B":
        return touching == {1: 0, 2: 1, 3: 3, 4: 5}[len(cells)]
    if letter == "D":
        return bool(set.intersection(*near))
    reached = {cells[0]}
    for _ in cells:
        reached |= {cell for cell, ring in zip(cells, near, strict=True) if ring & reached}
    return len(reached) == len(cells)


def best_by_trying_everything(letter, table, cells):
    if not cells:
        return 0
    pieces = ((cells[0], *others) for size in range(len(table) - 1) for others in combinations(cells[1:], size))
    return max(
        table[len(piece)] + best_by_trying_everything(letter, table, [cell for cell in cells if cell not in piece])
        for piece in pieces
        if is_piece(letter, piece)
    )


@pytest.mark.parametrize("letter", "ABCD")
def test_elk_get_the_best_of_all_splits(letter):
    rng, card = Random(letter), CARDS[ELK, letter]
    for _ in range(12):
        cells = rng.sample([(q, r) for q in range(4) for r in range(4)], 9 if letter == "C" else 8)
        animals = Board(tuple(Laid(*cell, "M.e", 0, "e") for cell in cells)).landscape.animals

        assert card.score(animals) == best_by_trying_everything(letter, card.points, cells)
        assert sum(members for members, _ in card.pieces(animals)) == animals[ELK]


def test_tiles_join_only_where_both_show_the_habitat():
    def corridors(rotation):
        return Board((Laid(0, 0, "M.b"), Laid(1, 0, "MF.bh", rotation))).landscape.largest[:2]

    assert [corridors(rotation) for rotation in range(6)] == [(1, 1), (2, 1), (2, 1), (2, 1), (1, 1), (1, 1)]


@pytest.mark.parametrize(
    ("sizes", "bonuses"),
    [
        ([6], [0]),
        ([7], [2]),
        ([6, 4], [2, 0]),
        ([5, 5], [1, 1]),
        ([7, 5, 4, 2], [3, 1, 0, 0]),
        ([7, 5, 5, 2], [3, 0, 0, 0]),
        ([7, 7, 5], [2, 2, 0]),
        ([6, 6, 6, 3], [1, 1, 1, 0]),
        ([6, 6, 6, 6], [1, 1, 1, 1]),
    ],
)
def test_corridor_bonuses(sizes, bonuses):
    assert [corridor_bonus(size, sizes[:n] + sizes[n + 1 :]) for n, size in enumerate(sizes)] == bonuses


def test_bonuses_can_be_switched_off():
    boards = random_game(2, 1)[-1].table.boards

    assert sum(sum(score.bonuses) for score in score_sheet(boards, "family")) == 10
    assert sum(sum(score.bonuses) for score in score_sheet(boards, "family", False)) == 0


def test_nature_tokens_break_a_tie_or_the_place_is_shared():
    sheet = [Score((80 - nature,), (), (), nature) for nature in (1, 3, 1)] + [Score((70,), (), (), 9)]

    assert [(side.points, side.place) for side in standings(sheet)] == [(80, 2), (80, 1), (80, 2), (79, 4)]


def test_solo_ratings():
    assert [solo_rating(total) for total in (59, 60, 69, 70, 109, 110, 140)] == [0, 1, 1, 2, 5, 6, 6]


def turned(laid):
    return laid._replace(q=laid.q + laid.r, r=-laid.q, rotation=(laid.rotation + 1) % len(face(laid.tile).edges))


def mirrored(laid):
    return laid._replace(q=laid.q + laid.r, r=-laid.r, rotation=(4 - laid.rotation) % len(face(laid.tile).edges))


def shifted(laid):
    return laid._replace(q=laid.q - 40, r=laid.r + 17)


@pytest.mark.parametrize("change", [turned, mirrored, shifted])
def test_a_score_is_unchanged_by_turning_mirroring_or_shifting(change):
    rng = Random(1)
    for board in (board for seed in range(3) for board in random_game(4, seed)[-1].table.boards):
        species = rng.sample(SPECIES, rng.randint(1, 5))
        crowded = [laid._replace(token=rng.choice(species)) for laid in board.tiles[3:]] + list(board.tiles[:3])
        moved = Board(tuple(map(change, rng.sample(crowded, len(crowded)))))
        for cards in CARD_SETS:
            assert score_sheet((moved,), cards) == score_sheet((Board(tuple(crowded)),), cards)


@pytest.mark.parametrize(("dq", "dr"), DIRECTIONS)
def test_hawks_see_along_the_longest_board(dq, dr):
    row = [Laid(dq * n, dr * n, "M.h", 0, "h" if n in (0, 22) else "") for n in range(23)]

    assert score_sheet((Board(tuple(row)),), "CCCCC")[0].wildlife == (0, 0, 0, 3, 0)
