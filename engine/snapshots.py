"""Game states as JSON, and the upgrade of those that an older version stored."""

from typing import Any

import msgspec

from engine.deals import Deals
from engine.game import AnyGame, AnyState


def encode_state(state: AnyState | Deals[Any]) -> bytes:
    return msgspec.json.encode(state)


def _upgraded(game: AnyGame, plain: Any, version: int) -> Any:
    if version > game.version:
        raise ValueError(f"this {game.key} match was stored by a newer hanpan")
    for older in range(version, game.version):
        plain = game.upgrade(plain, older)
    return plain


def decode_state(game: AnyGame, snapshot: str | bytes, version: int) -> AnyState:
    if version != game.version:
        snapshot = msgspec.json.encode(_upgraded(game, msgspec.json.decode(snapshot), version))
    state: AnyState = msgspec.json.decode(snapshot, type=game.state_type)
    return state


def decode_deals(game: AnyGame, snapshot: str | bytes, version: int) -> Deals[Any]:
    if version != game.version:
        plain = msgspec.json.decode(snapshot)
        for part in ("open", "ended"):
            plain[part] = {number: _upgraded(game, deal, version) for number, deal in plain[part].items()}
        snapshot = msgspec.json.encode(plain)
    deals: Deals[Any] = msgspec.json.decode(snapshot, type=Deals[game.state_type])  # type: ignore[name-defined]
    return deals
