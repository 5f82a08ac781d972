"""What both strong players share: their outline, the moves to weigh, and where an answer leads."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from engine.game import Budget
from engine.gostop.board import Board, Phase
from engine.gostop.deal import Deal, advance
from engine.gostop.legal import turn_moves
from engine.gostop.moves import STOP, Move
from engine.gostop.timeout import best_cup
from engine.reviewer import Outcomes


class Searcher(ABC):
    """A strong player at one decision."""

    @abstractmethod
    def opinions(self) -> dict[Move, float]:
        """The moves that are worth trying, rated without looking ahead."""

    @abstractmethod
    def try_out(self, moves: list[Move]) -> list[Outcomes]:
        """One step: these moves in the same fresh worlds."""

    @abstractmethod
    def choose(self, more: Budget) -> Move: ...

    def worths(self, moves: list[Move]) -> list[Sequence[float]]:
        return [outcomes.worths for outcomes in self.try_out(moves)]


def worth_trying(moves: tuple[Move, ...], *, always_bomb: bool) -> list[Move]:
    """It shakes whenever it can, and a month's two plain junk are as one."""
    bombed = {card for move in moves if move.bomb and always_bomb for card in move.cards}
    shaken = {move.cards for move in moves if move.shake}
    plain = {card for move in moves for card in move.cards if card.endswith("J1")}
    return [
        move
        for move in moves
        if len(move.cards) != 1
        or not (
            move.cards[0] in bombed
            or (move.cards in shaken and not move.shake)
            or (move.cards[0].endswith("J2") and move.cards[0][:-1] + "1" in plain)
        )
    ]


def board_after(board: Board, move: Move, call: Move = STOP) -> Board:
    """After a take or a call. A playout starts between turns, so a player who has just gone out makes `call`."""
    # What these moves do is public, so the rules themselves can make them, with the hands left empty.
    deal, _ = advance(Deal(board, ((),) * len(board.players), ()), board.mover, move)
    while (board := deal.board).phase in (Phase.CUP, Phase.GO_OR_STOP):
        answer = best_cup(board, turn_moves(board, ())) if board.phase is Phase.CUP else call
        deal, _ = advance(deal, board.mover, answer)
    return board
