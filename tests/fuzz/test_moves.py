"""Whatever is typed as a move is a move, or is refused in words."""

from contextlib import contextmanager
from random import Random

import pytest

from cogs.kit.replies import explain
from cogs.table.service import TYPED_LIMIT
from engine.game import Order
from engine.games import all_games
from engine.refusal import Refusal
from render.language import LANGUAGES, Words
from render.presenter import Scene, presenter_of
from render.screen import Draft, Queue, Submit
from tests.engine.playouts import Table, playout, some_states
from tests.fuzz.noise import EFFORT, damaged

ROOM_FOR_A_SUGGESTION = 100 - len(" @") - 12
COMMANDS = ("play", "pass", "pass trick", "bomb", "cancel", "call", "orders script=dive;rest=all", "exchange", "gift")


@contextmanager
def refused_or_done(typed):
    try:
        yield
    except Refusal as refusal:
        for language in LANGUAGES:
            assert 0 < len(explain(refusal, Words(language))) <= 2000
    except Exception as error:
        error.add_note(f"typed: {typed!r}")
        raise


def carry_out(table, state, seat, scene, typed):
    presenter, view = presenter_of(table.key), state.view(seat)
    match presenter.interpret(view, typed):
        case Submit(notation):
            state.apply(seat, table.game.read_move(notation))
        case Draft(text):
            presenter.controls(view, scene, text, "")
        case Queue(order) if order:
            presenter.controls(view, scene, "", order)
            if not isinstance(move := table.game.follow(view, order), Order):
                assert move in state.legal_moves(seat), "an order that cannot be carried out would stop the table"


@pytest.mark.parametrize("key", all_games())
def test_damaged_moves(key):
    game, presenter, rng = all_games()[key], presenter_of(key), Random(f"{key} {EFFORT}")
    table = Table(key, game.presets[0], game.seats[0], 0)
    made = sorted({str(step.move) for step in playout(table)[1:]})
    for state in some_states(table, 5 * EFFORT):
        seat = rng.choice(state.waiting_on() if state.waiting_on() and rng.random() < 0.8 else table.seats)
        scene = Scene(Words(rng.choice(LANGUAGES)), tuple("abcdefgh"[: table.players]))
        view = state.view(seat)
        offered = [entry for command in ("", *COMMANDS) for entry in presenter.suggest(view, scene, f"{command} ")[:4]]
        samples = [*COMMANDS, *rng.choices(made, k=15), *(text for one in offered for text in (one.text, one.label))]
        for _ in range(15):
            typed = damaged(rng, samples)[:TYPED_LIMIT]
            with refused_or_done(typed):
                state.apply(rng.choice([seat, seat, None]), game.read_move(typed))
            with refused_or_done(typed):
                carry_out(table, state, seat, scene, typed)
            for entry in presenter.suggest(view, scene, typed):
                assert entry.label.strip(), typed
                assert 0 < len(entry.text) <= ROOM_FOR_A_SUGGESTION, typed
