"""Values that are stored whole, in a text column."""

import secrets

import msgspec


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def new_secret() -> str:
    return secrets.token_hex(32)
