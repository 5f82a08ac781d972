"""What `verify` says of a record that does not hold."""

from argparse import Namespace

import msgspec

from cli import verify
from engine.record import FORMAT, Record, RecordedMove
from engine.shuffle import commitment, match_seed
from engine.tichu import GAME


def test_an_illegal_move_is_explained_in_words(tmp_path, capsys):
    secret, setup, path = "ab" * 16, GAME.default_setup(), tmp_path / "record.json"
    moves = RecordedMove(None, "", GAME.start(setup, 4, match_seed(secret, []))[1]), RecordedMove(0, "gift 1", ())
    record = Record(FORMAT, "tichu", GAME.version, setup, tuple("ABCD"), 4, commitment(secret), secret, (), moves, ())
    path.write_bytes(msgspec.json.encode(record))

    assert verify.run(Namespace(record=path)) == 1
    said = capsys.readouterr().err
    assert "move 1 ('gift 1') is refused. " in said
    assert "tichu.refusal" not in said
    assert "Dragon" in said
