"""Which of Go-Stop's rules a moment brings up."""

from collections.abc import Iterator, Sequence

from engine.events import Event, Seat
from engine.gostop.board import Board, Call, Phase
from engine.gostop.cards import GUKJIN, SETS, kind
from engine.gostop.events import Happened, turn_of
from engine.gostop.hints import bak_warnings, hand_marks, near_sets
from engine.gostop.legal import legal_moves
from engine.gostop.moves import FLIP
from engine.gostop.view import View
from render.course import Course

COURSE = Course(
    scoring=(
        *("bright", "animal", "ribbon", "junk", "godori", "ribbon_sets", "cup", "go_or_stop", "gos", "settlement"),
        *("pibak", "gwangbak", "meongbak", "gobak", "shake", "bomb", "draw", "first_ppeok"),
    ),
    playing=("goal", "turn", "choice", "near", "ppeok", "stack", "jjok", "ttadak", "sweep"),
    urgent=("goal", "turn", "go_or_stop", "gobak", "settlement", "draw", "near", "pibak", "gwangbak", "meongbak"),
)
_BY_PHASE = {
    Phase.PLAY: ("goal", "turn"),
    Phase.TAKE: ("choice",),
    Phase.CUP: ("cup",),
    Phase.GO_OR_STOP: ("go_or_stop", "gobak", "gos"),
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
}


def _set_lesson(name: str) -> str:
    return {"brights": "bright", "godori": "godori"}.get(name, "ribbon_sets")


def _of_warnings(board: Board) -> Iterator[str]:
    for near in near_sets(board):
        yield from ("near", _set_lesson(near.name))
    yield from (str(bak) for seat in board.seats for bak in bak_warnings(board, seat))


def _of_piles(board: Board, seat: Seat | None) -> Iterator[str]:
    for player in sorted(board.players, key=lambda player: player.seat != seat):
        yield from (str(kind(card)) for card in player.pile)
        yield from (_set_lesson(name) for name, cards in SETS.items() if set(cards) & set(player.pile))
        if GUKJIN in player.pile:
            yield "cup"


def lessons(view: View, events: Sequence[Event]) -> Iterator[str]:
    board = view.board
    yield from _BY_PHASE.get(board.phase, ())
    moves = legal_moves(view)
    if any(move.bomb or move == FLIP for move in moves):
        yield "bomb"
    if settlement := board.settlement:
        yield "draw" if settlement.winner is None else "settlement"
        yield from (str(bak) for share in settlement.shares for bak in share.baks)
    else:
        yield from _of_warnings(board)
    for move in moves:
        offers = {"shake": move.shake, "choice": move.take}
        yield from (name for name, offered in offers.items() if offered)
    if board.gos:
        yield from ("go_or_stop", "gobak", "gos")
    for event in reversed(events):
        if event.kind == Happened.CALLS:
            yield from (_BY_CALL[call] for call in turn_of(event).calls if call in _BY_CALL)
    if board.stacks:
        yield "stack"
    yield "hint"
    yield from _of_piles(board, view.seat)
    if any(marks.sure for marks in hand_marks(view)):
        yield "sure"
