"""The bookkeeping of one decision: its dice, events, drives and statistics. The rules are the referee's."""

from dataclasses import replace
from typing import Any

from engine.events import Event, Seat
from engine.football.box import Drive, Ending, Play, Reading
from engine.football.cards import Call
from engine.football.charts.model import Cell
from engine.football.dice import column_of, row_of
from engine.football.events import Happened, Verdict
from engine.football.view import Board
from engine.shuffle import Stream


def verdict(good: bool) -> Verdict:
    return Verdict.GOOD if good else Verdict.FAILED


class Scorer:
    """Works on a board until `finish` gives the next one."""

    def __init__(self, board: Board, seed: str) -> None:
        self.board, self.seed, self.charts = board, seed, board.charts
        self._stream = Stream(seed, "dice", board.turn)
        self._seat = board.ball.seat
        self._dice: tuple[int, ...] = ()
        self._readings: list[Reading] = []
        self.events: list[Event] = []

    def finish(self) -> tuple[Board, tuple[Event, ...]]:
        heard = tuple(event for event in self.events if event.audience is None)
        last = Play(self._seat, self._dice, tuple(self._readings), heard)
        return replace(self.board, turn=self.board.turn + 1, last=last), tuple(self.events)

    def update(self, **changes: Any) -> None:
        self.board = replace(self.board, **changes)

    def say(self, kind: Happened, seat: Seat | None = None, **fields: Any) -> None:
        self.events.append(Event(kind, seat, **fields))

    def _roll(self, sides: int) -> int:
        return self._stream.below(sides) + 1

    def roll_snap(self) -> tuple[int, int]:
        """Roll all four dice, and return the two D10."""
        self._dice = (self._roll(10), self._roll(10), self._roll(12), self._roll(12))
        return self._dice[0], self._dice[1]

    def read_snap(self, offence: Call, defence: Call) -> Cell:
        d10, _, first, second = self._dice
        return self._read(offence, d10, (first, second), defence, self.charts.modifier(offence, defence))

    def read(self, card: str) -> Cell:
        """Read a special card, with fresh dice."""
        return self._read(card, self._roll(10), (self._roll(12), self._roll(12)))

    def _read(self, card: str, d10: int, d12s: tuple[int, int], defence: str = "", modifier: int = 0) -> Cell:
        cell = self.charts.cells[card][row_of(d10, modifier)][column_of(sum(d12s))]
        self._readings.append(Reading(card, d10, d12s, cell, defence, modifier))
        return cell

    def score(self, seat: Seat, points: int) -> None:
        first, second = self.board.scores
        self.update(scores=(first, second + points) if seat else (first + points, second))

    def count(self, seat: Seat, **counts: int) -> None:
        first, second = self.board.stats
        self.update(stats=(first, second.plus(**counts)) if seat else (first.plus(**counts), second))

    def open_drive(self, seat: Seat, spots: tuple[int, ...], ending: Ending | None = None) -> None:
        self.update(drives=(*self.board.drives, Drive(seat, self.board.quarter, spots, ending)))

    def extend_drive(self, spot: int, ending: Ending | None = None) -> None:
        """Note where a play left the ball."""
        *earlier, drive = self.board.drives
        quarter = drive.quarter if drive.plays else self.board.quarter
        self.update(drives=(*earlier, Drive(drive.seat, quarter, (*drive.spots, spot), ending)))

    def stop_drive(self) -> None:
        """Time is up. A drive that never had a play is struck out."""
        if self.board.drives and self.board.drives[-1].ending is None:
            *earlier, drive = self.board.drives
            self.update(drives=(*earlier, replace(drive, ending=Ending.TIME)) if drive.plays else tuple(earlier))
