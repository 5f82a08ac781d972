"""A guided game's deals are picked for what they teach. They come from chosen secrets, which say so themselves."""

from dataclasses import dataclass

from engine.options import Setup

_PREFIX = "set deal "  # No fair secret begins so, and a record cannot drop it without failing its hash.


@dataclass(frozen=True, slots=True)
class SetDeals:
    """The guided game's rules, and the numbers of the secrets that `training/set_deals.py` found for them."""

    setup: Setup
    numbers: tuple[int, ...]

    def secret(self, chance: str) -> str:
        """One of them, picked by a random hex string, so that a second lesson is likely to differ."""
        return f"{_PREFIX}{self.numbers[int(chance, 16) % len(self.numbers)]}"


def is_set_deal(secret: str) -> bool:
    return secret.startswith(_PREFIX)
