"""What hanpan 0.1.0 stored of Tichu and the climbing games: a record of each, and states from the same match."""

import json
import lzma
from pathlib import Path

import msgspec
import pytest

from engine.games import all_games
from engine.record import Record, verify
from engine.shuffle import match_seed
from engine.snapshots import decode_state

KEPT = json.loads(lzma.decompress((Path(__file__).parent / "shedding_games_v1.json.xz").read_bytes()))
OWN_FIELDS = {
    "shangyou": ("pool",),
    "doudizhu": ("bids", "landlord", "kitty", "history"),
    "daihinmin": ("upside_down",),
    "dalmuti": ("revolt", "greater_revolt"),
    "krass": ("reserves", "to_draw"),
    "bigtwo": ("opening",),
}
every_game = pytest.mark.parametrize("key", KEPT)


def record_of(key):
    return msgspec.convert(KEPT[key]["record"], Record)


def opened(key, moment):
    return decode_state(all_games()[key], json.dumps(moment["state"]), 1)


@every_game
def test_an_old_record_verifies_move_by_move(key):
    record = record_of(key)

    assert record.version == 1
    assert verify(record).moves == len(record.moves) - 1


@every_game
def test_an_old_state_keeps_its_decisions_and_plays_on_as_recorded(key):
    game, record = all_games()[key], record_of(key)
    seed = match_seed(record.secret, map(int, record.click_ids))
    replayed = [game.start(record.setup, record.starting_players, seed)[0]]
    for move in record.moves[1:]:
        replayed.append(replayed[-1].apply(move.seat, game.read_move(move.notation))[0])

    for moment in KEPT[key]["moments"]:
        state = opened(key, moment)
        assert state == replayed[moment["move"]]
        assert list(map(state.decision, range(record.starting_players))) == moment["decisions"]
        for move in record.moves[moment["move"] + 1 :]:
            state, events = state.apply(move.seat, game.read_move(move.notation))
            assert events == move.events


@pytest.mark.parametrize(("key", "field"), [(key, field) for key, fields in OWN_FIELDS.items() for field in fields])
def test_a_field_of_one_game_keeps_its_value(key, field):
    moments = KEPT[key]["moments"]

    stored = [moment["state"]["table"][field] for moment in moments]
    found = [json.loads(msgspec.json.encode(getattr(opened(key, moment).table, field))) for moment in moments]

    assert found == stored
    assert any(json.dumps(value) not in ("null", "[]", "false") for value in stored)


def test_only_versions_with_todays_rules_are_replayed():
    class Changed(type(all_games()["tichu"])):
        version = 2

    assert [all_games()["bigtwo"].has_rules_of(version) for version in range(4)] == [False, True, True, False]
    assert [Changed().has_rules_of(version) for version in range(4)] == [False, False, True, False]
