import pytest

from engine.cascadia.board import Board
from engine.cascadia.scoring import score_sheet
from engine.cascadia.tiles import HABITAT_NAMES, SPECIES_NAMES
from tests.cases.loading import cases


def built(case):
    """The case's board, laid one legal step at a time."""
    board = Board.starting(case["starter"])
    laid = [(q, r, f"{habitats}.{slots}", rotation) for q, r, habitats, rotation, slots, _ in case["cells"]]
    assert [tile[:4] for tile in board.tiles] == laid[:3]
    for q, r, tile, rotation in laid[3:]:
        board = board.with_tile(board.number((q, r)), tile, rotation)
    for q, r, *_, token in case["cells"]:
        if token:
            board = board.with_token(board.number((q, r)), token)
    return board


@pytest.mark.parametrize("case", cases("cascadia_boards.jsonl"))
def test_board(case):
    board = built(case)
    scores = {letter: score_sheet((board,), letter * 5)[0] for letter in "ABCD"}

    found = {name: {key: score.wildlife[n] for key, score in scores.items()} for n, name in enumerate(SPECIES_NAMES)}
    found |= {variant: sum(score_sheet((board,), variant)[0].wildlife) for variant in ("family", "intermediate")}
    found["corridors"] = dict(zip(HABITAT_NAMES, scores["A"].corridors, strict=True))

    assert {field: found[field] for field in case["expect"]} == case["expect"]
