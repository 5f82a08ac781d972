"""A damaged file is read, or is refused with the error that its reader promises."""

import json
from contextlib import suppress
from random import Random

import msgspec
import pytest

from cli.verify import read_record
from cogs.kit.config import ConfigError, load_config
from engine.football.charts.editions import FOLDER, STANDARD
from engine.football.charts.files import read_charts
from engine.football.charts.model import BadCharts
from engine.games import all_games
from engine.league.csv.contents import Contents
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import compare
from engine.league.csv.problems import BadFile
from engine.record import FORMAT, BadRecord, Record, RecordedMove, verify
from engine.saved_files import decoded
from engine.shuffle import commitment, match_seed
from render.language import LANGUAGES, Words
from render.league.csv.report import remark_line
from render.plain import plain
from tests.engine.playouts import Table, next_move
from tests.fuzz.noise import EFFORT, ODDITIES, damaged, saved

SETTINGS = [
    "DISCORD_TOKEN='Bot a.b.c'",
    'HANPAN_DATABASE="~/hanpan/$USER.db"',
    "HANPAN_DATABASE=~nobody_here/a.db",
    "HANPAN_DATABASE=" + "long" * 100,
    "export HANPAN_WORKERS=2 # two",
    "HANPAN_BACKUPS=7",
    "HANPAN_LOG_LEVEL=info",
    "HANPAN_GOSTOP_CARDS=C:\\cards",
]
RESULTS = [
    "result_id,played_at,game,side,player,discord_id,points,place,status,note",
    "T1,2026-03-07 19:00,tichu,A,Ann,123456789012345678,1020,1,played,close",
    "T1,,,A,Bob,,1020,1,,",
    "T1,,,B,Cho,,680,2,standin,",
    "T1,,,B,guest:4,,680,2,,",
    'G1,2026. 3. 7. 오후 9:00,고스톱,,Ann,,"1,400",,,',
    "G1,,,,Cho,,-1400,,left,",
    "D1,9999-12-31T23:00:00-09:00,doudizhu,,Ann,,6,,,",
    "D1,,,,Bob,,-3,,,",
    "D1,,,,Cho,,-3,,,",
    "C1,13/01/26 7:05 pm,cascadia,,Ann,,90,,,",
    "C2,46088.5,cascadia,,Bob,,90,,void,",
]
ODD_VALUES = (None, True, -1, 0, 1, 3, 9, 10**30, 1.5, [], [[]], {}, "\ud800", *ODDITIES[-20:])


def with_damaged_lines(rng, lines):
    lines = list(lines)
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(len(lines))
        cells = lines[at].split(",")
        cell = rng.randrange(len(cells))
        cells[cell] = damaged(rng, [cells[cell]] * 3 + rng.choice(lines).split(","))
        lines[at] = ",".join(cells) if rng.random() < 0.8 else damaged(rng, lines)
    return saved(rng, "\n".join(lines))


def test_settings(tmp_path, monkeypatch):
    monkeypatch.setattr("cogs.kit.config.decoded_apart", decoded)
    rng, path = Random(EFFORT), tmp_path / ".env"
    for _ in range(150 * EFFORT):
        path.write_bytes(with_damaged_lines(rng, rng.sample(SETTINGS, 3)))
        with suppress(ConfigError):
            assert "\0" not in str(load_config(path).database)


def test_football_charts(tmp_path):
    rng, path = Random(EFFORT), tmp_path / "charts.csv"
    lines = [line for file in (FOLDER / STANDARD).glob("*.csv") for line in file.read_text("utf-8").splitlines()]
    for _ in range(12 * EFFORT):
        path.write_bytes(with_damaged_lines(rng, lines))
        with suppress(BadCharts):
            assert read_charts(path).cells


def test_league_results():
    rng = Random(EFFORT)
    for _ in range(80 * EFFORT):
        lines = [line for line in RESULTS if not line.startswith("D1") or rng.random() < 0.2]
        try:
            remarks = compare(with_damaged_lines(rng, lines), Contents(), ImportHints(), 1_800_000_000).warnings
        except BadFile as bad:
            remarks = bad.problems
        assert all(remark_line(remark, Words(language), plain) for remark in remarks for language in LANGUAGES)


def opening_record(game, rng):
    table = Table(game.key, game.presets[0], game.seats[0], 0)
    state, events = game.start(table.setup, table.players, match_seed("secret", [1]))
    moves = [RecordedMove(None, "", events)]
    while len(moves) < 8 and not state.over:
        seat, move = next_move(game, state, table.seats, rng, 0)
        state, events = state.apply(seat, move)
        moves.append(RecordedMove(seat, str(move), events))
    seated = tuple("abcdefgh"), table.players
    proof = commitment("secret"), "secret", ("1",)
    return Record(FORMAT, game.key, game.version, table.setup, *seated, *proof, tuple(moves), state.result())


def spoil(rng, node):
    place = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if place not in ("moves", "setup") and "moves" in node and rng.random() < 0.5:
        place = rng.choice(("moves", "moves", "setup"))
    value = node[place]
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        spoil(rng, value)
    else:
        node[place] = damaged(rng, [value]) if isinstance(value, str) and rng.random() < 0.7 else rng.choice(ODD_VALUES)


@pytest.mark.parametrize("key", all_games())
def test_records(key, tmp_path):
    rng, path = Random(f"{key} {EFFORT}"), tmp_path / "record.json"
    sound = opening_record(all_games()[key], rng)
    assert verify(sound).moves == len(sound.moves) - 1
    for _ in range(25 * EFFORT):
        record = msgspec.json.decode(msgspec.json.encode(sound))
        spoil(rng, record)
        path.write_text(json.dumps(record))
        with suppress(BadRecord):
            verify(read_record(path))
