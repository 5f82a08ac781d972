"""Game states as JSON, and the upgrade of those that an older version stored."""

import msgspec

from engine.game import AnyGame, AnyState


def encode_state(state: AnyState) -> bytes:
    return msgspec.json.encode(state)


def decode_state(game: AnyGame, snapshot: str | bytes, version: int) -> AnyState:
    if version > game.version:
        raise ValueError(f"this {game.key} match was stored by a newer hanpan")
    if version < game.version:
        plain = msgspec.json.decode(snapshot)
        for older in range(version, game.version):
            plain = game.upgrade(plain, older)
        snapshot = msgspec.json.encode(plain)
    state: AnyState = msgspec.json.decode(snapshot, type=game.state_type)
    return state
