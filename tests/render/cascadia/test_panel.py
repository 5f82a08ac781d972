from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from engine.cascadia import GAME
from engine.cascadia.board import Board, Laid
from engine.cascadia.goals import ACHIEVEMENTS, SCENARIOS
from engine.cascadia.legal import replacements
from engine.cascadia.tiles import SPECIES
from engine.cascadia.wildlife import CARDS
from engine.refusal import Refusal
from render.cascadia import PRESENTER
from render.cascadia.pictures.cards import diagram
from render.cascadia.progress import progress_text
from render.language import LANGUAGES, Words
from render.presenter import Scene
from render.screen import Draft, Submit
from tests.engine.cascadia.positions import in_a_row, random_game, staged, started
from tests.render.test_presenters import assert_fits_discord
from tests.simulator.routes import shortest_route

NAMES = ("Ann", "김민준", "Bartholomew the Third", "🦊")
SCENE = Scene(Words("en"), NAMES[:1])
MATCH = staged(
    started(1, cards="a"), boards=[Board.starting(1)], tiles=("MF.bh", "P.e", "WR.sf", "R.h"), tokens="bebb", nature=1
)
VIEW = MATCH.view(0)


def labels(draft, view=VIEW):
    return [button.label for button in PRESENTER.controls(view, SCENE, draft, "").buttons()]


def test_any_legal_move_can_be_made_by_buttons():
    rng = Random(1)
    for match in random_game(1, 1)[:-1:3]:
        view, moves = match.view(0), match.legal_moves(0)
        for move in [*(rng.choice(moves) for _ in range(3)), *replacements(view)[:1], *replacements(view)[-1:]]:
            assert len(shortest_route(PRESENTER, view, SCENE, str(move))) <= 6


@pytest.mark.parametrize("tiles", [7, 8, 17, 18, 19])
def test_every_open_cell_stays_reachable(tiles):
    board = in_a_row(tiles)
    controls = PRESENTER.controls(staged(MATCH, boards=[board]).view(0), SCENE, "1 1", "")

    assert_fits_discord(controls)
    assert len(board.open_cells()) == 9 + 2 * tiles
    assert {button.effect for button in controls.buttons()} >= {Draft(f"1 1 {cell}") for cell in board.open_cells()}


def test_a_step_with_one_answer_is_skipped_both_ways():
    view = staged(MATCH, boards=[Board.starting(1).with_token(1, "b").with_token(3, "s")]).view(0)
    confirm, back, _ = PRESENTER.controls(view, SCENE, "4 4 5", "").buttons()

    assert confirm.effect == Submit("take 4 at 5 turn A animal none")
    assert back.effect == Draft("4 4")


def test_the_preview_shows_the_change_that_the_move_makes():
    after, _ = MATCH.apply(0, GAME.read_move("take 1 at 4 turn D animal 1"))

    assert after.result()[0].points - VIEW.sheet[0].total == 2  # A mountain tile joined, and a nature token.
    assert labels("1 1 4 3 1")[:3] == ["↺ Rotate", "↻ Rotate", "Confirm (+2)"]
    assert labels("1 1 4")[:6] == ["A (+0)", "B (+0)", "C (+1)", "D (+1)", "E (+1)", "F (+0)"]


@pytest.mark.parametrize(
    ("typed", "effect"),
    [
        ("1 4c 3", Submit("take 1 at 4 turn C animal 3")),
        ("take 1 at 4 turn C animal 3", Submit("take 1 at 4 turn C animal 3")),
        ("1, 10 F new", Submit("take 1 at 10 turn F animal 10")),
        ("１ ４ａ 없음", Submit("take 1 at 4 turn A animal none")),
        ("2 + 1 4d 1", Submit("take 2+1 at 4 turn A animal 1")),
        ("1 4C 3 · +2 · a remark", Submit("take 1 at 4 turn C animal 3")),
        ("1", Draft("1 1")),
        ("1 4c", Draft("1 1 4 2")),
        ("1 4 3", Draft("1 1 4 - 3")),
        ("교체 셋", Submit("replace three")),
        ("replace 31", Submit("replace 1 3")),
        ("replace", Draft("replace")),
    ],
)
def test_a_turn_can_be_typed(typed, effect):
    assert PRESENTER.interpret(VIEW, typed) == effect


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("5", "such_slot"), ("0 4a 1", "such_slot"), ("1 0a 1", "such_cell"), ("1 4g", "unreadable"), ("1 4a 2", "slot")],
)
def test_a_mistyped_turn_is_refused_with_its_cause(typed, reason):
    with pytest.raises(Refusal) as refused:
        PRESENTER.interpret(VIEW, typed)

    assert refused.value.reason == f"cascadia.no.{reason}"


def test_suggestions_lead_to_exactly_the_legal_moves():
    reached, waiting = set(), ["", "replace"]
    while waiting:
        for suggestion in PRESENTER.suggest(VIEW, SCENE, waiting.pop()):
            effect = PRESENTER.interpret(VIEW, suggestion.text)
            if isinstance(effect, Submit):
                reached.add(effect.notation)
            if len(suggestion.text.split()) < 3 and suggestion.text[0].isdigit():
                waiting.append(suggestion.text)

    assert reached == set(map(str, MATCH.legal_moves(0)))


@pytest.mark.parametrize("card", CARDS.values(), ids=lambda card: SPECIES[card.species] + card.name)
def test_in_a_cards_diagram_the_marked_animals_score(card):
    cells = diagram(card)
    board = Board(tuple(Laid(*spot, "M.b", 0, mark.lower().strip(".")) for spot, mark in cells.items()))
    scoring = {
        cell for members, _ in card.pieces(board.landscape.animals) for cell in cells if members >> board.cell(cell) & 1
    }

    assert scoring >= {spot for spot, mark in cells.items() if mark.isupper()}


def opened(picture):
    return Image.open(BytesIO(picture.draw(*picture.arguments)))


@pytest.mark.parametrize(("players", "language"), [(1, "en"), (2, "ko"), (3, "en"), (4, "ko")])
def test_every_picture_is_drawn(players, language):
    scene, states = Scene(Words(language), NAMES[:players]), random_game(players, 1)
    view, end = states[-2].view(players - 1), states[-1].view(0)
    cell = view.board.open_cells()[0]
    drafts = ("", "cards", "look 0", "1 1", f"1 1 {cell}", f"1 1 {cell} 0", f"1 1 {cell} 0 0")
    shown = [PRESENTER.controls(view, scene, draft, "") for draft in drafts]
    shown += [PRESENTER.table(view, scene), PRESENTER.table(end, scene), PRESENTER.hand(end, scene)]

    assert all(opened(each.picture).width >= 800 for each in shown)
    table = PRESENTER.table(view, scene).picture
    assert len(table.draw(*table.arguments)) <= 150_000


def test_a_long_board_widens_its_picture_rather_than_shrink_its_cells():
    view = replace(VIEW, boards=(in_a_row(19),))

    assert opened(PRESENTER.hand(view, SCENE).picture).width > 23 * 56


@pytest.mark.parametrize("language", LANGUAGES)
def test_progress_names_every_mark_and_fits_a_message(language):
    held = [f"scenario {number}" for number in SCENARIOS] + [f"achievement {number}" for number in ACHIEVEMENTS]
    text = progress_text(held, Words(language))

    assert text.count("✅") == 40
    assert Words(language)("cascadia.title.5") in text
    assert len(text) < 4000
