"""The kinds of event, and what their fields hold."""

TOOK = "took"  # cards: the tile and the token. number: the change in points. detail: what became of the token.
MIXED = "mixed"  # A nature token paid for a tile and a token of different slots.
REPLACED = "replaced"  # cards: the tokens that left the market. detail: FREE or PAID.
OVERPOPULATED = "overpopulated"  # cards: the four tokens that left the market.

PLACED, ON_KEYSTONE, RETURNED = "placed", "keystone", "returned"
FREE, PAID = "free", "paid"
