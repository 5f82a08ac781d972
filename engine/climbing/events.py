"""The kinds of event in a climbing game, and what their fields mean."""

from enum import StrEnum


class Happened(StrEnum):
    """`seat` is who did it. Only DEALT, GAVE and DREW are private."""

    ROUND = "round"  # `number` begins.
    DEALT = "dealt"  # `cards`.
    LEADS = "leads"  # The first trick; `cards` is the card that decided it, if one did.
    PLAYED = "played"  # `cards` are faces, laid out; `detail` is the kind, `number` the rank.
    PASSED = "passed"
    OUT = "out"  # `number` is the place.
    WON_TRICK = "won_trick"  # `other` leads; `number` is its points, where cards score.
    SCORED = "scored"  # Round `number`, which `seat` won; `detail` is each seat's points, with spaces between.

    LAID_OUT = "laid_out"  # Tribute: `cards`, face up.
    TOOK = "took"  # Face-up `cards`: tribute, or a reserve card.
    GAVE = "gave"  # `cards` to `other`. Heard by those two.
    GAVE_UNSEEN = "gave_unseen"  # `number` cards to `other`. Heard by everyone, just before GAVE.

    BID = "bid"  # `number` is the stake.
    NO_BID = "no_bid"
    REDEAL = "redeal"
    LANDLORD = "landlord"  # At a bid of `number`, taking `cards`.
    DOUBLED = "doubled"  # `number` is the stake now.

    REVERSED = "reversed"  # The order of ranks; `number` is 1 if it is now upside down, and 0 if normal again.
    NO_REVOLT = "no_revolt"
    REVOLT = "revolt"
    GREATER_REVOLT = "greater_revolt"

    MUST_DRAW = "must_draw"  # `number` cards.
    DREW = "drew"  # `cards`, still to be placed.
    PLACED = "placed"  # A drawn card.
    BUST = "bust"
    LOST_TOKEN = "lost_token"  # `number` are left.
    ELIMINATED = "eliminated"
