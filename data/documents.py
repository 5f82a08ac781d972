"""Values that are stored whole, in a text column."""

import msgspec


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
