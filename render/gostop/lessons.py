"""Which of Go-Stop's rules a moment brings up."""

from collections.abc import Iterator, Sequence

from engine.events import Event
from engine.gostop.board import Call, Phase
from engine.gostop.cards import SETS, is_bonus, kind
from engine.gostop.events import Happened, turn_of
from engine.gostop.legal import legal_moves
from engine.gostop.moves import FLIP
from engine.gostop.view import View

_BY_PHASE = {
    Phase.PLAY: ("goal", "turn", "hint"),
    Phase.TAKE: ("choice",),
    Phase.CUP: ("cup",),
    Phase.GO_OR_STOP: ("go_or_stop",),
}
_BY_CALL = {
    Call.JJOK: "jjok",
    Call.PPEOK: "ppeok",
    Call.FIRST_PPEOK: "first_ppeok",
    Call.TTADAK: "ttadak",
    Call.STACK: "stack",
    Call.OWN_STACK: "stack",
    Call.SWEEP: "sweep",
    Call.SHAKE: "shake",
    Call.BOMB: "bomb",
    Call.BONUS_HAND: "bonus",
    Call.BONUS_FLIP: "bonus",
}


def lessons(view: View, events: Sequence[Event]) -> Iterator[str]:
    board = view.board
    yield from _BY_PHASE.get(board.phase, ())
    if settlement := board.settlement:
        yield "draw" if settlement.winner is None else "settlement"
        yield from (str(bak) for share in settlement.shares for bak in share.baks)
    for move in legal_moves(view):
        offers = {
            "choice": move.take,
            "shake": move.shake,
            "bomb": move.bomb or move == FLIP,
            "bonus": any(map(is_bonus, move.cards)),
        }
        yield from (name for name, offered in offers.items() if offered)
    for event in events:
        if event.kind == Happened.CALLS:
            yield from (_BY_CALL[call] for call in turn_of(event).calls if call in _BY_CALL)
        elif event.kind == Happened.GO:
            yield "go_or_stop"
    for player in sorted(board.players, key=lambda player: player.seat != view.seat):
        yield from (str(kind(card)) for card in player.pile)
        yield from (
            "godori" if name == "godori" else "ribbon_sets"
            for name, cards in SETS.items()
            if set(cards) & set(player.pile)
        )
