"""What a turn of Krass Kariert is worth before any search: the combinations that it plays and keeps."""

from collections.abc import Sequence

from engine.climbing.cards import Cards
from engine.climbing.combos import Kind
from engine.krass.playout import Playout, Power, Turn, pieces
from engine.krass.rules import KrassKind
from engine.search.terms import ALWAYS, Term


def _trait(kind: str, power: Power) -> str:
    return f"{kind} {(power[1] - 1) // 4}" if kind in (Kind.SINGLE, KrassKind.RUN2, Kind.PAIR) else str(kind)


def terms(table: Playout, hand: Cards, counts: Sequence[int], turn: Turn) -> list[Term]:
    """For the seat on turn, from its own hand and public facts."""
    me = table.turn
    rivals = [seat for seat, count in enumerate(counts) if count and seat != me]
    reserves, to_come = len(table.reserves[me]), sum(seat not in table.acted for seat in rivals)
    exposed = min(len(table.reserves[seat]) for seat in rivals)
    kept = [_trait(*piece) for piece in pieces(turn.hand)]
    found: list[Term] = [
        (f"keep with {reserves}", kept),
        (f"keep of {min(3, len(hand) // 3)}", kept),
        (f"groups {min(4, len(kept))} with {reserves - bool(turn.taken)}", ALWAYS),
    ]
    if turn.kind is None:
        return [*found, (f"take with {reserves} against {exposed}", ALWAYS)]
    played = [f"played {_trait(turn.kind, turn.power)}"]
    threat = any(not table.reserves[seat] for seat in rivals if seat not in table.acted)
    found += [(f"play before {min(2, to_come)}", played), (f"play with {reserves}", played)]
    found += [("play at a bare rival", played)] * threat
    return found + [(f"play into a draw before {min(2, to_come)}", played)] * bool(table.draws)
